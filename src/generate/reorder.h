// Shuffles top-level statements that look independent. Only a simulation can tell that they are.
#pragma once

#include <glib.h>

// The code must have no comments between its statements. NULL when no statement moved.
// Free with g_free.
char *reorder(GRand *rand, const char *code);
