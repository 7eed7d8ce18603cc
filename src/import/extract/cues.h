// The words by which a text, in any of a dozen languages, says what the code prints.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CUE_ANSWER,      // "output", "answer"
    CUE_EXPLANATION, // "why", "analysis"
    CUE_QUESTION,    // "question", "exercise"
    CUE_HEDGE,       // "might", "wrong", "if": what stands near is not asserted
    CUE_WISH,        // "expected", "should": it is asserted, or else only wanted
    CUE_TASK,        // "fix", "so that": the question is not what the code prints
} Cue;

// Whether those bytes of valid UTF-8 hold one of the words, in any letter case.
bool cues_in(Cue cue, const char *text, size_t length);

// As cues_in, for a whole string, which may be NULL.
bool cues_in_text(Cue cue, const char *text);

// Whether those bytes are the label of a flashcard's answer, as "A" or "Back", with any number.
bool cues_is_card_back(const char *text, size_t length);
