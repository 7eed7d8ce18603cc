#include "runtime/v8/language.h"

#include "runtime/internal.h"
#include "runtime/loading/libraries.h"
#include "runtime/quickjs/messages.h"
#include "syntax/rewrite/edits.h"

// The names by which a program can reach something that js/builtins.js changes.
static const char RARE_WORDS[] =
    "fromAsync captureStackTrace prepareStackTrace stackTraceLimit toLocaleString "
    "toLocaleDateString toLocaleTimeString localeCompare WeakRef FinalizationRegistry Atomics "
    "InternalError RegExp rawJSON isRawJSON "
    "getOrInsert getOrInsertComputed sumPrecise dispose asyncDispose try sort toSorted caller";

// The wrappers hold the engine's own function as data[0].

static JSValue function_to_string(JSContext *js, JSValueConst function, int argc G_GNUC_UNUSED,
                                  JSValueConst *argv G_GNUC_UNUSED, int magic G_GNUC_UNUSED,
                                  JSValue *data) {
    JSValue compiled = JS_Call(js, data[0], function, 0, NULL);
    const char *text = JS_IsException(compiled) ? NULL : JS_ToCString(js, compiled);
    JS_FreeValue(js, compiled);
    if (!text)
        return JS_EXCEPTION;
    g_autofree char *stripped = edits_strip(text);
    JS_FreeCString(js, text);
    g_autoptr(GString) source = g_string_new(stripped);
    g_string_replace(source, MESSAGE_NATIVE_BODY, "{ [native code] }", 1);
    return JS_NewStringLen(js, source->str, source->len);
}

// V8's messages quote the input, so js/json-errors.js must see the arguments of a failed call.
static JSValue call_json(JSContext *js, JSValueConst json, int argc, JSValueConst *argv,
                         int is_parse, JSValue *data) {
    Runtime *runtime = runtime_of(js);
    JSValue result = JS_Call(js, data[0], json, argc, argv);
    if (!JS_IsException(result) || runtime->stopped)
        return result;
    JSValue arguments[] = {JS_GetException(js), argv[0]};
    JSValue error = library_call(js, RUNTIME_LIBRARY("json-errors"),
                                 is_parse ? "ofParse" : "ofStringify", 2, arguments);
    JS_FreeValue(js, arguments[0]);
    return JS_IsException(error) ? error : JS_Throw(js, error);
}

static void wrap(JSContext *js, JSValueConst owner, const char *name, JSCFunctionData *wrapper,
                 int length, int magic) {
    JSValue original = JS_GetPropertyStr(js, owner, name);
    JSValue function = JS_NewCFunctionData(js, wrapper, length, magic, 1, &original);
    JS_DefinePropertyValueStr(js, function, "name", JS_NewString(js, name), JS_PROP_CONFIGURABLE);
    JS_SetPropertyStr(js, owner, name, function);
    JS_FreeValue(js, original);
}

void builtins_install(Runtime *runtime) {
    JSContext *js = runtime->js;
    JSValue function_prototype = JS_GetPrototype(js, runtime->error_constructor);
    wrap(js, function_prototype, "toString", function_to_string, 0, 0);
    JS_FreeValue(js, function_prototype);
    if (runtime_mentions(runtime, "JSON json")) {
        JSValue json = JS_GetPropertyStr(js, runtime->global, "JSON");
        wrap(js, json, "parse", call_json, 2, true);
        wrap(js, json, "stringify", call_json, 3, false);
        JS_FreeValue(js, json);
    }
    if (quirks_is_old(js, runtime->global) || runtime_may_name(runtime, RARE_WORDS))
        JS_FreeValue(js, library_export(js, RUNTIME_LIBRARY("builtins"), NULL));
}
