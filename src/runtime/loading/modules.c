// Gives `import` the host's built-in modules, and the puzzle's other files.
#include "runtime/internal.h"
#include "runtime/loading/bundled.h"
#include "runtime/loading/libraries.h"
#include "runtime/quickjs/peek.h"
#include "runtime/quickjs/stack.h"

// Calls `visit` for the default export, and for each other one that the puzzle may name: reading
// the rest would load lazy members and trip those that are refused.
static int each_export(Runtime *runtime, JSModuleDef *module, JSValueConst exports,
                       int (*visit)(JSContext *, JSModuleDef *, JSValueConst, const char *)) {
    JSContext *js = runtime->js;
    JSPropertyEnum *names;
    uint32_t count;
    if (JS_GetOwnPropertyNames(js, &names, &count, exports, JS_GPN_STRING_MASK) < 0)
        return -1;
    int result = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *name = JS_AtomToCString(js, names[i].atom);
        if (result == 0 && name &&
            (g_str_equal(name, "default") || runtime_may_name(runtime, name)))
            result = visit(js, module, exports, name);
        JS_FreeCString(js, name);
    }
    peek_free_names(js, names, count);
    return result;
}

static int declare(JSContext *js, JSModuleDef *module, JSValueConst exports G_GNUC_UNUSED,
                   const char *name) {
    return JS_AddModuleExport(js, module, name);
}

static int bind(JSContext *js, JSModuleDef *module, JSValueConst exports, const char *name) {
    JSValue value = JS_GetPropertyStr(js, exports, name);
    return JS_IsException(value) ? -1 : JS_SetModuleExport(js, module, name, value);
}

static int initialise(JSContext *js, JSModuleDef *module) {
    Runtime *runtime = runtime_of(js);
    void *exports = g_hash_table_lookup(runtime->module_exports, module);
    return each_export(runtime, module, JS_MKPTR(JS_TAG_OBJECT, exports), bind);
}

static JSModuleDef *load(JSContext *js, const char *specifier, void *data) {
    Runtime *runtime = data;
    int file = stack_file_index(specifier);
    if (runtime->files && file > 0 && file < (int)runtime->files->len) {
        JSValue compiled = bundled_compile_module(runtime, file);
        return JS_IsException(compiled) ? NULL : JS_VALUE_GET_PTR(compiled);
    }
    JSValue exports = runtime->host_type->load_module(runtime, specifier);
    if (!JS_IsObject(exports))
        return NULL;
    JSModuleDef *module = JS_NewCModule(js, specifier, initialise);
    if (!module || each_export(runtime, module, exports, declare) < 0)
        return NULL;
    if (!runtime->module_exports)
        runtime->module_exports = g_hash_table_new(NULL, NULL);
    g_hash_table_insert(runtime->module_exports, module, JS_VALUE_GET_PTR(exports));
    return module;
}

// Hosts see specifiers as they are written. The engine knows a file by one name, whoever imports
// it.
static char *normalise(JSContext *js, const char *base, const char *specifier, void *data) {
    Runtime *runtime = data;
    int from = stack_file_index(base);
    int file =
        runtime->linking && from >= 0 ? bundled_resolve(runtime, from, specifier, LINK_STATIC) : -1;
    g_autofree char *name = file < 0 ? NULL : stack_file_name(file);
    if (runtime->linking && runtime->files) {
        if (!runtime->imports)
            runtime->imports = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(runtime->imports, g_strdup(base));
        g_ptr_array_add(runtime->imports, g_strdup(name ? name : specifier));
    }
    return js_strdup(js, name ? name : specifier);
}

void runtime_install_modules(Runtime *runtime) {
    JS_SetModuleLoaderFunc(runtime->engine, normalise, load, runtime);
}

static JSModuleDef *compiled_module(Runtime *runtime, int index) {
    return runtime->modules ? g_hash_table_lookup(runtime->modules, GINT_TO_POINTER(index)) : NULL;
}

static NATIVE_FUNCTION(link_sibling) {
    Runtime *runtime = runtime_of(js);
    int from = runtime->files ? (int)runtime->files->len - 1 : 0;
    while (from > 0 && bundle_file(runtime->files, from)->line > JS_VALUE_GET_INT(argv[0]))
        from--;
    const char *specifier = JS_ToCString(js, argv[1]);
    int file = specifier ? bundled_resolve(runtime, from, specifier, LINK_DYNAMIC) : -1;
    JS_FreeCString(js, specifier);
    // The first file is running already, and is no module unless it was compiled as one.
    if (file < 0 || (file == 0 && !compiled_module(runtime, file)))
        return JS_UNDEFINED;
    if (!compiled_module(runtime, file) && JS_IsException(bundled_compile_module(runtime, file)))
        return JS_EXCEPTION;
    g_autofree char *name = stack_file_name(file);
    return JS_NewString(js, name);
}

static NATIVE_FUNCTION(static_imports) {
    const GPtrArray *imports = runtime_of(js)->imports;
    JSValue list = JS_NewArray(js);
    for (guint i = 0; imports && i < imports->len; i++)
        JS_SetPropertyUint32(js, list, i, JS_NewString(js, imports->pdata[i]));
    return list;
}

static JSModuleDef *module_named(JSContext *js, JSValueConst value) {
    const char *name = JS_ToCString(js, value);
    JSModuleDef *module = compiled_module(runtime_of(js), stack_file_index(name));
    JS_FreeCString(js, name);
    return module;
}

static NATIVE_FUNCTION(evaluate_module) {
    return JS_EvalFunction(js, JS_DupValue(js, JS_MKPTR(JS_TAG_MODULE, module_named(js, argv[0]))));
}

static NATIVE_FUNCTION(module_namespace) {
    return JS_GetModuleNamespace(js, module_named(js, argv[0]));
}

void bundled_offer_natives(JSContext *js, JSValueConst native) {
    static const JSCFunctionListEntry NATIVES[] = {
        JS_CFUNC_DEF("linkSibling", 2, link_sibling),
        JS_CFUNC_DEF("staticImports", 0, static_imports),
        JS_CFUNC_DEF("evaluateModule", 1, evaluate_module),
        JS_CFUNC_DEF("moduleNamespace", 1, module_namespace),
    };
    JS_SetPropertyFunctionList(js, native, NATIVES, G_N_ELEMENTS(NATIVES));
}
