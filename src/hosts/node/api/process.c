#include "hosts/node/api/process.h"

JSValue process_queue_tick(JSContext *js, const char *api, int argc, JSValueConst *argv) {
    if (!node_check_callback(js, api, argv[0]))
        return JS_EXCEPTION;
    if (node_of(js)->is_exiting)
        return JS_UNDEFINED;
    int job = recorder_job(runtime_of(js), JOB_TICK, api, argv[0]);
    Call *tick = call_new(js, argv[0], argc - 1, argv + 1, job);
    if (!tick)
        return JS_EXCEPTION;
    g_queue_push_tail(&node_of(js)->ticks, tick);
    return JS_UNDEFINED;
}

static NATIVE_FUNCTION(next_tick) {
    return process_queue_tick(js, "process.nextTick", argc, argv);
}

static bool load(JSContext *js) {
    NodeState *node = node_of(js);
    JS_SetPrototype(js, node->process, JS_NULL);
    JSValue exports = library_export(js, LIBRARY("process"), NULL);
    JS_FreeValue(js, exports);
    return node->process_is_loaded = !JS_IsException(exports);
}

static int has_after_loading(JSContext *js, JSValueConst stub G_GNUC_UNUSED, JSAtom name) {
    return load(js) ? JS_HasProperty(js, node_of(js)->process, name) : -1;
}

static JSValue get_after_loading(JSContext *js, JSValueConst stub G_GNUC_UNUSED, JSAtom name,
                                 JSValueConst receiver G_GNUC_UNUSED) {
    return load(js) ? JS_GetProperty(js, node_of(js)->process, name) : JS_EXCEPTION;
}

static int set_after_loading(JSContext *js, JSValueConst stub G_GNUC_UNUSED, JSAtom name,
                             JSValueConst value, JSValueConst receiver G_GNUC_UNUSED,
                             int flags G_GNUC_UNUSED) {
    return load(js) ? JS_SetProperty(js, node_of(js)->process, name, JS_DupValue(js, value)) : -1;
}

JSValue process_get(JSContext *js) {
    static JSClassID stub_class;
    static JSClassExoticMethods loaders = {.has_property = has_after_loading,
                                           .get_property = get_after_loading,
                                           .set_property = set_after_loading};
    NodeState *node = node_of(js);
    if (JS_IsUndefined(node->process)) {
        JS_NewClass(JS_GetRuntime(js), JS_NewClassID(&stub_class),
                    &(JSClassDef){.class_name = "process", .exotic = &loaders});
        JSValue stub = JS_NewObjectProtoClass(js, JS_NULL, stub_class);
        node->process = JS_NewObjectProto(js, stub);
        JS_FreeValue(js, stub);
        JS_DefinePropertyValueStr(js, node->process, "nextTick",
                                  JS_NewCFunction(js, next_tick, "nextTick", 1), JS_PROP_C_W_E);
    }
    return JS_DupValue(js, node->process);
}

// Calls an export of js/process.js with an event's name and up to two arguments.
static JSValue call_with_event(JSContext *js, const char *function, const char *event, int argc,
                               JSValueConst *argv) {
    JSValue arguments[3] = {JS_NewString(js, event)};
    for (int i = 0; i < argc; i++)
        arguments[i + 1] = argv[i];
    JSValue result = library_call(js, LIBRARY("process"), function, argc + 1, arguments);
    JS_FreeValue(js, arguments[0]);
    return result;
}

bool process_has_listener(JSContext *js, const char *event) {
    return node_of(js)->process_is_loaded &&
           JS_ToBool(js, call_with_event(js, "hasListener", event, 0, NULL)) > 0;
}

bool process_emit(JSContext *js, const char *event, int argc, JSValueConst *argv) {
    return !process_has_listener(js, event) ||
           !JS_IsException(call_with_event(js, "emitAsJob", event, argc, argv));
}

bool process_emit_exit(JSContext *js, int code) {
    if (node_of(js)->is_exiting)
        return true;
    node_of(js)->is_exiting = true;
    return process_emit(js, "exit", 1, (JSValue[]){JS_NewInt32(js, code)});
}

int process_exit_code(JSContext *js, int otherwise) {
    int code = otherwise;
    if (node_of(js)->process_is_loaded && !runtime_stopped(runtime_of(js))) {
        JSValue value = JS_GetPropertyStr(js, node_of(js)->process, "exitCode");
        if (JS_IsNumber(value))
            JS_ToInt32(js, &code, value);
        JS_FreeValue(js, value);
    }
    return code;
}

void process_set_exit_code(JSContext *js, int code) {
    if (node_of(js)->process_is_loaded)
        JS_SetPropertyStr(js, node_of(js)->process, "exitCode", JS_NewInt32(js, code));
}

JSValue process_end(JSContext *js, int code, bool crashed) {
    Runtime *runtime = runtime_of(js);
    if (node_of(js)->process_is_loaded && !runtime_stopped(runtime))
        JS_FreeValue(js, library_call(js, LIBRARY("process"), "flush", 0, NULL));
    return crashed ? runtime_crash(runtime, code & 0xff) : runtime_exit(runtime, code & 0xff);
}
