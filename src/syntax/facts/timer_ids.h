#pragma once

#include "syntax/parse/tree.h"

// Whether the program may use the id of a timer, frame or idle callback, other than to cancel it.
bool timer_ids_may_show(const Tree *tree);
