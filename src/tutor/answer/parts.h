// Lines that an answer gives by only some of their words, as "2" for "parcel number 2".
#pragma once

#include "tutor/answer/match.h"

typedef struct {
    const Label *label;
    Stop stop;
    bool is_telling; // no other label has these words, and they hold all that the line computes
} LinePart;

typedef struct PartIndex PartIndex;

PartIndex *parts_new(const Labels *labels);
void parts_free(PartIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PartIndex, parts_free)

// Every LinePart that starts with the answer's word at `from`.
GArray *parts_at(const PartIndex *index, const Letters *answer, int from);
