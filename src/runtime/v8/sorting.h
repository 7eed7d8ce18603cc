#pragma once

#include <quickjs.h>

// native.sort(items, compare): sorts a dense array in place, with the calls that V8 makes.
JSCFunction sorting_sort;
