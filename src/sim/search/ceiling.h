// How far any order could agree with given prints, found from one run. A search that gets that far
// can stop, however many interleavings it has left untried.
#pragma once

#include "model/outcome.h"

// No order under the conditions of `run` starts with more of `follow` than this. G_MAXINT when an
// order may be exactly `follow`, or nothing can be proved. The run needs its trace.
int ceiling_of(const char *code, const Order *run, const char *const *follow);
