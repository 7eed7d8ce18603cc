#include "hosts/browser/api/scripting.h"

#include "hosts/browser/api/rejections.h"
#include "runtime/tracing/recorder.h"

void scripting_report(JSContext *js, JSValueConst error) {
    Tab *tab = tab_of(js);
    bool unhandled = true;
    // An error in an error listener is not reported to the listeners again.
    if (tab->has_window && !tab->reporting_error) {
        tab->reporting_error = true;
        JSValue proceeds = tab_call_library(js, "window", "announceError", 1, &error);
        tab->reporting_error = false;
        unhandled = !JS_IsBool(proceeds) || JS_ToBool(js, proceeds);
    }
    if (unhandled)
        runtime_uncaught(runtime_of(js), error);
}

void scripting_report_thrown(JSContext *js, JSValue result) {
    if (JS_IsException(result)) {
        result = runtime_take_exception(runtime_of(js));
        if (!runtime_stopped(runtime_of(js)))
            scripting_report(js, result);
    }
    JS_FreeValue(js, result);
}

// For a report that comes after the microtasks, when the job that threw has ended.
static void start_error_job(Runtime *runtime) {
    recorder_start_job(runtime, recorder_job(runtime, JOB_EVENT, "error", JS_UNDEFINED));
}

// QuickJS rejects a failed module's promise, and sometimes an inner one too. A browser reports
// an error instead.
static void report_failed_modules(JSContext *js) {
    GArray *modules = tab_of(js)->modules;
    for (guint i = modules ? modules->len : 0; i-- > 0;) {
        JSValue promise = g_array_index(modules, JSValue, i);
        if (JS_PromiseState(js, promise) != JS_PROMISE_REJECTED)
            continue;
        g_array_remove_index(modules, i);
        JSValue error = JS_PromiseResult(js, promise);
        rejections_forget_reason(js, error);
        start_error_job(runtime_of(js));
        scripting_report(js, error);
        JS_FreeValue(js, error);
    }
}

void scripting_checkpoint(JSContext *js) {
    Runtime *runtime = runtime_of(js);
    Tab *tab = tab_of(js);
    if (tab->in_checkpoint)
        return;
    tab->in_checkpoint = true;
    do {
        runtime_drain_microtasks(runtime);
        report_failed_modules(js);
    } while (runtime_has_microtasks(runtime));
    tab->in_checkpoint = false;
    rejections_notify(js);
}

void scripting_run_script(JSContext *js, const char *code, int first_line, bool is_module) {
    Tab *tab = tab_of(js);
    JSValue result = runtime_evaluate(runtime_of(js), code, first_line,
                                      is_module ? SOURCE_MODULE : SOURCE_SCRIPT);
    if (is_module && !JS_IsException(result)) {
        if (!tab->modules)
            tab->modules = g_array_new(false, false, sizeof(JSValue));
        g_array_append_val(tab->modules, result);
    } else {
        scripting_report_thrown(js, result);
    }
}

void scripting_run_script_job(JSContext *js, const char *code, int first_line, bool is_module) {
    Runtime *runtime = runtime_of(js);
    const char *api = is_module ? "module" : "script";
    recorder_start_job(runtime, recorder_job(runtime, JOB_SCRIPT, api, JS_UNDEFINED));
    scripting_run_script(js, code, first_line, is_module);
    scripting_checkpoint(js);
}

// Web IDL runs a failed callback's microtasks before it reports the error; browsers report first.
static bool runs_microtasks_first(Runtime *runtime) {
    return runtime_has_microtasks(runtime) && tab_of(runtime_js(runtime))->has_window &&
           JS_ToBool(runtime_js(runtime),
                     tab_call_library(runtime_js(runtime), "window", "hearsErrors", 0, NULL)) &&
           runtime_dialect(runtime, DIALECT_MICROTASKS_BEFORE_ERROR);
}

void scripting_run_callback(JSContext *js, JSValueConst function, int argc, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    JSValue global = JS_GetGlobalObject(js);
    JSValue result = JS_Call(js, function, global, argc, argv);
    if (JS_IsException(result)) {
        result = runtime_take_exception(runtime);
        if (runs_microtasks_first(runtime)) {
            scripting_checkpoint(js);
            start_error_job(runtime);
        }
        if (!runtime_stopped(runtime))
            scripting_report(js, result);
    }
    JS_FreeValue(js, result);
    JS_FreeValue(js, global);
}

void scripting_run_call(JSContext *js, const Call *call) {
    int argc = call->argc;
    JSValue function = JS_DupValue(js, call->function);
    JSValue *argv = g_new(JSValue, argc);
    for (int i = 0; i < argc; i++)
        argv[i] = JS_DupValue(js, call->argv[i]);
    recorder_start_job(runtime_of(js), call->job);
    scripting_run_callback(js, function, argc, argv);
    for (int i = 0; i < argc; i++)
        JS_FreeValue(js, argv[i]);
    g_free(argv);
    JS_FreeValue(js, function);
}
