// How a host's APIs write the trace. Promises, awaits and microtasks are recorded without its
// help. With tracing off every index is NONE, which every function accepts. Libraries reach the
// same functions through `native` (js/native.d.ts).
#pragma once

#include "runtime/runtime.h"

// Records that the running code made a callback that now waits. `callback` gives the name and the
// body's line, and may be undefined. `api` is copied.
int recorder_job(Runtime *runtime, JobKind kind, const char *api, JSValueConst callback);
int recorder_timer(Runtime *runtime, JobKind kind, const char *api, JSValueConst callback,
                   double asked_delay, double delay);
// A new job like an earlier one: an interval's next beat, a refreshed timer. Call it before the
// running job ends, so that this is its parent.
int recorder_repeat_job(Runtime *runtime, int job, double delay);
void recorder_cancel_job(Runtime *runtime, int job);

// Brackets a callback that is not a microtask. Jobs never nest: starting one ends the running
// one, as draining the microtasks does.
void recorder_start_job(Runtime *runtime, int job);
void recorder_end_job(Runtime *runtime);

// Brackets the listeners that `api` ("emit", "click", "dispatchEvent", "abort") calls at once.
int recorder_enter_dispatch(Runtime *runtime, const char *api);
void recorder_leave_span(Runtime *runtime, int span);

// Records that the user clicks what `selector` matches. Call it before any listener's job.
void recorder_user_click(Runtime *runtime, const char *selector);

// The line of the puzzle that is executing, or 0. It works with tracing off too.
int recorder_line(Runtime *runtime);
