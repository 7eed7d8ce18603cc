#include "tutor/steps/steps.h"

#include "tutor/steps/walk.h"

// The steps at which any of a range of entries is listed.
typedef struct {
    int from, until;
} Extent;

// Finds a lane's entries at a step without looking at all of them.
typedef struct {
    Extent *tree; // a binary tree, with the root at 1 and the entries from `leaves` on
    int leaves;
    int *counts; // at each step
} LaneIndex;

struct Steps {
    Narrator *narrator;
    TraceWalk walk;
    GArray *lanes[LANE_COUNT];
    LaneIndex indexes[LANE_COUNT];
};

static LaneIndex index_lane(const GArray *entries, int step_count) {
    if (!entries->len)
        return (LaneIndex){0};
    int leaves = 1 << g_bit_storage(entries->len);
    LaneIndex index = {g_new(Extent, 2 * leaves), leaves, g_new0(int, step_count + 1)};
    for (int i = 0; i < leaves; i++)
        index.tree[leaves + i] = (Extent){G_MAXINT, 0};
    for (int i = 0; i < (int)entries->len; i++) {
        const LaneItem *entry = &g_array_index(entries, LaneItem, i);
        index.tree[leaves + i] = (Extent){entry->from, entry->until};
        index.counts[entry->from]++;
        index.counts[entry->until]--;
    }
    for (int i = leaves - 1; i > 0; i--) {
        Extent left = index.tree[2 * i], right = index.tree[2 * i + 1];
        index.tree[i] = (Extent){MIN(left.from, right.from), MAX(left.until, right.until)};
    }
    for (int i = 1; i < step_count; i++)
        index.counts[i] += index.counts[i - 1];
    return index;
}

Steps *steps_new(const char *code, const Order *order) {
    Steps *steps = g_new0(Steps, 1);
    steps->narrator = narrator_new(order, false);
    TraceWalk walk = steps->walk = walk_trace(steps->narrator, code);
    entries_find(steps->narrator, &walk, steps->lanes);
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        steps->indexes[lane] = index_lane(steps->lanes[lane], steps_count(steps));
    return steps;
}

void steps_free(Steps *steps) {
    if (!steps)
        return;
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        g_array_unref(steps->lanes[lane]);
        g_free(steps->indexes[lane].tree);
        g_free(steps->indexes[lane].counts);
    }
    walk_clear(&steps->walk);
    narrator_free(steps->narrator);
    g_free(steps);
}

int steps_count(const Steps *steps) {
    return (int)steps->walk.steps->len;
}

const Step *steps_at(const Steps *steps, int index) {
    return &g_array_index(steps->walk.steps, WalkStep, index).step;
}

int steps_of_print(const Steps *steps, int print) {
    const Narrator *narrator = steps->narrator;
    bool is_traced =
        print >= 0 && print < narrator->order->print_count && narrator->print_events[print] != NONE;
    return is_traced ? steps->walk.step_of_event[narrator->print_events[print]]
                     : steps_count(steps) - 1;
}

int steps_stack(const Steps *steps, int index, const char **names, int limit) {
    const WalkStep *step = &g_array_index(steps->walk.steps, WalkStep, index);
    int count = MIN(limit, step->step.depth), top = step->top;
    for (int i = count - 1; i >= 0; i--) {
        const StackNode *node = &g_array_index(steps->walk.nodes, StackNode, top);
        names[i] = node->name;
        top = node->caller;
    }
    return count;
}

// Writes up to `limit` of the entries under a node that are listed at a step; returns how many.
static int collect(const Steps *steps, Lane lane, int node, int step, const LaneItem **out,
                   int limit) {
    const LaneIndex *index = &steps->indexes[lane];
    if (limit <= 0 || step < index->tree[node].from || step >= index->tree[node].until)
        return 0;
    if (node >= index->leaves) {
        *out = &g_array_index(steps->lanes[lane], LaneItem, node - index->leaves);
        return 1;
    }
    int found = collect(steps, lane, 2 * node, step, out, limit);
    return found + collect(steps, lane, 2 * node + 1, step, out + found, limit - found);
}

int steps_waiting(const Steps *steps, int index, Lane lane, const LaneItem **entries, int limit) {
    if (!steps->lanes[lane]->len)
        return 0;
    int count = steps->indexes[lane].counts[index];
    collect(steps, lane, 1, index, entries, MIN(limit, count));
    return count;
}

const LaneItem *steps_lane(const Steps *steps, Lane lane, int *count) {
    *count = (int)steps->lanes[lane]->len;
    return (const LaneItem *)(void *)steps->lanes[lane]->data;
}

const char *step_kind_id(StepKind kind) {
    static const char *const ids[] = {"start",  "call",   "return", "print", "schedule",
                                      "settle", "cancel", "block",  "error", "click",
                                      "note",   "end",    "finish"};
    return ids[kind];
}

const char *lane_id(Lane lane) {
    static const char *const ids[] = {"ticks", "microtasks", "timers", "immediates", "io",
                                      "tasks", "frames",     "parked", "promises"};
    return ids[lane];
}
