#include "runtime/loading/globals.h"

#include "base/word_list.h"
#include "runtime/apis/clock.h"
#include "runtime/internal.h"
#include "runtime/tracing/async_hooks.h"
#include "runtime/v8/language.h"

enum { MOST_UNKNOWN_NAMES = 64 };

static JSValue load(Runtime *runtime, const char *name) {
    JSValue value = async_hooks_load(runtime, name);
    if (JS_IsUninitialized(value))
        value = language_load_global(runtime, name);
    if (JS_IsUninitialized(value))
        value = runtime->host_type->load_global(runtime, name);
    if (JS_IsUninitialized(value) && g_str_equal(name, "performance"))
        value = clock_new_performance(runtime);
    if (JS_IsUninitialized(value) && g_str_equal(name, "queueMicrotask"))
        value = microtasks_new_queue_function(runtime);
    return value;
}

// Whether the puzzle uses the name as a variable, with no `typeof` to see if it is there.
static bool relies_on(Runtime *runtime, const char *name) {
    bool used = false, tested = false;
    for (guint i = 0; i < runtime->sources->len; i++) {
        const char *code = g_array_index(runtime->sources, CompiledSource, i).code;
        g_autoptr(Survey) part = g_str_equal(code, runtime->program.code) ? NULL : survey_new(code);
        const Survey *survey = part ? part : runtime_survey(runtime);
        used |= g_hash_table_contains(survey->free_names, name);
        tested |= g_hash_table_contains(survey->tested_names, name);
    }
    return used && !tested;
}

static void miss(Runtime *runtime, const char *name) {
    GPtrArray *unknown = runtime->unknown_names;
    if (g_ptr_array_find_with_equal_func(unknown, name, g_str_equal, NULL))
        return;
    if (word_list_has(runtime->host_type->real_globals, name)) {
        if (!word_list_has(COMMONJS_NAMES, name))
            runtime_refuse(runtime, "The simulator does not have `%s`.", name);
        else if (relies_on(runtime, name))
            runtime_refuse(runtime, "`%s` exists in CommonJS, but this code runs as a module.",
                           name);
    } else if (word_list_has(runtime->discoveries->other_host->real_globals, name) &&
               relies_on(runtime, name)) {
        runtime_refuse(runtime, "`%s` %s", name, runtime->host_type->wrong_host_advice);
    }
    if (unknown->len < MOST_UNKNOWN_NAMES && runtime_mentions(runtime, name))
        g_ptr_array_add(unknown, g_strdup(name));
}

static int on_missing(JSContext *js, JSPropertyDescriptor *descriptor,
                      JSValueConst object G_GNUC_UNUSED, JSAtom atom) {
    Runtime *runtime = runtime_of(js);
    JSValue key = JS_AtomToValue(js, atom);
    const char *name = JS_IsString(key) ? JS_ToCString(js, key) : NULL;
    JS_FreeValue(js, key);
    if (!name)
        return false;
    JSValue value = runtime->stopped ? JS_UNINITIALIZED : load(runtime, name);
    if (JS_IsUninitialized(value) && !runtime->stopped)
        miss(runtime, name);
    JS_FreeCString(js, name);
    if (runtime->stopped) {
        JS_Throw(js, JS_NULL);
        return -1;
    }
    if (JS_IsException(value))
        return -1;
    if (JS_IsUninitialized(value))
        return false;
    int flags = JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE;
    if (descriptor)
        *descriptor =
            (JSPropertyDescriptor){flags, JS_DupValue(js, value), JS_UNDEFINED, JS_UNDEFINED};
    JS_DefinePropertyValue(js, runtime->global, atom, value, flags);
    return true;
}

void globals_install(Runtime *runtime) {
    static JSClassExoticMethods methods = {.get_own_property = on_missing};
    quirks_catch_globals(runtime->js, runtime->global, &methods);
}

void globals_report_undefined(Runtime *runtime) {
    JSContext *js = runtime->js;
    Outcome *outcome = runtime->discoveries->outcome;
    for (guint i = 0; i < runtime->unknown_names->len && !outcome->undefined_name; i++) {
        const char *name = runtime->unknown_names->pdata[i];
        JSAtom atom = JS_NewAtom(js, name);
        if (JS_GetOwnProperty(js, NULL, runtime->global, atom) == 0 && relies_on(runtime, name))
            outcome->undefined_name = g_strdup(name);
        JS_FreeAtom(js, atom);
    }
}
