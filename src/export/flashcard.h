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
    char **leads;   // the words before each output; may be empty
    char *ending;   // a sentence on a crash, or on why there is no output
    char **answer;  // of a concept question: the right choice, or the steps in order
    Explanation *story;
    const char *commented_code; // the code as written, where that differs
} Flashcard;

typedef struct {
    const char *before, *after;
} Wrapping;

// How a format spells the parts of a card.
typedef struct CardMarkup {
    void (*text)(GString *out, const char *text);
    void (*code)(GString *out, const char *language, const char *text);
    void (*card)(GString *out, const struct CardMarkup *markup, const Flashcard *card);
    Wrapping paragraph, title, heading, bullets, bullet, steps, step;
    const char *header, *before_comments;
} CardMarkup;

void flashcard_append_front(GString *out, const CardMarkup *markup, const Flashcard *card);
void flashcard_append_back(GString *out, const CardMarkup *markup, const Flashcard *card);

// Returns the whole file. Free with g_free.
char *flashcard_write_all(Simulator *simulator, const GPtrArray *puzzles, const CardMarkup *markup);
