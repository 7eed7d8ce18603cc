#include "hosts/node/api/commonjs.h"

#include "runtime/loading/bundled.h"

static bool run_file(JSContext *js, JSValueConst body, int file, JSValue modules);

// `modules` is an array that has each file's `module`, from the moment that the file starts.
static JSValue require_file(JSContext *js, int file, JSValue modules) {
    JSValue module = JS_GetPropertyUint32(js, modules, file);
    if (JS_IsUndefined(module)) {
        JSValue body = bundled_commonjs_function(runtime_of(js), file);
        bool returned = !JS_IsException(body) && run_file(js, body, file, modules);
        JS_FreeValue(js, body);
        if (!returned) {
            JS_SetPropertyUint32(js, modules, file, JS_UNDEFINED); // Node runs it again next time
            return JS_EXCEPTION;
        }
        module = JS_GetPropertyUint32(js, modules, file);
    }
    JSValue exports = JS_GetPropertyStr(js, module, "exports");
    JS_FreeValue(js, module);
    return exports;
}

static JSValue require(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc G_GNUC_UNUSED,
                       JSValueConst *argv, int from, JSValue *modules) {
    const char *specifier = JS_IsString(argv[0]) ? JS_ToCString(js, argv[0]) : NULL;
    int file = specifier ? bundled_resolve(runtime_of(js), from, specifier, LINK_REQUIRE) : -1;
    JS_FreeCString(js, specifier);
    return file < 0 ? library_call(js, LIBRARY("modules"), "require", 1, argv)
                    : require_file(js, file, *modules);
}

static bool run_file(JSContext *js, JSValueConst body, int file, JSValue modules) {
    Runtime *runtime = runtime_of(js);
    g_autofree char *path = bundled_path(runtime, file);
    g_autofree char *folder = g_path_get_dirname(path);
    enum { EXPORTS, REQUIRE, MODULE, FILENAME, DIRNAME, COUNT };
    JSValue bindings[COUNT] = {
        JS_NewObject(js),         JS_NewCFunctionData(js, require, 1, file, 1, &modules),
        JS_NewObject(js),         JS_NewString(js, path),
        JS_NewString(js, folder),
    };
    JS_SetPropertyUint32(js, modules, file, JS_DupValue(js, bindings[MODULE]));
    JS_SetPropertyStr(js, bindings[MODULE], "id", JS_NewString(js, file ? path : "."));
    JS_SetPropertyStr(js, bindings[MODULE], "exports", JS_DupValue(js, bindings[EXPORTS]));
    JS_SetPropertyStr(js, bindings[MODULE], "filename", JS_DupValue(js, bindings[FILENAME]));
    JS_DefinePropertyValueStr(js, bindings[REQUIRE], "name", JS_NewString(js, "require"),
                              JS_PROP_CONFIGURABLE);
    JS_SetPropertyStr(js, bindings[REQUIRE], "main", JS_GetPropertyUint32(js, modules, 0));
    runtime_refuse_members(runtime, bindings[REQUIRE], "require", "cache resolve extensions");
    runtime_refuse_members(runtime, bindings[MODULE], "module",
                           "_compile children isPreloading load loaded parent path paths require");
    if (runtime_mentions(runtime, "__filename"))
        runtime_mark_message(runtime, path);
    JSValue result = JS_Call(js, body, bindings[EXPORTS], COUNT, bindings);
    bool returned = !JS_IsException(result);
    JS_FreeValue(js, result);
    for (int i = 0; i < COUNT; i++)
        JS_FreeValue(js, bindings[i]);
    return returned;
}

bool commonjs_run_main(JSContext *js, JSValueConst body) {
    JSValue modules = JS_NewObjectProto(js, JS_NULL);
    bool returned = run_file(js, body, 0, modules);
    JS_FreeValue(js, modules);
    return returned;
}
