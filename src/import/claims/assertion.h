// Whether a text asserts a stretch of itself as the output, or only mentions it.
#pragma once

#include "import/extract/candidate.h"

typedef enum {
    ASSERTION_NONE,
    ASSERTION_EXPECTED, // "Expected output", which may be what a broken program was meant to print
    ASSERTION_PLAIN,
} Assertion;

// `text` stands for the candidate's passage of that index, and [start, end) are bytes of it.
Assertion assertion_of(const Candidate *candidate, guint index, const char *text, size_t start,
                       size_t end);
