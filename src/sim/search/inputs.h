// Runs a program again with other values of what it read: the clock, Math.random and placeholders.
#pragma once

#include "sim/search/timings.h"

// Varies each input of the usual order, which ends with `last`, and marks the numbers that change.
// Orders that differ in substance are appended to `others`. A run that fails is left out. Returns
// false if the usual order may rest on a placeholder.
bool inputs_vary(Subject *subject, Order *usual, const Sequence *last, GArray *others);

// After the search: the list is incomplete if the clock did more than the paces account for.
void inputs_settle(const Subject *subject);

// Marks the times and random numbers in another order of a program that prints some.
void inputs_mark_numbers(const Timings *timings, Order *order, const Sequence *last);
