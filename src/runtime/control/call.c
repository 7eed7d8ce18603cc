#include "runtime/control/call.h"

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
