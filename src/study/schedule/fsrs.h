// FSRS-6, a model of memory, with its default parameters.
#pragma once

#include "bank/reviews.h"

typedef struct {
    double stability;  // days until the chance of recall falls to 90%
    double difficulty; // from 1 to 10
} Memory;

Memory fsrs_first(Rating rating);
Memory fsrs_next(Memory memory, int elapsed_days, Rating rating);

// The chance of recall after that many days.
double fsrs_retrievability(double stability, int elapsed_days);

// Days until the chance of recall falls to `retention`; at least 1.
int fsrs_interval(double stability, double retention);
