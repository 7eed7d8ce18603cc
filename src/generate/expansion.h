// Turns the grammar's texts into JavaScript, and keeps what the pieces of one program share: its
// lexicon, its helpers and the kind of value that it passes along.
#pragma once

#include "generate/grammar.h"
#include "generate/lexicon.h"

// Stands for a label until the statements are in their places.
#define EXPANSION_LABEL '\1'

enum { EXPANSION_MAX_WORDS = 12 };

// The word that stands for each of some references.
typedef struct {
    struct {
        const char *reference, *word;
    } items[EXPANSION_MAX_WORDS];
    int count;
} BoundWords;

// Plain data: going back to a copy undoes whatever was expanded since.
typedef struct {
    GRand *rand;
    GStringChunk *strings; // owns every text that an expansion gives
    int level;
    TopicSet allowed, used;
    Passes passes;
    Lexicon lexicon;
    BoundWords helpers;
    BoundWords taken;         // the numbered words that are not the lexicon's
    const char *declarations; // of the helpers; never NULL
    int repeats;
} Expansion;

// `numbered` holds the numbered words of the production that `text` is from.
const char *expansion_of(Expansion *expansion, const char *text, BoundWords *numbered);
