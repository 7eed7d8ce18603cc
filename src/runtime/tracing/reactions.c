#include "runtime/tracing/reactions.h"

#include "runtime/console/inspect.h"
#include "runtime/quickjs/peek.h"
#include "runtime/tracing/markers.h"
#include "runtime/tracing/promise_table.h"
#include "runtime/tracing/promises.h"

static void adopt(Runtime *runtime, int promise, JSValueConst thenable, JSValueConst then,
                  const char *how, Place place) {
    int adopted = promise_table_find(runtime, thenable, "", place.line);
    Event *event = recording_log(runtime, EVENT_ADOPT, promise, place);
    if (!event)
        return;
    event->by_call = g_str_equal(how, "resolve");
    RECORDED(runtime, promises, Promise, promise)->adopted = adopted;
    Job job = recording_blank_job(JOB_THENABLE, how);
    job.result = promise;
    if (adopted == NONE) {
        recording_describe_callback(runtime, &job, then);
        promise_table_watch(runtime, promise);
    }
    markers_herald_next(runtime, recording_add_job(runtime, job, place));
}

void reactions_resolve(Runtime *runtime, int promise, JSValueConst value, bool rejects,
                       const char *how, Place place) {
    if (!recording_is_on(runtime) || promise == NONE)
        return;
    JSContext *js = runtime->js;
    TrackedPromise *tracked = promise_table_at(runtime, promise);
    if (tracked->resolved) {
        recording_log(runtime, EVENT_SETTLE_IGNORED, promise, place);
        return;
    }
    tracked->resolved = true;
    JSValue then = rejects ? JS_UNDEFINED : peek_property(js, value, "then");
    if (JS_IsFunction(js, then)) // first, as it may turn out to be this very promise
        promise_table_find(runtime, value, "", place.line);
    bool is_cycle = JS_IsFunction(js, then) &&
                    JS_SameValue(js, value, promise_table_at(runtime, promise)->object);
    if (JS_IsUninitialized(then) || is_cycle) {
        promise_table_watch(runtime, promise);
    } else if (JS_IsFunction(js, then)) {
        adopt(runtime, promise, value, then, how, place);
    } else {
        Event *event = recording_log(runtime, EVENT_SETTLE, promise, place);
        if (event) {
            event->by_call = g_str_equal(how, "resolve");
            promise_table_settle(runtime, promise, value, rejects);
        }
    }
    JS_FreeValue(js, then);
}

// What a wrapped handler holds.
enum { HANDLER, JOB, RESOLVES_RESULT, HANDLER_DATA };

static JSValue run_handler(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                           int argc G_GNUC_UNUSED, JSValueConst *argv, int rejected,
                           JSValue *data) {
    Runtime *runtime = runtime_of(js);
    bool handles = JS_IsFunction(js, data[HANDLER]);
    int index = recording_is_on(runtime) ? JS_VALUE_GET_INT(data[JOB]) : NONE;
    if (rejected)
        runtime_inspect_error(runtime, argv[0]);
    if (index != NONE) {
        Job *job = RECORDED(runtime, jobs, Job, index);
        job->passes_through = !handles;
        if (rejected && g_str_equal(job->api, "then"))
            recording_describe_callback(runtime, job, data[HANDLER]);
        markers_start_microtask(runtime, index);
    }

    JSValue result =
        handles ? JS_Call(js, data[HANDLER], JS_UNDEFINED, 1, argv) : JS_DupValue(js, argv[0]);
    bool throws = handles ? JS_IsException(result) : rejected;
    if (JS_IsException(result))
        result = runtime_take_exception(runtime);

    if (index != NONE && JS_ToBool(js, data[RESOLVES_RESULT])) {
        const Job *job = RECORDED(runtime, jobs, Job, index);
        const char *how = g_str_equal(job->api, "finally") ? "finally" : "return";
        reactions_resolve(runtime, job->result, result, throws, how, (Place){NONE, job->line});
    }
    return throws ? JS_Throw(js, result) : result;
}

// With `job` NONE the wrappers only give errors V8's wording.
static JSValue add_reaction(Runtime *runtime, JSValueConst promise, JSValueConst handlers[2],
                            int job, bool resolves_result) {
    JSContext *js = runtime->js;
    JSValue wrapped[2];
    for (int rejected = 0; rejected < 2; rejected++) {
        JSValueConst data[HANDLER_DATA] = {handlers[rejected], JS_NewInt32(js, job),
                                           JS_NewBool(js, resolves_result)};
        bool needed = job != NONE || (rejected && JS_IsFunction(js, handlers[rejected]));
        wrapped[rejected] =
            needed ? JS_NewCFunctionData(js, run_handler, 1, rejected, HANDLER_DATA, data)
                   : JS_DupValue(js, handlers[rejected]);
    }
    JSValue derived = JS_Call(js, runtime->promises->then, promise, 2, wrapped);
    JS_FreeValue(js, wrapped[0]);
    JS_FreeValue(js, wrapped[1]);
    return derived;
}

// A job that has a result already feeds a combinator or an adoption; `then`'s own promise is
// unused.
static JSValue record_reaction(Runtime *runtime, Job job, JSValueConst promise,
                               JSValueConst handlers[2], Place place) {

    job.promise = promise_table_find(runtime, promise, "", place.line);
    bool resolves_result = job.result == NONE;
    if (resolves_result)
        job.result = promise_table_add(runtime, job.api, place.line);
    int index = recording_add_job(runtime, job, place);
    JSValue derived = add_reaction(runtime, promise, handlers, index, resolves_result);
    if (resolves_result)
        promise_table_bind(runtime, job.result, derived);
    return derived;
}

static Job new_reaction(Runtime *runtime, const char *api, JSValueConst handlers[2]) {
    Job job = recording_blank_job(JOB_REACTION, api);
    recording_describe_callback(runtime, &job, handlers[!JS_IsFunction(runtime->js, handlers[0])]);
    return job;
}

// Recognises the calls of `then` that the engine makes from a job: for adoption, and for finally.
static void recognise_engine_call(Runtime *runtime, Job *job, JSValueConst promise) {
    if (runtime->recording->job == NONE)
        return;
    Place place = recording_between_calls(runtime);
    const char *origin = RECORDED(runtime, jobs, Job, runtime->recording->job)->api;
    int waited_on = promise_table_find(runtime, promise, origin, place.line);
    const Job *running = RECORDED(runtime, jobs, Job, runtime->recording->job);
    if (running->kind == JOB_THENABLE &&
        RECORDED(runtime, promises, Promise, running->result)->adopted == waited_on) {
        job->kind = JOB_ADOPTION;
        job->api = running->api;
        job->result = running->result;
    } else if (running->kind == JOB_REACTION && g_str_equal(running->api, "finally")) {
        job->api = "finally";
    }
}

static void note_non_function(Runtime *runtime, Job *job, JSValueConst argument) {
    if (JS_IsFunction(runtime->js, argument))
        return;
    g_autofree char *preview = inspect_preview(runtime, argument);
    job->non_function = recording_string(runtime, preview);
}

JSValue reactions_then(JSContext *js, JSValueConst promise, int argc, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    if (!recording_is_on(runtime) || !quirks_is_promise(runtime->js, promise))
        return add_reaction(runtime, promise, argv, NONE, false);
    Job job = new_reaction(runtime, "then", argv);
    ThenCaller caller = runtime->promises->then_caller;
    // A combinator runs the program's iterators, whose own calls of `then` are not its doing.
    if (caller.api && (caller.result == NONE || job.body_line == 0)) {
        job.api = caller.api;
        job.result = caller.result;
        recording_describe_callback(runtime, &job, caller.callback);
        if (api_is(api_from_label(caller.api), APIS_LINK))
            note_non_function(runtime, &job, caller.callback);
        return record_reaction(runtime, job, promise, argv, caller.place);
    }
    Place place = recording_here(runtime);
    if (place.frame == NONE && job.body_line == 0)
        recognise_engine_call(runtime, &job, promise);
    bool handles_errors = JS_IsFunction(js, argv[1]);
    job.has_two_handlers = job.body_line && handles_errors && JS_IsFunction(js, argv[0]);
    // `then(null, onRejected)` leaves the first out on purpose.
    if (argc > 0 && !(handles_errors && (JS_IsNull(argv[0]) || JS_IsUndefined(argv[0]))))
        note_non_function(runtime, &job, argv[0]);
    return record_reaction(runtime, job, promise, argv, place);
}

JSValue promises_then(Runtime *runtime, const char *api, JSValueConst promise,
                      JSValueConst on_fulfilled, JSValueConst on_rejected) {
    JSValueConst handlers[] = {on_fulfilled, on_rejected};
    if (!recording_is_on(runtime) || !quirks_is_promise(runtime->js, promise))
        return add_reaction(runtime, promise, handlers, NONE, false);
    Job job = new_reaction(runtime, recording_string(runtime, api), handlers);
    return record_reaction(runtime, job, promise, handlers, recording_here(runtime));
}
