#include "hosts/node/api/natives.h"

#include "hosts/node/api/drain.h"
#include "hosts/node/api/process.h"
#include "hosts/node/api/timers.h"
#include "runtime/console/console.h"
#include "runtime/web.h"

#include <string.h>

#define NATIVE(name)                                                                               \
    static JSValue name(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc G_GNUC_UNUSED,    \
                        JSValueConst *argv G_GNUC_UNUSED)

static int to_int(JSContext *js, JSValueConst value) {
    int number = 0;
    JS_ToInt32(js, &number, value);
    return number;
}

NATIVE(tick) {
    const char *api = JS_ToCString(js, argv[0]);
    JSValue result = api ? drain_queue_tick(js, api, argc - 1, argv + 1) : JS_EXCEPTION;
    JS_FreeCString(js, api);
    return result;
}

static JSValue request(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc G_GNUC_UNUSED,
                       JSValueConst *argv, int kind) {
    GPtrArray *requests = node_of(js)->requests;
    int size = to_int(js, argv[1]);
    Call *call = call_new(js, argv[2], 0, NULL, to_int(js, argv[0]));
    if (!call)
        return JS_EXCEPTION;
    runtime_effect(runtime_of(js), kind, (int)requests->len, size, size);
    g_ptr_array_add(requests, call);
    return JS_NewUint32(js, requests->len - 1);
}

static JSValue effect(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc G_GNUC_UNUSED,
                      JSValueConst *argv, int kind) {
    runtime_effect(runtime_of(js), kind, to_int(js, argv[0]), JS_ToBool(js, argv[1]), 0);
    return JS_UNDEFINED;
}

// A module has up to a hundred members, of which a puzzle names few; so this is not left to
// JavaScript.
NATIVE(refuse_missing) {
    const char *owner = JS_ToCString(js, argv[1]), *list = JS_ToCString(js, argv[2]);
    g_autofree char *names = g_strdup(owner ? list : NULL);
    for (char *rest = names, *name; (name = strsep(&rest, " "));) {
        if (!runtime_mentions(runtime_of(js), name))
            continue;
        JSAtom key = JS_NewAtom(js, name);
        if (JS_HasProperty(js, argv[0], key) == 0)
            runtime_refuse_members(runtime_of(js), argv[0], owner, name);
        JS_FreeAtom(js, key);
    }
    JS_FreeCString(js, owner);
    JS_FreeCString(js, list);
    return JS_UNDEFINED;
}

NATIVE(get_process) {
    return process_get(js);
}

NATIVE(begin_exit) {
    bool was_exiting = node_of(js)->is_exiting;
    node_of(js)->is_exiting = true;
    return JS_NewBool(js, !was_exiting);
}

NATIVE(exit_now) {
    return process_end(js, to_int(js, argv[0]), false);
}

NATIVE(source) {
    return JS_NewString(js, node_of(js)->program->code);
}

static const JSCFunctionListEntry functions[] = {
    JS_CFUNC_DEF("tick", 2, tick),
    JS_CFUNC_MAGIC_DEF("fileRequest", 3, request, EFFECT_FILE_REQUEST),
    JS_CFUNC_MAGIC_DEF("workRequest", 3, request, EFFECT_WORK_REQUEST),
    JS_CFUNC_MAGIC_DEF("networkRequest", 3, request, EFFECT_NETWORK_REQUEST),
    JS_CFUNC_MAGIC_DEF("cancelRequest", 2, effect, EFFECT_REQUEST_CANCEL),
    JS_CFUNC_MAGIC_DEF("setPoolSize", 2, effect, EFFECT_POOL_SIZE),
    JS_CFUNC_MAGIC_DEF("coldCall", 2, effect, EFFECT_COLD_CALL),
    JS_CFUNC_MAGIC_DEF("openPort", 2, effect, EFFECT_PORT_OPEN),
    JS_CFUNC_MAGIC_DEF("postToPort", 2, effect, EFFECT_PORT_POST),
    JS_CFUNC_MAGIC_DEF("listenOnPort", 2, effect, EFFECT_PORT_LISTEN),
    JS_CFUNC_MAGIC_DEF("refPort", 2, effect, EFFECT_PORT_REF),
    JS_CFUNC_MAGIC_DEF("closePort", 2, effect, EFFECT_PORT_CLOSE),
    JS_CFUNC_MAGIC_DEF("hangUpPort", 2, effect, EFFECT_PORT_HANG_UP),
    JS_CFUNC_DEF("refuseMissing", 3, refuse_missing),
    JS_CFUNC_DEF("process", 0, get_process),
    JS_CFUNC_DEF("beginExit", 0, begin_exit),
    JS_CFUNC_DEF("exit", 1, exit_now),
    JS_CFUNC_DEF("source", 0, source),
};

void natives_install(JSContext *js) {
    if (node_of(js)->has_natives)
        return;
    node_of(js)->has_natives = true;
    JSValueConst natives = runtime_natives(runtime_of(js));
    JS_SetPropertyFunctionList(js, natives, functions, G_N_ELEMENTS(functions));
    JS_SetPropertyStr(js, natives, "timers", JS_DupValue(js, timers_functions(js)));
    console_install_natives(runtime_of(js));
    web_install_natives(runtime_of(js));
}
