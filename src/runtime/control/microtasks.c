#include "runtime/internal.h"

#include "runtime/tracing/markers.h"

static void run_next(Runtime *runtime) {
    Recording *recording = runtime->recording;
    runtime->ran_bookkeeping = false;
    if (recording)
        recording->microtask_unnamed = true;
    JSContext *js;
    if (JS_ExecutePendingJob(runtime->engine, &js) < 0)
        JS_FreeValue(runtime->js, runtime_take_exception(runtime));
    markers_name_microtask(runtime);
    recorder_end_job(runtime);
    if (!runtime->ran_bookkeeping)
        runtime_count_callback(runtime, JOB_MICROTASK);
}

void runtime_drain_microtasks(Runtime *runtime) {
    if (runtime->draining)
        return;
    runtime->draining = true;
    runtime_charge_work(runtime);
    recorder_end_job(runtime);
    markers_mark(runtime);
    while (runtime_has_microtasks(runtime))
        run_next(runtime);
    runtime->draining = false;
}

bool runtime_has_microtasks(Runtime *runtime) {
    return !runtime->stopped && JS_IsJobPending(runtime->engine);
}

static JSValue run_queued(JSContext *js, int argc G_GNUC_UNUSED, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    markers_start_microtask(runtime, JS_VALUE_GET_INT(argv[1]));
    JSValue result = JS_Call(js, argv[0], JS_UNDEFINED, 0, NULL);
    if (!JS_IsException(result))
        return result;
    JSValue error = runtime_take_exception(runtime);
    if (!runtime->stopped)
        runtime->host_type->uncaught(runtime, error);
    return error;
}

void runtime_queue_microtask(Runtime *runtime, JSValueConst function, int job) {
    JSValueConst arguments[] = {function, JS_NewInt32(runtime->js, job)};
    JS_EnqueueJob(runtime->js, run_queued, G_N_ELEMENTS(arguments), arguments);
}

static NATIVE_FUNCTION(queue_microtask) {
    Runtime *runtime = runtime_of(js);
    if (!runtime->host_type->check_callback(js, "queueMicrotask", argv[0]))
        return JS_EXCEPTION;
    int job = recorder_job(runtime, JOB_MICROTASK, "queueMicrotask", argv[0]);
    runtime_queue_microtask(runtime, argv[0], job);
    return JS_UNDEFINED;
}

JSValue microtasks_new_queue_function(Runtime *runtime) {
    return JS_NewCFunction(runtime->js, queue_microtask, "queueMicrotask", 1);
}
