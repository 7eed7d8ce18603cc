// The hooks with which counting loops jump to their end (syntax/rewrite/loops.c).
#pragma once

#include <quickjs.h>

// __ld_skip(...), as syntax/rewrite/lap.h gives it.
JSCFunction skipping_skip;
// __ld_skipped(laps), once the variables have taken their values. Returns true.
JSCFunction skipping_account;
// __ld_spin()
JSCFunction skipping_spin;
