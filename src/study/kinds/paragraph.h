// What a question, a hint or a reply says, as plain data for a front end to lay out.
#pragma once

#include "model/puzzle.h"
#include "study/sitting.h"
#include "tutor/verdict.h"

typedef enum { TONE_PLAIN, TONE_ASIDE, TONE_GOOD, TONE_BAD, TONE_WARNING } Tone;

// One of: a puzzle's code, an exercise's solution or grade, a verdict, an explanation, or else
// prose. All zero is a blank line.
typedef struct {
    const Puzzle *code_of;
    const Puzzle *solution_of;
    const Sitting *checked;
    const Verdict *verdict;
    Explanation *explanation; // owned
    const Section *section;   // the only part of it to show; NULL for all

    Tone tone;        // of the lead, or without one of the text
    const char *lead; // the text hangs after this and the mark; each may be NULL
    const char *mark; // what to type in order to choose the text
    const char *text;
} Paragraph;

// Of Paragraph. It borrows from the question and the attempt.
typedef GArray Paragraphs;

Paragraphs *paragraphs_new(void);

// Copies the text, and takes the explanation. Returns `paragraphs`.
Paragraphs *paragraphs_append(Paragraphs *paragraphs, Paragraph paragraph);
#define paragraphs_add(paragraphs, ...) paragraphs_append(paragraphs, (Paragraph){__VA_ARGS__})
