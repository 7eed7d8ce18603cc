// Whether a program's callbacks can learn of each other only by settling promises.
#pragma once

#include <stdbool.h>

// True only if no callback can change a variable, an object or a file that another may read, cancel
// another, read the clock or ask which promise settled first. False also when that is not plain.
bool isolation_holds(const char *code);
