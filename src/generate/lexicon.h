// The words of one generated puzzle. They come from one setting, such as a kitchen, so that its
// names, labels and values belong together.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    LEXICON_NOUN,    // what its things have in common: dish
    LEXICON_ACTION,  // stir
    LEXICON_THING,   // soup
    LEXICON_QUALITY, // hot
    LEXICON_TROUBLE, // burnt
    LEXICON_PART_COUNT,
} LexiconPart;

enum { LEXICON_MAX_WORDS = 12 };

// Plain data: a copy remembers which words were left.
typedef struct {
    struct {
        const char *words[LEXICON_MAX_WORDS]; // static; those that are left come first
        int count, left;
    } parts[LEXICON_PART_COUNT];
} Lexicon;

// The productions of the rule `lexicon`, as an array of Lexicon that lasts as long as the program.
const GArray *lexicon_all(void);

// False if `name` is not how the grammar refers to a part.
bool lexicon_part_named(const char *name, LexiconPart *part);

// Gives no word twice until the part has run out.
const char *lexicon_take(Lexicon *lexicon, GRand *rand, LexiconPart part);

// Fills `labels` with actions and things that have not been taken. False if too few are left.
bool lexicon_take_labels(Lexicon *lexicon, GRand *rand, int count, const char **labels);
