// Loads the embedded JavaScript libraries, which the build has compiled to functions of
// (module, require, native).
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
    return runtime_library(runtime_of(js), rooted + 1);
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
    JSValueConst arguments[] = {module, require, runtime_natives(runtime)};
    JSValue result = JS_Call(js, function, JS_UNDEFINED, G_N_ELEMENTS(arguments), arguments);
    JS_FreeValue(js, require);
    JS_FreeValue(js, function);
    JS_FreeValue(js, JS_IsException(result) ? module : result);
    return JS_IsException(result) ? result : module;
}

JSValue runtime_library(Runtime *runtime, const char *path) {
    JSContext *js = runtime->js;
    if (JS_IsUndefined(runtime->libraries))
        runtime->libraries = JS_NewObjectProto(js, JS_NULL);
    JSValue module = JS_GetPropertyStr(js, runtime->libraries, path);
    if (JS_IsUndefined(module)) {
        const Asset *asset = assets_find(embedded_libraries, path);
        if (!asset)
            g_error("the library %s is not embedded", path);
        module = instantiate(runtime, asset);
    }
    if (JS_IsException(module))
        return module;
    JSValue exports = JS_GetPropertyStr(js, module, "exports");
    JS_FreeValue(js, module);
    return exports;
}
