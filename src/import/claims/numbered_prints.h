// An answer given as numbers beside the printing lines: `console.log('b') // 3`.
#pragma once

#include "import/extract/candidate.h"
#include "model/outcome.h"

// The order's prints as the numbers sort them, or NULL when the comments are no such answer. Free
// with g_strfreev.
char **numbered_prints_order(const Candidate *candidate, const Order *order);
