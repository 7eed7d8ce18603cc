// Works out which job the engine is running and when it was queued, though QuickJS shows nothing
// of its queue. Both come from no-op jobs of our own, since the queue is first in, first out.
//
// A marker is queued just before an event is logged, and carries that event's index. Whatever runs
// between two markers was queued between their events. So each microtask waits in `queued` until
// the next marker runs and gives it its position, and recording_finish.c then inserts its
// EVENT_JOB_QUEUE there. A herald is queued just ahead of a job that cannot name itself, such as
// the resumption of an await, and says that the next job is that one. A wrapped handler names its
// own job, and a job that nothing names is the engine's.
#include "runtime/tracing/markers.h"

#include "runtime/tracing/promise_table.h"

// Our own jobs are neither traced nor counted.
static void begin_bookkeeping(Runtime *runtime) {
    runtime->ran_bookkeeping = true;
    if (runtime->recording)
        runtime->recording->microtask_unnamed = false;
}

static JSValue run_marker(JSContext *js, int argc G_GNUC_UNUSED, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    Recording *recording = runtime->recording;
    begin_bookkeeping(runtime);
    for (; recording->first_unplaced < recording->queued->len; recording->first_unplaced++)
        RECORDED(runtime, queued, Queued, recording->first_unplaced)->position =
            JS_VALUE_GET_INT(argv[0]);
    return JS_UNDEFINED;
}

void markers_mark(Runtime *runtime) {
    if (!recording_is_on(runtime) || !JS_IsJobPending(runtime->engine))
        return;
    JSValue next_event = JS_NewInt32(runtime->js, (int)runtime->recording->events->len);
    JS_EnqueueJob(runtime->js, run_marker, 1, &next_event);
}

static JSValue run_herald(JSContext *js, int argc G_GNUC_UNUSED, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    begin_bookkeeping(runtime);
    runtime->recording->heralded = JS_VALUE_GET_INT(argv[0]);
    return JS_UNDEFINED;
}

void markers_herald_next(Runtime *runtime, int job) {
    JSValue index = JS_NewInt32(runtime->js, job);
    if (job != NONE)
        JS_EnqueueJob(runtime->js, run_herald, 1, &index);
}

static JSValue run_herald_reaction(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                                   int argc G_GNUC_UNUSED, JSValueConst *argv G_GNUC_UNUSED,
                                   int magic G_GNUC_UNUSED, JSValue *data) {
    return run_herald(js, 1, data);
}

void markers_herald_reaction(Runtime *runtime, JSValueConst promise, int job) {
    if (job == NONE)
        return;
    JSContext *js = runtime->js;
    JSValue index = JS_NewInt32(js, job);
    JSValue herald = JS_NewCFunctionData(js, run_herald_reaction, 0, 0, 1, &index);
    JSValueConst handlers[] = {herald, herald};
    JS_FreeValue(js, JS_Call(js, runtime->promises->then, promise, 2, handlers));
    JS_FreeValue(js, herald);
}

void markers_start_microtask(Runtime *runtime, int job) {
    if (!recording_is_on(runtime) || job == NONE || !runtime->recording->microtask_unnamed)
        return;
    runtime->recording->microtask_unnamed = false;
    g_array_append_val(runtime->recording->queued, ((Queued){job, NONE}));
    recording_start_job(runtime, job);
}

void markers_name_microtask(Runtime *runtime) {
    if (!recording_is_on(runtime) || !runtime->recording->microtask_unnamed)
        return;
    Recording *recording = runtime->recording;
    int index = recording->heralded;
    recording->heralded = NONE;
    if (index == NONE) {
        Job job = recording_blank_job(JOB_ENGINE, "promise");
        index = (int)recording->jobs->len;
        g_array_append_val(recording->jobs, job);
    }
    markers_start_microtask(runtime, index);
}
