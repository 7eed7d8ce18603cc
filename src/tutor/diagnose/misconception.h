// The wrong beliefs about the event loop that loopdrill can name.
#pragma once

#include "model/program.h"
#include "model/topic.h"

typedef enum {
    MISCONCEPTION_SOURCE_ORDER,
    MISCONCEPTION_ONE_QUEUE,
    MISCONCEPTION_TIMERS_FIRST,
    MISCONCEPTION_DELAY_IGNORED,
    MISCONCEPTION_TIMERS_BATCHED,
    MISCONCEPTION_EXECUTOR_DEFERRED,
    MISCONCEPTION_RESOLVE_RETURNS,
    MISCONCEPTION_RESOLVE_CALLS_THEN,
    MISCONCEPTION_CHAIN_AT_ONCE,
    MISCONCEPTION_NESTED_MICROTASK_FIRST,
    MISCONCEPTION_NESTED_MICROTASK_LATE,
    MISCONCEPTION_ADOPTION_IS_FREE,
    MISCONCEPTION_ASYNC_BODY_DEFERRED,
    MISCONCEPTION_AWAIT_BLOCKS,
    MISCONCEPTION_AWAIT_THREE_TICKS,
    MISCONCEPTION_PROMISE_BEFORE_NEXTTICK,
    MISCONCEPTION_NEXTTICK_PREEMPTS,
    MISCONCEPTION_TIMEOUT_BEFORE_IMMEDIATE,
    MISCONCEPTION_DISPATCH_IS_ASYNC,
    MISCONCEPTION_COUNT,
} Misconception;

typedef uint32_t MisconceptionSet;
#define MISCONCEPTION_BIT(misconception) ((MisconceptionSet)1 << (misconception))

// Texts mark code with `backticks`.
typedef struct {
    const char *id;             // "await-blocks"
    const char *belief;         // a clause: "`await` holds up the caller"
    const char *correction;     // one line, in whole sentences
    const char *counterexample; // the smallest program on which the belief gives a wrong order
    Host host;                  // where the belief can show
    Topic topic;                // the one that teaches the true rule
    double prior;               // estimated share of learners who hold it; it only ranks
} MisconceptionInfo;

const MisconceptionInfo *misconception_info(Misconception misconception);
const char *misconception_id(Misconception misconception);
bool misconception_from_id(const char *id, Misconception *misconception);

// Removes the first member of the set into `taken`; false when the set is empty.
//     for (Misconception each; misconception_take(&set, &each);)
bool misconception_take(MisconceptionSet *set, Misconception *taken);
