// The hooks with which counting loops jump to their end (syntax/rewrite_loops.c).
#pragma once

#include <quickjs.h>

// __ld_skip(direction, bound, [relation, bound of each guard], counter..., others...), with four
// arguments for each variable. Returns true to let the loop run, false to let one lap run, or else
// [laps, each variable's value after them]. The loop still has to run its last laps, and those
// around a guard's bound. Infinite laps mean that it never ends.
JSCFunction skipping_skip;
// __ld_skipped(laps), once the variables have taken their values. Returns true.
JSCFunction skipping_account;
// __ld_spin()
JSCFunction skipping_spin;
