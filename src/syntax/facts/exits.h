// Whether code that keeps scheduling itself has anything in it that could make it stop.
#pragma once

#include <stdbool.h>

// The line of the first test or look-up whose result may change from one callback to the next,
// and which decides more than what is printed. 0 when there is none. With `starving`, the loop runs
// no more tasks.
int exits_find_line(const char *code, bool starving);
