// Checks that a fix keeps its print calls.
#pragma once

#include "tutor/grade/givens.h"

// A refusal that says what to keep, or NULL. With `in_place` the calls must also stay in their
// order in the source. Only what the reference does too is asked for. `wanted` is its output.
Grade *print_calls_check(const BareTokens *start, const BareTokens *reference,
                         const BareTokens *edit, const Order *wanted, bool in_place);
