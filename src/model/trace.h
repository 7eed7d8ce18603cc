// One run of a program, as plain data: a list of events, and the jobs, promises, spans and stack
// frames that they refer to by index. Strings are never NULL. A line of 0 is unknown.
#pragma once

#include "model/api.h"

#include <glib.h>
#include <stdbool.h>

enum { NONE = -1 }; // an index that refers to nothing

typedef enum {
    PHASE_SCRIPT,
    // Node, in the order of its ring.
    PHASE_TIMERS,
    PHASE_PENDING,
    PHASE_PREPARE,
    PHASE_POLL,
    PHASE_CHECK,
    PHASE_CLOSE,
    PHASE_EXIT, // beforeExit and exit
    // Browser.
    PHASE_TASK,
    PHASE_RENDER,
    PHASE_IDLE,
} Phase;

typedef enum {
    JOB_SCRIPT,
    // Microtasks.
    JOB_REACTION,  // a callback of then, catch or finally, or a combinator's own
    JOB_AWAIT,     // the rest of an async function, generator or module
    JOB_THENABLE,  // adoption, first tick: calls `then` on what a promise was resolved with
    JOB_ADOPTION,  // adoption, second tick: copies the result of the adopted promise
    JOB_MICROTASK, // queueMicrotask
    JOB_OBSERVER,  // notifies mutation observers
    JOB_ENGINE,    // a tick that the language spends by itself; `api` says on what
    // Node's own queue.
    JOB_TICK,
    // Run by the loop.
    JOB_TIMEOUT,
    JOB_INTERVAL, // one beat; it is the parent of the next
    JOB_IMMEDIATE,
    JOB_IO,
    JOB_CLOSE,
    JOB_MESSAGE,
    JOB_FRAME,
    JOB_IDLE,
    JOB_NETWORK,
    JOB_EVENT, // a listener that the host calls: a real click, load, exit, a rejection report
} JobKind;

typedef enum {
    QUEUE_NONE, // the script
    QUEUE_TICKS,
    QUEUE_MICROTASKS,
    QUEUE_TIMERS,
    QUEUE_IMMEDIATES,
    QUEUE_IO,
    QUEUE_TASKS,
    QUEUE_FRAMES,
} Queue;

// One run of one callback, from an empty stack to an empty stack. Jobs never nest.
//
// A microtask waits on `promise` from created_at, and is in the queue from queued_at. Any other
// job waits in its queue from created_at.
typedef struct {
    JobKind kind;
    Api api_id;
    const char *api;  // what made it, to show: "then", "setTimeout", "fs.readFile", "click"...
    const char *name; // of the callback or async function; "" when it has none
    int line;         // of the call that made it
    int body_line;    // where the callback is written; 0 when it is not the puzzle's code
    int parent;       // the job that was running when it was made
    int promise;      // the promise that it waits on
    int result;       // the promise that it goes on to resolve
    int span;         // JOB_AWAIT: the async call that it resumes
    int task; // which of the loop's callbacks it ran in or after, from 0; NONE if it never ran
    bool passes_through;   // a reaction with no handler for the outcome that came
    bool has_two_handlers; // as in `then(onFulfilled, onRejected)`
    // A preview of what `then`, `catch` or `finally` got in place of a function; usually "".
    const char *non_function;
    double asked_delay; // timers: as the program wrote it, in ms
    double delay;       // timers: after the host's coercion and clamping
    // Indexes of its events, NONE for those that never happened.
    int created_at, queued_at, started_at, ended_at, cancelled_at;
} Job;

typedef enum { PROMISE_PENDING, PROMISE_FULFILLED, PROMISE_REJECTED } PromiseState;

// What settled a promise.
typedef enum {
    SETTLED_OTHERWISE,    // a host API or the engine; also for one that never settles
    SETTLED_BY_CALL,      // resolve() or reject(), or the static methods of those names
    SETTLED_BY_CODE,      // its callback, executor or async function returned or threw
    SETTLED_BY_SKIP,      // its link had no handler for what came, and passed that on
    SETTLED_BY_FOLLOWING, // it took the result of the promise that it was resolved with
    SETTLED_BY_INPUTS,    // a combinator
} Settler;

typedef struct {
    Api api_id;
    const char *api;   // what made it, to show: "new Promise", "then", "fetch"...
    const char *name;  // API_ASYNC: the function's name
    const char *value; // a short preview of its outcome
    int line;
    PromiseState state; // at the end of the run
    int adopted;        // the promise that it was resolved with; NONE for a mere thenable too
    int created_at;     // it exists from this event on
    int settled_at;
    Settler settler;
    bool is_resolved; // it settles, or is at least given a promise or a thenable to follow
    int origin;       // the first promise to hold its value or error, which may be itself
    int link;         // the job of the `then`, `catch` or `finally` that returned it, or NONE
    int waiters;      // how many jobs ever wait on it
    int inputs;       // of a combinator: how many it takes
    int waits_for; // if it never settles, the promise that holds it up; NONE if there is no other
} Promise;

typedef enum {
    SPAN_EXECUTOR,   // the function given to `new Promise`
    SPAN_ASYNC_CALL, // an async function, from its call to its first await or its end
    SPAN_DISPATCH,   // emit(), click(), dispatchEvent() or abort() calling its listeners
} SpanKind;

// Code that runs at once, though it looks as if it might run later. Spans nest, within one job.
typedef struct {
    SpanKind kind;
    Api api_id;       // SPAN_DISPATCH only
    const char *name; // the async function's name, or the dispatching API
    int line;         // of the call
    int body_line;
    int promise; // of the executor or the async call
    int entered_at, left_at;
} Span;

// A frame of the puzzle's own code. Frames form a tree, so that events share them.
typedef struct {
    const char *name; // "" for an anonymous function and for the top level
    int line;         // where it is executing
    int caller;
    int depth; // 1 for the outermost
    bool is_top_level;
} Frame;

typedef enum {
    EVENT_PHASE,      // the loop enters `phase`, whether or not it has work there
    EVENT_JOB_CREATE, // subject: a job
    EVENT_JOB_QUEUE,  // subject: a microtask, which now enters the queue
    EVENT_JOB_START,
    EVENT_JOB_END,
    EVENT_JOB_CANCEL, // text: the function that did it, such as "clearTimeout", if that is known
    EVENT_SPAN_ENTER, // subject: a span
    EVENT_SPAN_LEAVE,
    EVENT_SETTLE,         // subject: a promise; the queueing of its reactions follows
    EVENT_ADOPT,          // subject: a promise, resolved with a thenable; a JOB_THENABLE follows
    EVENT_SETTLE_IGNORED, // subject: a promise, whose resolve or reject is called too late
    EVENT_PRINT,          // subject: an index into the order's prints
    EVENT_UNCAUGHT,       // text: an exception or rejection that nothing handled
    EVENT_BLOCK,          // a busy wait or a long loop held the thread for `subject` ms
    EVENT_USER_CLICK,     // text: the selector of what the user clicks; its listeners' jobs follow
} EventKind;

typedef struct {
    EventKind kind;
    int subject;
    int job;   // the one that is running; NONE between jobs
    int frame; // the innermost one; NONE when none of the puzzle's code is on the stack
    int line;
    Phase phase;
    bool by_call;     // SETTLE and ADOPT: the program itself called resolve() or reject()
    double time;      // ms since the start
    const char *text; // see EventKind; otherwise ""
} Event;

typedef struct {
    Event *events;
    Job *jobs; // in no particular order; jobs[0] is the first script
    Promise *promises;
    Span *spans;
    Frame *frames;
    int event_count, job_count, promise_count, span_count, frame_count;
    bool truncated; // the run went on after the last event
    GStringChunk *strings;
} Trace;

void trace_free(Trace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trace, trace_free)

Queue job_queue(JobKind kind);
const char *job_kind_id(JobKind kind); // "reaction", "timeout"...
const char *phase_id(Phase phase);     // "timers", "idle/prepare"...
