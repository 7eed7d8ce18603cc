// What a source asserts as the output, in words or by numbers, rather than only mentioning it.
#pragma once

#include "import/extract/candidate.h"
#include "model/outcome.h"

typedef enum {
    ASSERTION_NONE,
    ASSERTION_EXPECTED, // "Expected output", which may be what a broken program was meant to print
    ASSERTION_PLAIN,
} Assertion;

// `text` stands for the candidate's passage of that index, and [start, end) are bytes of it.
Assertion assertion_of(const Candidate *candidate, guint index, const char *text, size_t start,
                       size_t end);

// The order's prints as numbers beside the code sort them, as in `console.log('b') // 3`; or NULL
// when the comments are no such answer. Free with g_strfreev.
char **assertion_by_numbers(const Candidate *candidate, const Order *order);
