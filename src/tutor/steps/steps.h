// A run as a list of steps, to go through in either direction. A step shows the state just after
// what its sentence tells. Everything returned belongs to the Steps, which borrow the order.
#pragma once

#include "model/outcome.h"

typedef enum {
    STEP_START, // the script or a callback starts, and has left its queue
    STEP_CALL,  // a function, an executor or a dispatch is entered
    STEP_RETURN,
    STEP_PRINT,
    STEP_SCHEDULE, // a callback is registered or queued
    STEP_SETTLE,
    STEP_CANCEL,
    STEP_BLOCK,
    STEP_ERROR,
    STEP_CLICK,  // the user clicks
    STEP_NOTE,   // nothing happens: it says why the step before it did
    STEP_END,    // the stack is empty again
    STEP_FINISH, // the last step
} StepKind;

typedef struct {
    StepKind kind;
    int line; // 0 when the step is at no line, as the last one
    Phase phase;
    double time;          // ms since the start
    int task;             // the loop's callback that it is in or follows; the script is 0
    Queue from;           // the queue that the running callback came from
    int print;            // index into the order's prints, or NONE
    const char *error;    // STEP_ERROR: the console's line for it, "Uncaught Error: no"; else NULL
    int output_count;     // prints so far, its own included
    int depth;            // of the stack
    const char *sentence; // with `backticks`, as in explanation.h
} Step;

// The places where something can be listed.
typedef enum {
    LANE_TICKS,
    LANE_MICROTASKS,
    LANE_TIMERS, // by due time; the others by arrival
    LANE_IMMEDIATES,
    LANE_IO,
    LANE_TASKS,
    LANE_FRAMES,
    LANE_PARKED,   // callbacks that wait on a pending promise, and are in no queue
    LANE_PROMISES, // the puzzle's promises; a pending one and the settled one are two entries
    LANE_COUNT,
} Lane;

// Texts are short and plain, without backticks.
typedef struct {
    const char *label; // "then callback", "rest of load()", "setTimeout 100 ms", "load()'s promise"
    int line;          // that queued or made it
    // Parked: "waits on the promise of line 3". Timers: "due at 100 ms". Promises: "pending",
    // "fulfilled: 42", "rejected: Error: no". Otherwise "".
    const char *detail;
    PromiseState state; // LANE_PROMISES only
    int from, until;    // it is listed at the steps from `from` up to, but not at, `until`
} LaneItem;

typedef struct Steps Steps;

// The order must have a trace. Time and memory are linear in it. There is at least one step.
Steps *steps_new(const char *code, const Order *order);
void steps_free(Steps *steps);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Steps, steps_free)

int steps_count(const Steps *steps);
const Step *steps_at(const Steps *steps, int index);

// The step that makes a print; the last step if the trace does not reach it.
int steps_of_print(const Steps *steps, int print);

// The innermost `limit` names on the stack, outermost first, with "(script)" for the top level
// and "(anonymous)". Returns how many it wrote: the lesser of `limit` and the step's depth.
int steps_stack(const Steps *steps, int index, const char **names, int limit);

// Writes the first `limit` entries of a lane at a step, and returns how many the lane has in all.
// The cost follows `limit`, which may be 0, and not the length of the run.
int steps_waiting(const Steps *steps, int index, Lane lane, const LaneItem **entries, int limit);

// Every entry that the lane ever lists, in the lane's order. A lane with none can be left out.
const LaneItem *steps_lane(const Steps *steps, Lane lane, int *count);

const char *step_kind_id(StepKind kind); // "start", "call"...
const char *lane_id(Lane lane);          // "ticks", "microtasks", ..., "parked", "promises"
