// The tasks that wait, earliest first. A diagnosis replays a run hundreds of times, so this is an
// array that is allocated once; with a GSequence, allocation was half of the cost.
#pragma once

#include <stdbool.h>

typedef struct {
    double due;
    int rank, arrival; // break ties, in this order
    int unit;
} DueUnit;

typedef struct {
    DueUnit *tasks; // the owner makes room for every task
    int count;
} DueHeap;

bool due_unit_precedes(const DueUnit *a, const DueUnit *b);
void due_heap_push(DueHeap *heap, DueUnit task);
void due_heap_pop(DueHeap *heap); // removes tasks[0]
