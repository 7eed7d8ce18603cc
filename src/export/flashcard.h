// A puzzle with its answer worked out, for the export formats to lay out.
#pragma once

#include "model/puzzle.h"
#include "sim/simulator.h"
#include "tutor/explain/explanation.h"

// Strings are plain text, in which `backticks` mark code. What does not apply is NULL.
typedef struct {
    const Puzzle *puzzle;
    int number; // from 1

    char *question;
    char *code;     // without the comments, which may give the answer away
    char *language; // as after a fence, with the words that bring its host and form back
    char **choices; // in an order that tells nothing

    char **outputs; // the legal orders, each as its lines joined
    char *ending;   // a sentence on a crash, or on why there is no output
    char **answer;  // of a concept question: the right choice, or the steps in order
    Explanation *story;
    const char *commented_code; // the code as written, where that differs
} Flashcard;

typedef void (*FlashcardWriter)(GString *out, const Flashcard *card);

// Hands each puzzle to the writer in turn.
void flashcard_write_all(GString *out, Simulator *simulator, const GPtrArray *puzzles,
                         FlashcardWriter write);
