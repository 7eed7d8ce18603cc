// The arrays and objects in an answer. Each is one item, whatever commas it holds.
#pragma once

#include "tutor/answer/labels.h"

typedef struct {
    int from, to;   // letters
    int start, end; // bytes, with the brackets
} Bracketed;

// An array of Bracketed, in order. Brackets that only make the answer a list are passed over.
GArray *brackets_find(const Letters *answer, const Labels *labels);

// The first that ends after the letter `at`, or NULL.
const Bracketed *brackets_next(const GArray *found, int at);

// What parts the answer's items: the commas of an array do not.
Gap brackets_strongest_gap_outside(const Letters *answer, const Labels *labels);

// Where the printed object ends, if the answer has it at `at` with its keys in any order; else
// `at`.
int brackets_match_in_any_key_order(const char *object, const Letters *answer, int at);
