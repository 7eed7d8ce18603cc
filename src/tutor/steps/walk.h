// Turns a trace's events into steps, with the calls and returns that its stacks imply.
#pragma once

#include "tutor/steps/steps.h"
#include "tutor/words/narrator.h"

// Stacks form a tree, so that steps share them.
typedef struct {
    const char *name;
    int caller;
} StackNode;

typedef struct {
    Step step;
    int top; // a StackNode, or NONE
} WalkStep;

typedef struct {
    GArray *steps;      // of WalkStep
    GArray *nodes;      // of StackNode
    int *step_of_event; // the first step that shows the event's effect
} TraceWalk;

TraceWalk walk_trace(Narrator *narrator, const char *code);
void walk_clear(TraceWalk *walk);

// Fills each lane with a new array of LaneItem, in the lane's order.
void entries_find(Narrator *narrator, const TraceWalk *walk, GArray *lanes[LANE_COUNT]);
