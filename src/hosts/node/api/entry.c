#include "hosts/node/api/entry.h"

#include "hosts/node/api/drain.h"

// Node's loader passes a module's failure up through this many microtasks before reporting it.
enum { LOADER_TICKS = 4 };

#define PUZZLE_FOLDER "/puzzle"

static NATIVE_FUNCTION(require) {
    return library_call(js, LIBRARY("modules"), "require", 1, argv);
}

static void run_commonjs(JSContext *js, JSValueConst body) {
    enum { EXPORTS, REQUIRE, MODULE, FILENAME, DIRNAME, COUNT };
    JSValue bindings[COUNT] = {
        JS_NewObject(js),
        JS_NewCFunction(js, require, "require", 1),
        JS_NewObject(js),
        JS_NewString(js, PUZZLE_FOLDER "/" PUZZLE_FILE),
        JS_NewString(js, PUZZLE_FOLDER),
    };
    JS_SetPropertyStr(js, bindings[MODULE], "id", JS_NewString(js, "."));
    JS_SetPropertyStr(js, bindings[MODULE], "exports", JS_DupValue(js, bindings[EXPORTS]));
    JS_SetPropertyStr(js, bindings[MODULE], "filename", JS_DupValue(js, bindings[FILENAME]));
    JS_SetPropertyStr(js, bindings[REQUIRE], "main", JS_DupValue(js, bindings[MODULE]));
    runtime_refuse_members(runtime_of(js), bindings[REQUIRE], "require",
                           "cache resolve extensions");
    runtime_refuse_members(runtime_of(js), bindings[MODULE], "module",
                           "_compile children isPreloading load loaded parent path paths require");
    if (runtime_mentions(runtime_of(js), "__filename"))
        runtime_mark_message(runtime_of(js), PUZZLE_FOLDER "/" PUZZLE_FILE);
    JSValue result = JS_Call(js, body, bindings[EXPORTS], COUNT, bindings);
    if (JS_IsException(result))
        drain_report_exception(js);
    JS_FreeValue(js, result);
    for (int i = 0; i < COUNT; i++)
        JS_FreeValue(js, bindings[i]);
}

static void pass_on_failure(JSContext *js, JSValueConst error, int ticks_left);

static JSValue on_loader_tick(JSContext *js, JSValueConst self G_GNUC_UNUSED,
                              int argc G_GNUC_UNUSED, JSValueConst *argv G_GNUC_UNUSED,
                              int ticks_left, JSValue *error) {
    if (ticks_left > 0)
        pass_on_failure(js, *error, ticks_left);
    else
        drain_report_uncaught(js, *error, true);
    return runtime_stopped(runtime_of(js)) ? JS_EXCEPTION : JS_UNDEFINED;
}

static void pass_on_failure(JSContext *js, JSValueConst error, int ticks_left) {
    Runtime *runtime = runtime_of(js);
    JSValue tick = JS_NewCFunctionData(js, on_loader_tick, 0, ticks_left - 1, 1, &error);
    runtime_queue_microtask(runtime, tick,
                            recorder_job(runtime, JOB_ENGINE, "module loader", JS_UNDEFINED));
    JS_FreeValue(js, tick);
}

// Node evaluates a module inside a microtask, so its promises come before its ticks.
static void follow_module(JSContext *js, JSValueConst promise) {
    node_of(js)->module_promise = JS_DupValue(js, promise);
    if (JS_PromiseState(js, promise) == JS_PROMISE_REJECTED) {
        JSValue error = JS_PromiseResult(js, promise);
        drain_forget_rejections(js, error);
        pass_on_failure(js, error, LOADER_TICKS);
        JS_FreeValue(js, error);
    }
    runtime_drain_microtasks(runtime_of(js));
}

void node_entry_run(JSContext *js) {
    Runtime *runtime = runtime_of(js);
    const Program *program = node_of(js)->program;
    bool is_module = program->form == FORM_MODULE;
    recorder_start_job(
        runtime, recorder_job(runtime, JOB_SCRIPT, is_module ? "module" : "script", JS_UNDEFINED));
    JSValue value =
        runtime_evaluate(runtime, program->code, 1, is_module ? SOURCE_MODULE : SOURCE_COMMONJS);
    if (JS_IsException(value))
        drain_report_exception(js);
    else if (is_module)
        follow_module(js, value);
    else
        run_commonjs(js, value);
    JS_FreeValue(js, value);
}

bool node_entry_claims_rejection(JSContext *js, JSValueConst promise, JSValueConst reason) {
    if (!JS_SameValue(js, promise, node_of(js)->module_promise))
        return false;
    pass_on_failure(js, reason, LOADER_TICKS);
    return true;
}

bool node_entry_awaits_for_ever(JSContext *js) {
    JSValueConst promise = node_of(js)->module_promise;
    return JS_IsObject(promise) && JS_PromiseState(js, promise) == JS_PROMISE_PENDING;
}

void node_entry_describe_module(JSContext *js, JSValueConst meta) {
    JS_SetPropertyStr(js, meta, "dirname", JS_NewString(js, PUZZLE_FOLDER));
    JS_SetPropertyStr(js, meta, "filename", JS_NewString(js, PUZZLE_FOLDER "/" PUZZLE_FILE));
    JS_SetPropertyStr(js, meta, "main", JS_TRUE);
}
