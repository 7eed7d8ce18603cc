// An event loop that runs the units of a plan, and asks wrong rules before each decision.
#pragma once

#include "tutor/diagnose/due_heap.h"
#include "tutor/diagnose/plan.h"

typedef struct Machine Machine;

// Where a unit goes once it is ready to run.
typedef enum {
    PLACE_USUAL, // the rule has no opinion
    PLACE_NOW,   // it runs on the spot
    PLACE_FRONT, // of its own queue, behind those that the running unit has put there
    PLACE_TICKS,
    PLACE_MICROTASKS,
    PLACE_TASKS, // like a zero timer, unless it is a task already
    PLACE_HELD,  // aside, until the rule takes it back
} Placement;

// The decisions at which a rule can depart from the truth; any may be NULL. `way` holds the rule's
// own flags, for the ways in which people differ.
typedef struct {
    // The program registers a job. True if the rule has dealt with it.
    bool (*create)(Machine *machine, int unit, unsigned way);
    // A job is ready, or a span is reached.
    Placement (*place)(Machine *machine, int unit, unsigned way);
    // The stack is empty. A queued unit to run next, or NONE.
    int (*pick)(Machine *machine, unsigned way);
    // A unit has left its queue. True if the rule has dealt with it, so that it does not run yet.
    bool (*dequeue)(Machine *machine, int unit, unsigned way);
    // The program has called resolve() or reject().
    void (*resolve)(Machine *machine, const Event *event, unsigned way);
    // Everything has run.
    void (*finish)(Machine *machine, unsigned way);
    bool ignores_delays;
} Hooks;

// The one flag that the machine reads: `finish` will reorder the prints, so none is final before.
enum { WAY_REORDERS_PRINTS = 1 << 30 };

typedef struct {
    const Hooks *hooks;
    unsigned way;
} Belief;

typedef enum { UNIT_UNBORN, UNIT_WAITING, UNIT_QUEUED, UNIT_DONE } UnitState;

typedef struct {
    UnitState state;
    int born_in;  // the unit that was picked last when it was registered
    int detours;  // for a rule that sends it round the queue several times
    bool cleared; // on an interval's first beat: no more beats run
    GList link;   // in `queue`, or among the waiters of its promise
    GQueue *queue;
    bool in_heap; // of timers or of other tasks
    double due;
    int arrival;
} UnitRun;

typedef struct {
    bool settled;
    bool by_call;    // the program's own resolve() or reject() did it
    bool in_passing; // a unit that ran on the spot did it
    int inputs;      // that have arrived
    GQueue waiters;
} PromiseRun;

// A unit on the stack, or, while the unit has not started, a wait for it.
typedef struct {
    int unit;
    int next;               // event
    int skip_from, skip_to; // events that a rule leaves out
    int picked;             // the machine's, to restore after a wait
    GQueue *picked_from;
} Activation;

struct Machine {
    Plan *plan;
    const Belief *beliefs;
    bool ignores_delays;

    UnitRun *units;
    PromiseRun *promises;
    Activation *stack; // with room for each unit and a wait for it
    int height;
    GQueue ticks, microtasks, held;
    DueHeap timers, tasks;
    GList *last_jumper; // the last unit that the running one put at the front of a queue
    int *turns_taken;   // for each range of Plan.turns
    int timers_set, arrivals;
    Turn last_due; // of the latest task that needs no wait

    double now;
    int picked;          // the unit that last left a queue
    GQueue *picked_from; // its queue; NULL for a task
    const Event *event;  // the one being replayed
    int batch_arrivals;  // for a rule's use: the tasks that had arrived when a batch began

    int *prints;
    int print_count;
    const char *const *expected; // to compare with as they come, or NULL
    int unexpected;              // the print that differed from it and stopped the replay, or NONE
    bool ran_task;               // other than the first script
};

// Borrows the order, which must have a trace.
Machine *machine_new(const Order *order);
void machine_free(Machine *machine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Machine, machine_free)

// Replays the plan into machine->prints, under a list of beliefs that ends with an empty one; the
// first with an opinion has its way. With `expected`, a NULL-terminated list of texts, it stops
// at the first print that differs, and says whether the replay gave exactly those.
bool machine_run(Machine *machine, const Belief *beliefs, const char *const *expected);

// The first of the outcome's orders that prints what the last whole replay did, or NONE.
int machine_matching_order(const Machine *machine, const Outcome *outcome);

// What rules can do.
void machine_subscribe(Machine *machine, int unit); // wait for its promise, or be ready now
void machine_put(Machine *machine, int unit, Placement place);
void machine_block_on(Machine *machine, int unit); // hold the whole stack until it has run
Activation *machine_top(Machine *machine);         // NULL when the stack is empty
