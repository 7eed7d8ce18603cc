#include "hosts/node/api/entry.h"

#include "hosts/node/api/commonjs.h"
#include "hosts/node/api/drain.h"
#include "hosts/node/api/internals.h"
#include "runtime/loading/bundled.h"
#include "runtime/quickjs/peek.h"

// Node's loader passes a module's failure up through this many microtasks before reporting it.
enum { LOADER_TICKS = 4 };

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
    internals_guard(runtime);
    recorder_start_job(
        runtime, recorder_job(runtime, JOB_SCRIPT, is_module ? "module" : "script", JS_UNDEFINED));
    JSValue value =
        runtime_evaluate(runtime, program->code, 1, is_module ? SOURCE_MODULE : SOURCE_COMMONJS);
    if (JS_IsException(value) || (!is_module && !commonjs_run_main(js, value)))
        drain_report_exception(js);
    else if (is_module)
        follow_module(js, value);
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
    const char *url = peek_string(js, meta, "url");
    g_autofree char *path = g_filename_from_uri(url, NULL, NULL);
    JS_FreeCString(js, url);
    g_autofree char *first = bundled_path(runtime_of(js), 0);
    g_autofree char *folder = g_path_get_dirname(path);
    JS_SetPropertyStr(js, meta, "dirname", JS_NewString(js, folder));
    JS_SetPropertyStr(js, meta, "filename", JS_NewString(js, path));
    JS_SetPropertyStr(js, meta, "main", JS_NewBool(js, g_str_equal(path, first)));
}
