#include "tutor/diagnose/due_heap.h"

bool due_unit_precedes(const DueUnit *a, const DueUnit *b) {
    if (a->due != b->due)
        return a->due < b->due;
    return a->rank != b->rank ? a->rank < b->rank : a->arrival < b->arrival;
}

void due_heap_push(DueHeap *heap, DueUnit task) {
    int at = heap->count++;
    for (; at > 0 && due_unit_precedes(&task, &heap->tasks[(at - 1) / 2]); at = (at - 1) / 2)
        heap->tasks[at] = heap->tasks[(at - 1) / 2];
    heap->tasks[at] = task;
}

void due_heap_pop(DueHeap *heap) {
    DueUnit last = heap->tasks[--heap->count];
    int at = 0;
    for (int child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        if (child + 1 < heap->count &&
            due_unit_precedes(&heap->tasks[child + 1], &heap->tasks[child]))
            child++;
        if (!due_unit_precedes(&heap->tasks[child], &last))
            break;
        heap->tasks[at] = heap->tasks[child];
    }
    heap->tasks[at] = last;
}
