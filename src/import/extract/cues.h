// The words by which a text, in any of a dozen languages, says what the code prints.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    WORDS_ANSWER,      // "output", "answer"
    WORDS_EXPLANATION, // "why", "analysis"
    WORDS_QUESTION,    // "question", "exercise"
    WORDS_HEDGE,       // "might", "wrong", "if": what stands near is not asserted
    WORDS_WISH,        // "expected", "should": it is asserted, or else only wanted
    WORDS_TASK,        // "fix", "so that": the question is not what the code prints
} Words;

// Whether those bytes of valid UTF-8 hold one of the words, in any letter case.
bool words_in(Words words, const char *text, size_t length);

// As words_in, for a whole string, which may be NULL.
bool words_in_text(Words words, const char *text);
