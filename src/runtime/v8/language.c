#include "runtime/v8/language.h"

#include "base/word_list.h"
#include "runtime/console/inspect.h"
#include "runtime/loading/libraries.h"
#include "runtime/tracing/async_hooks.h"
#include "runtime/tracing/promise_methods.h"
#include "runtime/tracing/promise_table.h"
#include "runtime/tracing/promises.h"
#include "runtime/v8/skipping.h"
#include "runtime/v8/sorting.h"
#include "syntax/parse/tokens.h"

// What V8 has, and some or all versions of QuickJS lack.
static const char MISSING_GLOBALS[] = "Intl WebAssembly DisposableStack AsyncDisposableStack "
                                      "SuppressedError Iterator Float16Array";

static NATIVE_FUNCTION(hook_identity) {
    meter_forget_call();
    return JS_DupValue(js, argv[0]);
}

static NATIVE_FUNCTION(hook_error) {
    meter_forget_call();
    runtime_inspect_error(runtime_of(js), argv[0]);
    return JS_DupValue(js, argv[0]);
}

static NATIVE_FUNCTION(hook_unpack) {
    meter_forget_call();
    if (JS_IsUndefined(argv[0]) || JS_IsNull(argv[0]))
        return JS_ThrowTypeError(js, "cannot unpack %s", JS_IsNull(argv[0]) ? "null" : "undefined");
    return JS_DupValue(js, argv[0]);
}

static NATIVE_FUNCTION(hook_keys) {
    meter_forget_call();
    if (inspect_lacks_internals(js, argv[0]))
        return runtime_refuse(runtime_of(js),
                              "Going through the keys of one of the host's own "
                              "objects shows its internals, which are not simulated.");
    return JS_DupValue(js, argv[0]);
}

static NATIVE_FUNCTION(hook_refuse) {
    const char *what = JS_ToCString(js, argv[0]);
    if (what)
        runtime_refuse(runtime_of(js), "The simulator cannot run %s.", what);
    JS_FreeCString(js, what);
    return JS_EXCEPTION;
}

// Code that has not been rewritten would get the engine's own ticks and error messages.
static NATIVE_FUNCTION(hook_code) {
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

static NATIVE_FUNCTION(native_suspend) {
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

static NATIVE_FUNCTION(native_when_settled) {
    const PromiseTable *engine = runtime_of(js)->promises;
    JSValue promise = JS_Call(js, engine->resolve, engine->constructor, 1, argv);
    if (JS_IsException(promise))
        return promise;
    JSValue derived = JS_Call(js, engine->then, promise, 2, argv + 1);
    JS_FreeValue(js, promise);
    return derived;
}

static NATIVE_FUNCTION(native_react) {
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
    JS_CFUNC_DEF("sort", 2, sorting_sort),
};

static const struct {
    const char *name;
    JSCFunction *function;
} NATIVE_HOOKS[] = {
    {"__ld_error", hook_error},         {"__ld_unpack", hook_unpack},
    {"__ld_keys", hook_keys},           {"__ld_refuse", hook_refuse},
    {"__ld_code", hook_code},           {"__ld_skip", skipping_skip},
    {"__ld_skipped", skipping_account}, {"__ld_spin", skipping_spin},
    {"__ld_resume", hook_identity},
};

static const struct {
    const char *path;
    const char *names;
} LIBRARY_HOOKS[] = {
    {"src/runtime/js/async-iteration.js", "__ld_for_await"},
    {"src/runtime/js/async-generator.js",
     "__ld_generators __ld_generator __ld_super __ld_emit __ld_delegate"},
};

JSValue language_load_global(Runtime *runtime, const char *name) {
    if (word_list_has(MISSING_GLOBALS, name))
        return runtime_refuse(runtime, "The simulator does not have `%s`.", name);
    if (!g_str_has_prefix(name, "__ld_"))
        return JS_UNINITIALIZED;
    for (size_t i = 0; i < G_N_ELEMENTS(NATIVE_HOOKS); i++)
        if (g_str_equal(name, NATIVE_HOOKS[i].name))
            return JS_NewCFunction(runtime->js, NATIVE_HOOKS[i].function, name, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(LIBRARY_HOOKS); i++)
        if (word_list_has(LIBRARY_HOOKS[i].names, name))
            return library_export(runtime->js, LIBRARY_HOOKS[i].path, name);
    return JS_UNINITIALIZED;
}

void language_offer_natives(JSContext *js, JSValueConst native) {
    JS_SetPropertyFunctionList(js, native, NATIVES, G_N_ELEMENTS(NATIVES));
}
