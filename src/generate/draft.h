// A random program from the grammar, which nothing has simulated yet.
#pragma once

#include "generate/grammar.h"

typedef struct {
    char *code;
    const Production *pattern;
    TopicSet topics; // the pattern's is the most advanced
    int level;
    guint64 shape;   // the same for drafts that differ only in names and labels
    guint64 wording; // a hash of the code
} Draft;

// Fleshes out the pattern until it is as long as its level asks, or as little as possible.
Draft draft_write(GRand *rand, const Production *pattern, Topic topic, int level, bool minimal);
