// The delays and data that a fix hands to the learner. They must stay, and grading changes them.
#pragma once

#include "tutor/grade/bare_tokens.h"
#include "tutor/grade/grade.h"

// A comment that starts so marks the lines below it as given, up to the next empty line.
#define GIVEN_MARK "// Given"

typedef struct Givens Givens;

// Those of the starting code, which must outlive them. Where it marks no lines, they are the
// numbers and strings that it passes to calls other than prints.
Givens *givens_new(const BareTokens *start);
void givens_free(Givens *givens);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Givens, givens_free)

bool givens_are_marked(const Givens *givens);
int givens_delay_count(const Givens *givens); // of those that may change

// Where an edit has them, for givens_vary. NULL if it has not kept them, and then `refusal`, which
// may be NULL, says what to keep.
GArray *givens_find(const Givens *givens, const BareTokens *edit, Grade **refusal);

bool givens_are_on_line(const BareTokens *edit, const GArray *places, int line);

typedef struct {
    const int *delays; // one for each that may change; NULL keeps them
    bool other_data;
} Variation;

// The edit's code with other givens, on the same lines. Free with g_free.
char *givens_vary(const Givens *givens, const BareTokens *edit, const GArray *places,
                  Variation variation);
// What that changes, as "430 for 100, 170 for 300". Free with g_free.
char *givens_describe(const Givens *givens, Variation variation);
