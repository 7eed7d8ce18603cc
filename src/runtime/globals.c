#include "runtime/globals.h"

#include "base/word_list.h"
#include "runtime/clock.h"
#include "runtime/internal.h"
#include "runtime/tracing/async_hooks.h"
#include "runtime/tracing/microtasks.h"
#include "runtime/v8/language.h"
#include "syntax/facts/survey.h"

enum { MOST_UNKNOWN_NAMES = 64 };

// Node gives these to CommonJS code only, so a module is right to find them undefined.
static const char COMMONJS_NAMES[] = "require module exports __filename __dirname";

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
        g_autoptr(Survey) survey = survey_new(g_array_index(runtime->sources, Source, i).code);
        used |= g_hash_table_contains(survey->free_names, name);
        tested |= g_hash_table_contains(survey->tested_names, name);
    }
    return used && !tested;
}

static void miss(Runtime *runtime, const char *name) {
    Host host = runtime_host_id(runtime);
    GPtrArray *unknown = runtime->unknown_names;
    if (g_ptr_array_find_with_equal_func(unknown, name, g_str_equal, NULL))
        return;
    if (engine_host_has_global(runtime->host_type, name)) {
        if (!word_list_has(COMMONJS_NAMES, name))
            runtime_refuse(runtime, "The simulator does not have `%s`.", name);
        else if (relies_on(runtime, name))
            runtime_refuse(runtime, "`%s` exists in CommonJS, but this code runs as a module.",
                           name);
    } else if (engine_host_has_global(runtime->discoveries->other_host, name) &&
               relies_on(runtime, name)) {
        runtime_refuse(runtime,
                       host == HOST_NODE
                           ? "`%s` exists in browsers, but this code runs in Node.js. If it needs "
                             "nothing of Node's, use --host browser."
                           : "`%s` exists in Node.js, but this code runs in a browser. If it needs "
                             "nothing of the browser's, use --host node.",
                       name);
    }
    if (unknown->len < MOST_UNKNOWN_NAMES && runtime_mentions(runtime, name))
        g_ptr_array_add(unknown, g_strdup(name));
}

static int on_missing(JSContext *js, JSPropertyDescriptor *descriptor,
                      JSValueConst object G_GNUC_UNUSED, JSAtom atom) {
    Runtime *runtime = runtime_of(js);
    JSValue key = JS_AtomToValue(js, atom);
    const char *name = JS_IsString(key) && runtime->host ? JS_ToCString(js, key) : NULL;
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
    static JSClassID class_id;
    static JSClassExoticMethods methods = {.get_own_property = on_missing};
    JSContext *js = runtime->js;
    JS_NewClass(runtime->engine, JS_NewClassID(&class_id),
                &(JSClassDef){.class_name = "Object", .exotic = &methods});
    JSValue object_prototype = JS_GetPrototype(js, runtime->global);
    JSValue catcher = JS_NewObjectProtoClass(js, object_prototype, class_id);
    JS_SetPrototype(js, runtime->global, catcher);
    JS_FreeValue(js, catcher);
    JS_FreeValue(js, object_prototype);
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

static JSValue refuse_member(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                             int argc G_GNUC_UNUSED, JSValueConst *argv G_GNUC_UNUSED,
                             int magic G_GNUC_UNUSED, JSValue *data) {
    const char *name = JS_ToCString(js, data[0]);
    JSValue result = runtime_refuse(runtime_of(js), "The simulator does not have `%s`.", name);
    JS_FreeCString(js, name);
    return result;
}

void runtime_refuse_members(Runtime *runtime, JSValueConst object, const char *owner,
                            const char *names) {
    JSContext *js = runtime->js;
    char name[64];
    while (*names) {
        size_t length = strcspn(names, " ");
        g_strlcpy(name, names, MIN(length + 1, sizeof name));
        names += length + strspn(names + length, " ");
        // Defining them all would cost more than most puzzles do.
        if (!runtime_mentions(runtime, name))
            continue;
        g_autofree char *path = g_strconcat(owner, ".", name, NULL);
        JSValue text = JS_NewString(js, path);
        JSValue trap = JS_NewCFunctionData(js, refuse_member, 0, 0, 1, &text);
        JSAtom atom = JS_NewAtom(js, name);
        JS_DefinePropertyGetSet(js, object, atom, JS_DupValue(js, trap), trap,
                                JS_PROP_CONFIGURABLE);
        JS_FreeAtom(js, atom);
        JS_FreeValue(js, text);
    }
}
