// Every way to read an answer, as a graph: its places are the answer's letters, and an edge says
// what a stretch of them could stand for.
#pragma once

#include "tutor/answer/labels.h"
#include "tutor/answer/match.h"

typedef enum {
    EDGE_LABEL,
    EDGE_PREFIX, // of a label
    EDGE_ERROR,  // words about the uncaught error
    EDGE_FILLER, // "then", a stray symbol
    EDGE_UNKNOWN,
} EdgeKind;

typedef struct {
    EdgeKind kind;
    const Label *label; // for the first two kinds
    int from, to;
    Cost cost;
    bool is_best; // it lies on a cheapest path
} Edge;

typedef struct {
    const Letters *answer; // borrowed
    Edge *edges;           // sorted by `from`
    int *first;            // the edges from place `at` run from first[at] up to first[at + 1]
    Cost cost;             // of a cheapest path through the whole answer; there always is one
} Lattice;

Lattice *lattice_new(const Letters *answer, const Labels *labels, const Outcome *outcome);
void lattice_free(Lattice *lattice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lattice, lattice_free)

// From a place to a GPtrArray of labels, which it borrows; or NULL when they are few.
GHashTable *shortlist_new(const GPtrArray *labels, const Letters *answer);
