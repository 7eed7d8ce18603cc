// The build has compiled each library to a function of (module, require, native).
#include "runtime/loading/libraries.h"

#include "base/assets.h"
#include "runtime/internal.h"

static JSValue require_library(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                               int argc G_GNUC_UNUSED, JSValueConst *argv, int index,
                               JSValue *data G_GNUC_UNUSED) {
    const char *relative = JS_ToCString(js, argv[0]);
    if (!relative)
        return JS_EXCEPTION;
    g_autofree char *joined = g_strconcat(embedded_libraries[index].path, "/../", relative, NULL);
    g_autofree char *rooted = g_canonicalize_filename(joined, "/");
    JS_FreeCString(js, relative);
    return library_export(js, rooted + 1, NULL);
}

// Registers the module before it runs, so that libraries may require each other.
static JSValue instantiate(Runtime *runtime, const Asset *asset) {
    JSContext *js = runtime->js;
    JSValue code =
        JS_ReadObject(js, (const uint8_t *)asset->data, asset->size, JS_READ_OBJ_BYTECODE);
    JSValue function = JS_IsException(code) ? code : JS_EvalFunction(js, code);
    if (JS_IsException(function))
        return function;
    JSValue module = JS_NewObject(js);
    JS_SetPropertyStr(js, module, "exports", JS_NewObject(js));
    JS_SetPropertyStr(js, runtime->libraries, asset->path, JS_DupValue(js, module));
    int index = (int)(asset - embedded_libraries);
    JSValue require = JS_NewCFunctionData(js, require_library, 1, index, 0, NULL);
    JSValueConst arguments[] = {module, require, runtime->native};
    JSValue result = JS_Call(js, function, JS_UNDEFINED, G_N_ELEMENTS(arguments), arguments);
    JS_FreeValue(js, require);
    JS_FreeValue(js, function);
    JS_FreeValue(js, JS_IsException(result) ? module : result);
    return JS_IsException(result) ? result : module;
}

JSValue library_export(JSContext *js, const char *path, const char *name) {
    Runtime *runtime = runtime_of(js);
    if (JS_IsUndefined(runtime->libraries)) {
        runtime->libraries = JS_NewObjectProto(js, JS_NULL);
        runtime->native = runtime->new_native(runtime);
    }
    JSValue module = JS_GetPropertyStr(js, runtime->libraries, path);
    if (JS_IsUndefined(module)) {
        const Asset *asset = assets_find(embedded_libraries, path);
        if (!asset)
            g_error("the library %s is not embedded", path);
        Meter before = meter_read(); // a host charges for its own loading
        module = instantiate(runtime, asset);
        meter_rewind(before);
    }
    if (JS_IsException(module))
        return module;
    JSValue exports = JS_GetPropertyStr(js, module, "exports");
    JS_FreeValue(js, module);
    if (!name)
        return exports;
    JSValue value = JS_GetPropertyStr(js, exports, name);
    JS_FreeValue(js, exports);
    return value;
}

JSValue library_call(JSContext *js, const char *path, const char *name, int argc,
                     JSValueConst *argv) {
    JSValue function = library_export(js, path, name);
    if (JS_IsException(function))
        return function;
    JSValue result = JS_Call(js, function, JS_UNDEFINED, argc, argv);
    JS_FreeValue(js, function);
    return result;
}

JSValue library_call_with_text(JSContext *js, const char *path, const char *name,
                               const char *text) {
    JSValue argument = JS_NewString(js, text);
    JSValue result = library_call(js, path, name, 1, &argument);
    JS_FreeValue(js, argument);
    return result;
}
