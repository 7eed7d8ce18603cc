// The hooks with which counting loops jump to their end (syntax/rewrite/loops.c).
#pragma once

#include <quickjs.h>

// __ld_skip(...), as syntax/rewrite/lap.h gives it.
JSCFunction skipping_skip;
// __ld_skipped(laps), once the variables have taken their values. Returns true.
JSCFunction skipping_account;
// __ld_spin()
JSCFunction skipping_spin;

// Adds up a long arithmetic series as JavaScript would, one rounded addition after another. The sum
// of a billion counters passes 2^53, and really adding them takes 0.8 s even in C. It gives
// `start` + `term` + (`term` + `step`) + ..., to `count` terms. NaN when there is no quick way:
// for fractions, and for sums that pass 2^53 with terms of both signs, or pass about 10^22.
double series_sum(double start, double term, double step, double count);
