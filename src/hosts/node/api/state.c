#include "hosts/node/api/state.h"

#include "hosts/node/api/natives.h"

Call *call_new(JSContext *js, JSValueConst function, int argc, JSValueConst *argv, int job) {
    argc = MAX(argc, 0);
    // The engine's allocator counts it against the program's memory.
    Call *call = js_malloc(js, sizeof *call + argc * sizeof(JSValue));
    if (!call)
        return NULL;
    *call = (Call){JS_DupValue(js, function), job, argc};
    for (int i = 0; i < argc; i++)
        call->argv[i] = JS_DupValue(js, argv[i]);
    return call;
}

void call_free(JSContext *js, Call *call) {
    if (!call)
        return;
    JS_FreeValue(js, call->function);
    for (int i = 0; i < call->argc; i++)
        JS_FreeValue(js, call->argv[i]);
    js_free(js, call);
}

bool call_run(JSContext *js, const Call *call, JSValueConst this_value) {
    recorder_start_job(runtime_of(js), call->job);
    JSValue result = JS_Call(js, call->function, this_value, call->argc, (JSValue *)call->argv);
    JS_FreeValue(js, result);
    return !JS_IsException(result);
}

JSValue node_library(JSContext *js, const char *library, const char *name) {
    natives_install(js);
    g_autofree char *path = g_strconcat("src/hosts/node/js/", library, ".js", NULL);
    JSValue exports = runtime_library(runtime_of(js), path);
    if (!name || JS_IsException(exports))
        return exports;
    JSValue value = JS_GetPropertyStr(js, exports, name);
    JS_FreeValue(js, exports);
    return value;
}

JSValue node_call_library(JSContext *js, const char *library, const char *name, int argc,
                          JSValueConst *argv) {
    JSValue function = node_library(js, library, name);
    if (JS_IsException(function))
        return function;
    JSValue result = JS_Call(js, function, JS_UNDEFINED, argc, argv);
    JS_FreeValue(js, function);
    return result;
}

bool node_check_callback(JSContext *js, JSValueConst callback) {
    if (JS_IsFunction(js, callback))
        return true;
    JS_FreeValue(js, node_call_library(js, "errors", "checkFunction", 1, &callback));
    return false;
}
