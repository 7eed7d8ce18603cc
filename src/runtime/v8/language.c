#include "runtime/v8/language.h"

#include "base/word_list.h"
#include "runtime/tracing/async_hooks.h"
#include "runtime/tracing/promise_methods.h"
#include "runtime/tracing/promise_table.h"
#include "runtime/tracing/promises.h"
#include "runtime/v8/builtins.h"
#include "runtime/v8/rewording.h"
#include "runtime/v8/skipping.h"
#include "syntax/parse/tokens.h"

typedef struct {
    bool has_natives;
    Rewording *rewording; // NULL until the first error
} Language;

// What V8 has, and some or all versions of QuickJS lack.
static const char MISSING_GLOBALS[] = "Intl WebAssembly DisposableStack AsyncDisposableStack "
                                      "SuppressedError Iterator Float16Array";

// QuickJS pads argv to the length that each function below is declared with.

static JSValue hook_identity(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                             int argc G_GNUC_UNUSED, JSValueConst *argv) {
    return JS_DupValue(js, argv[0]);
}

static JSValue hook_error(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                          int argc G_GNUC_UNUSED, JSValueConst *argv) {
    runtime_inspect_error(runtime_of(js), argv[0]);
    return JS_DupValue(js, argv[0]);
}

static JSValue hook_unpack(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                           int argc G_GNUC_UNUSED, JSValueConst *argv) {
    if (JS_IsUndefined(argv[0]) || JS_IsNull(argv[0]))
        return JS_ThrowTypeError(js, "cannot unpack %s", JS_IsNull(argv[0]) ? "null" : "undefined");
    return JS_DupValue(js, argv[0]);
}

static JSValue hook_refuse(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                           int argc G_GNUC_UNUSED, JSValueConst *argv) {
    const char *what = JS_ToCString(js, argv[0]);
    if (what)
        runtime_refuse(runtime_of(js), "The simulator cannot run %s.", what);
    JS_FreeCString(js, what);
    return JS_EXCEPTION;
}

// Code that has not been rewritten would get the engine's own ticks and error messages.
static JSValue hook_code(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                         int argc G_GNUC_UNUSED, JSValueConst *argv) {
    const char *code = JS_IsString(argv[0]) ? JS_ToCString(js, argv[0]) : NULL;
    g_autoptr(Tokens) tokens = tokens_new(code ? code : "");
    bool is_plain = true;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++)
        is_plain &= token->kind != TOKEN_KEYWORD ||
                    !(token_is(code, token, "async") || token_is(code, token, "await") ||
                      token_is(code, token, "catch"));
    JS_FreeCString(js, code);
    if (!is_plain)
        return runtime_refuse(runtime_of(js), "The simulator cannot run `async`, `await` or `try` "
                                              "in code that is made by `eval` or `Function`.");
    return JS_DupValue(js, argv[0]);
}

// The natives of js/language.d.ts.

// The stack says little about a job that a library has just recorded, so the library tells.
static void correct_newest_job(Runtime *runtime, int line, JSValueConst name) {
    if (!recording_is_on(runtime) || line <= 0)
        return;
    Job *job = RECORDED(runtime, jobs, Job, runtime->recording->jobs->len - 1);
    job->line = line;
    const char *text = JS_IsString(name) ? JS_ToCString(runtime->js, name) : NULL;
    if (text) {
        job->name = recording_string(runtime, text);
        job->body_line = line;
    }
    JS_FreeCString(runtime->js, text);
}

static JSValue native_suspend(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                              int argc G_GNUC_UNUSED, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    const char *api = JS_ToCString(js, argv[0]);
    if (!api)
        return JS_EXCEPTION;
    int line = JS_VALUE_GET_INT(argv[2]);
    JSValue awaited = async_hooks_await(runtime, g_intern_string(api), argv[1], line, argv[3]);
    JS_FreeCString(js, api);
    if (!JS_IsException(awaited))
        correct_newest_job(runtime, line, argv[4]);
    return awaited;
}

static JSValue native_when_settled(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                                   int argc G_GNUC_UNUSED, JSValueConst *argv) {
    const PromiseTable *engine = runtime_of(js)->promises;
    JSValue promise = JS_Call(js, engine->resolve, engine->constructor, 1, argv);
    if (JS_IsException(promise))
        return promise;
    JSValue derived = JS_Call(js, engine->then, promise, 2, argv + 1);
    JS_FreeValue(js, promise);
    return derived;
}

static JSValue native_react(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                            int argc G_GNUC_UNUSED, JSValueConst *argv) {
    Runtime *runtime = runtime_of(js);
    const char *api = JS_ToCString(js, argv[0]);
    if (!api)
        return JS_EXCEPTION;
    int line = JS_VALUE_GET_INT(argv[1]);
    JSValue promise = promise_methods_resolve(runtime, runtime->promises->constructor, argv[2],
                                              "await", recording_on_line(runtime, line));
    JSValue derived =
        JS_IsException(promise) ? promise : promises_then(runtime, api, promise, argv[3], argv[4]);
    if (!JS_IsException(derived))
        correct_newest_job(runtime, line, JS_UNDEFINED);
    JS_FreeValue(js, promise);
    JS_FreeCString(js, api);
    return derived;
}

static const JSCFunctionListEntry NATIVES[] = {
    JS_CFUNC_DEF("suspend", 5, native_suspend),
    JS_CFUNC_DEF("whenSettled", 3, native_when_settled),
    JS_CFUNC_DEF("react", 5, native_react),
};

static const struct {
    const char *name;
    JSCFunction *function;
} NATIVE_HOOKS[] = {
    {"__ld_error", hook_error},   {"__ld_unpack", hook_unpack},
    {"__ld_refuse", hook_refuse}, {"__ld_code", hook_code},
    {"__ld_skip", skipping_skip}, {"__ld_skipped", skipping_account},
    {"__ld_spin", skipping_spin}, {"__ld_resume", hook_identity},
};

static const struct {
    const char *path;
    const char *names;
} LIBRARY_HOOKS[] = {
    {"src/runtime/js/async-iteration.js", "__ld_for_await"},
    {"src/runtime/js/async-generator.js",
     "__ld_generators __ld_generator __ld_super __ld_emit __ld_delegate"},
};

static JSValue load_library(Runtime *runtime, const char *path) {
    Language *language = runtime->language;
    if (!language->has_natives)
        JS_SetPropertyFunctionList(runtime->js, runtime_natives(runtime), NATIVES,
                                   G_N_ELEMENTS(NATIVES));
    language->has_natives = true;
    return runtime_library(runtime, path);
}

static JSValue load_library_hook(Runtime *runtime, const char *path, const char *name) {
    JSValue exports = load_library(runtime, path);
    if (JS_IsException(exports))
        return exports;
    JSValue hook = JS_GetPropertyStr(runtime->js, exports, name);
    JS_FreeValue(runtime->js, exports);
    return hook;
}

JSValue language_load_global(Runtime *runtime, const char *name) {
    if (word_list_has(MISSING_GLOBALS, name))
        return runtime_refuse(runtime, "The simulator does not have `%s`.", name);
    if (!g_str_has_prefix(name, "__ld_"))
        return JS_UNINITIALIZED;
    if (g_str_equal(name, "__ld_import") && runtime_host_id(runtime) == HOST_BROWSER)
        return JS_NewCFunction(runtime->js, hook_identity, name, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(NATIVE_HOOKS); i++)
        if (g_str_equal(name, NATIVE_HOOKS[i].name))
            return JS_NewCFunction(runtime->js, NATIVE_HOOKS[i].function, name, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(LIBRARY_HOOKS); i++)
        if (word_list_has(LIBRARY_HOOKS[i].names, name))
            return load_library_hook(runtime, LIBRARY_HOOKS[i].path, name);
    return JS_UNINITIALIZED;
}

void *language_install(Runtime *runtime) {
    Language *language = g_new0(Language, 1);
    runtime->language = language; // load_library needs it
    if (builtins_install(runtime))
        JS_FreeValue(runtime->js, load_library(runtime, "src/runtime/js/builtins.js"));
    return language;
}

void language_uninstall(Runtime *runtime G_GNUC_UNUSED, void *state) {
    Language *language = state;
    rewording_free(language->rewording);
    g_free(language);
}

void language_reword_error(Runtime *runtime, JSValueConst error) {
    Language *language = runtime->language;
    if (!JS_IsError(runtime->js, error))
        return;
    if (!language->rewording)
        language->rewording = rewording_new();
    rewording_apply(language->rewording, runtime, error);
}
