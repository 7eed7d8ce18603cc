// The literals that only say which print is which, so that other words would do as well.
#pragma once

#include "syntax/parse/tokens.h"

// A number for each token: 0 unless it is a label. Labels count from 1 in order of first
// appearance, and equal ones share a number. Free with g_free.
guint *label_numbers_of(const char *code, const Tokens *tokens);
