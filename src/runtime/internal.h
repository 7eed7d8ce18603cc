// The inside of a Runtime, shared by the files that implement it. Hosts do not include this.
#pragma once

#include "runtime/apis/work.h"
#include "runtime/host.h"
#include "runtime/quickjs/quirks.h"
#include "runtime/run.h"
#include "runtime/runtime.h"

typedef struct Rewording Rewording;
typedef struct Recording Recording;
typedef struct PromiseTable PromiseTable;

// A piece of the puzzle that was compiled; a page has several.
typedef struct {
    char *code;
    char *compiled; // rewritten, and preceded by as many line breaks as put it on its own line
    int first_line;
} CompiledSource;

typedef struct {
    double now;      // ms since the start
    double lateness; // what Conditions have added to readings
    double drift;    // what timers that were set late can have added up to
    double last_reading;
    int readings; // in this callback
    bool was_read, saw_print, has_waited;
    Work work;                // of this callback, that has not yet taken time
    int stretches;            // that have
    double charged;           // the most that this callback's can take
    guint events_before;      // in the trace, when this callback began
    bool is_skewed;           // see engine_tracing_skewed_work
    JSValue date_constructor; // the engine's own
    guint64 random_calls;
} Clock;

// What tells a program that feeds itself from one that is only long.
typedef struct {
    int tasks;            // callbacks other than ticks and microtasks
    gint64 most_blocks;   // that one callback allocated, which bounds the backlog that it left
    gint64 blocks_before; // the running callback
    bool has_interval;
    double last_due;     // of any timer
    int last_due_set_at; // in callbacks
} Feeding;

// A member that owns C memory needs a line in clear_run, and one in copy_run or is_plain (run.c).
struct Runtime {
    JSContext *js;
    JSRuntime *engine;
    JSValue global;
    JSValue error_constructor; // the engine's own, for stack traces
    const HostType *host_type;
    void *host;
    Rewording *rewording; // NULL until the first error

    Program program;
    Conditions conditions;
    Discoveries *discoveries;
    GArray *sources;           // CompiledSource
    GArray *files;             // BundledFile; NULL for a puzzle of one file
    int linking;               // compilations under way, which load what they import
    GPtrArray *unknown_names;  // globals that were looked up in vain
    JSValue native, libraries; // undefined until the first library loads
    JSValue (*new_native)(Runtime *runtime);
    GHashTable *modules; // a file's index to its JSModuleDef, once compiled
    GPtrArray *imports;  // of each `import` statement in turn, the importer's name and the module's
    GHashTable *module_exports; // JSModuleDef to the object that holds them

    Clock clock;
    GArray *effects;           // of the running callback
    int callbacks;             // of every kind, so far
    int callbacks_before_task; // when the loop last ran one
    JobKind last_callback;
    Feeding feeding;
    bool draining;
    bool ran_bookkeeping; // the engine's last job was ours, not the program's

    GArray *prints;
    int printed_lines;
    size_t printed_bytes;
    GPtrArray *marked_messages;
    bool guessed_wording; // of some error

    bool stopped;
    bool wants_line; // the problem's line is in the exception that is now unwinding
    Order order;     // how it ended

    Recording *recording; // NULL when tracing is off
    PromiseTable *promises;
};

// Libraries and the natives that they call need each other, so a run is handed this.
JSValue runtime_new_native(Runtime *runtime);
// Lets `import` reach the host's built-in modules.
void runtime_install_modules(Runtime *runtime);

// Stops the run with a problem, unless it has stopped already. Takes `message`.
JSValue runtime_fail(Runtime *runtime, ProblemKind kind, int line, int column, char *message);
// Stops a run that has passed the limit which `limit` names, as "100,000 callbacks".
void runtime_overrun(Runtime *runtime, const char *limit);
// Lets the work so far take its time, unless it is too little to matter.
void runtime_charge_work(Runtime *runtime);
void runtime_count_timer(Runtime *runtime, JobKind kind, double delay);
// Takes `sentences`.
JSValue runtime_end_endless(Runtime *runtime, char *sentences, int line);
// Names the oldest callback that waits for the loop, if the trace knows of one.
char *runtime_describe_starved(Runtime *runtime);
// Gives an error V8's wording, or takes from it the line at which the run was interrupted.
void runtime_inspect_error(Runtime *runtime, JSValueConst error);

static inline void runtime_drop_exception(Runtime *runtime) {
    JS_FreeValue(runtime->js, JS_GetException(runtime->js));
}

// The standard's queueMicrotask.
JSValue microtasks_new_queue_function(Runtime *runtime);
