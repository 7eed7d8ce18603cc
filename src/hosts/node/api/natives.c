#include "hosts/node/api/state.h"

#include "hosts/node/api/drain.h"
#include "hosts/node/api/process.h"
#include "hosts/node/api/timers.h"
#include "runtime/loading/bundled.h"

static int to_int(JSContext *js, JSValueConst value) {
    int number = 0;
    JS_ToInt32(js, &number, value);
    return number;
}

static NATIVE_FUNCTION(tick) {
    const char *api = JS_ToCString(js, argv[0]);
    JSValue result = api ? process_queue_tick(js, api, argc - 1, argv + 1) : JS_EXCEPTION;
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
static NATIVE_FUNCTION(refuse_missing) {
    const char *owner = JS_ToCString(js, argv[1]), *list = JS_ToCString(js, argv[2]);
    const char *rest = owner && list ? list : "";
    const Survey *survey = runtime_survey(runtime_of(js));
    for (ListedWord word; word_list_next(&rest, &word);) {
        if (!survey->computes_names && !survey_has_word(survey, word))
            continue;
        g_autofree char *name = g_strndup(word.text, word.length);
        JSAtom key = JS_NewAtom(js, name);
        if (JS_HasProperty(js, argv[0], key) == 0)
            runtime_refuse_members(runtime_of(js), argv[0], owner, name);
        JS_FreeAtom(js, key);
    }
    JS_FreeCString(js, owner);
    JS_FreeCString(js, list);
    return JS_UNDEFINED;
}

static NATIVE_FUNCTION(machine_number) {
    return JS_NewInt32(js, runtime_machine_number(runtime_of(js), to_int(js, argv[0])));
}

static NATIVE_FUNCTION(get_process) {
    return process_get(js);
}

static NATIVE_FUNCTION(begin_exit) {
    bool was_exiting = node_of(js)->is_exiting;
    node_of(js)->is_exiting = true;
    return JS_NewBool(js, !was_exiting);
}

static NATIVE_FUNCTION(exit_now) {
    return process_end(js, to_int(js, argv[0]), false);
}

static NATIVE_FUNCTION(forget_rejections) {
    drain_forget_rejections(js, argv[0]);
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry functions[] = {
    JS_CFUNC_DEF("forgetRejections", 1, forget_rejections),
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
    JS_CFUNC_DEF("machineNumber", 1, machine_number),
    JS_CFUNC_DEF("process", 0, get_process),
    JS_CFUNC_DEF("beginExit", 0, begin_exit),
    JS_CFUNC_DEF("exit", 1, exit_now),
};

void node_offer_natives(JSContext *js, JSValueConst native) {
    JS_SetPropertyFunctionList(js, native, functions, G_N_ELEMENTS(functions));
    bundled_offer_natives(js, native);
    JS_SetPropertyStr(js, native, "timers", JS_DupValue(js, node_timers_functions(js)));
}
