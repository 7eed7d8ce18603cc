// Finds the text that depends on the machine, by comparing two runs that differ only in the clock
// or in Math.random.
#pragma once

#include "model/outcome.h"

typedef enum {
    DIFFERS_NOT,
    DIFFERS_IN_NUMBERS, // the same lines, but for numbers and dates
    DIFFERS_IN_SUBSTANCE,
} RerunDifference;

RerunDifference machine_text_compare(const Order *order, const Order *rerun);
// Marks as LOOSE_MACHINE what differs between two orders that differ only in numbers.
void machine_text_mark(Order *order, const Order *rerun);

// Appends what tells one order from another: its ending, and its text less the machine's.
void machine_text_append_key(GString *key, const Order *order);
// Whether `text` is the print, give or take the machine's text; or with `any_numbers`, all numbers.
bool machine_text_matches(const Print *print, const char *text, bool any_numbers);
