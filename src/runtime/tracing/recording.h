// The trace while it is being written. Its files call downwards only: reactions.c, recorder.c,
// promise_table.c, places.c, markers.c, recording.c.
#pragma once

#include "runtime/internal.h"
#include "runtime/tracing/recorder.h"

// Where in the puzzle something happens.
typedef struct {
    int frame;
    int line;
} Place;

// A microtask that ran, and the index of the event before which it was queued, or NONE.
typedef struct {
    int job;
    int position;
} Queued;

struct Recording {
    GArray *events, *jobs, *promises, *spans, *frames;
    GStringChunk *strings;
    bool truncated;

    int job;  // the running one
    int task; // the loop's callbacks so far, less one
    Moment moment;
    double spent; // ms since the last event
    int frame;    // the innermost of the last stack that was captured
    size_t stack_bytes_read;

    GArray *queued;         // in the order they ran
    guint first_unplaced;   // the entries of `queued` from here on have yet to meet their marker
    bool microtask_unnamed; // the engine is running a job that has not said which it is
    int heralded;           // the job that the engine runs next, if a herald has said
};

#define RECORDED(runtime, table, Type, index)                                                      \
    (&g_array_index((runtime)->recording->table, Type, index))

Recording *recording_new(void);
// Frees the recording.
Trace *recording_finish(Recording *recording);

// Every function below does nothing, or returns NONE or NULL, unless this holds.
static inline bool recording_is_on(const Runtime *runtime) {
    return runtime->recording && !runtime->recording->truncated && !runtime->stopped;
}

// Logs the phases that the loop passes on its way to a callback.
void recording_begin_task(Runtime *runtime, Moment moment);

// Captures the stack. With none of the puzzle's code on it, the line is the running job's.
Place recording_here(Runtime *runtime);
// The same for a hook, which knows its line better than the engine does; 0 if it does not.
Place recording_on_line(Runtime *runtime, int line);
// A place with no stack, on the running job's line.
Place recording_between_calls(Runtime *runtime);
// The name of the built-in function that the puzzle has called and that is running, or "".
const char *recording_called_builtin(Runtime *runtime);
const char *recording_string(Runtime *runtime, const char *text);

// The event may be amended until the next is logged.
Event *recording_log(Runtime *runtime, EventKind kind, int subject, Place place);
// Logs an event that has happened already, and whose microtasks are in the queue.
Event *recording_log_late(Runtime *runtime, EventKind kind, int subject, Place place);
void recording_spend(Runtime *runtime, double ms);

// A job with nothing linked to it, for recording_add_job.
Job recording_blank_job(JobKind kind, const char *api);
// Gives a job the name and the line of its callback.
void recording_describe_callback(Runtime *runtime, Job *job, JSValueConst callback);
// `job.api` and `job.name` must outlive the run: literals, or from recording_string.
int recording_add_job(Runtime *runtime, Job job, Place place);
void recording_start_job(Runtime *runtime, int index);

int recording_enter_span(Runtime *runtime, Span span, Place place);
void recording_leave_span(Runtime *runtime, int span, Place place);

// These two work after the trace has been truncated, from what it has.
const Job *recording_oldest_waiting_task(Runtime *runtime);
int recording_last_line(Runtime *runtime);
