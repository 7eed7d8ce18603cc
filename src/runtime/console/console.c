#include "runtime/console/console.h"

#include "runtime/console/inspect_parts.h"
#include "runtime/loading/libraries.h"

#include <string.h>

// Its prototype slot holds the run's Margin object (js/console-natives.d.ts), once there is one.
static JSClassID margin_class;

static char *read_margin(JSContext *js, JSValueConst margin, const char *name) {
    JSValue value = JS_GetPropertyStr(js, margin, name);
    char *text = inspect_to_string(js, value);
    JS_FreeValue(js, value);
    return text ? text : g_strdup("");
}

// Keeps the ranges on their text.
static void insert(GString *text, GArray *loose, int at, const char *addition) {
    int length = (int)strlen(addition);
    g_string_insert(text, at, addition);
    for (guint i = 0; i < loose->len; i++) {
        Loose *range = &g_array_index(loose, Loose, i);
        range->start += range->start >= at ? length : 0;
        range->end += range->end > at ? length : 0;
    }
}

static void apply_margin(JSContext *js, JSValueConst margin, GString *text, GArray *loose) {
    g_autofree char *indent = read_margin(js, margin, "indent");
    g_autofree char *unfinished = read_margin(js, margin, "unfinished");
    for (int at = (int)text->len; *indent && at >= 0; at--)
        if (at == 0 || text->str[at - 1] == '\n')
            insert(text, loose, at, indent);
    insert(text, loose, 0, unfinished);
    JS_SetPropertyStr(js, margin, "unfinished", JS_NewString(js, ""));
}

// The quotes that JSON puts around made-up text are the machine's too, and so is an object that
// holds some.
static void loosen_machine_text(JSContext *js, JSValueConst margin, Print *print) {
    g_autofree char *made_up = read_margin(js, margin, "machineText");
    int length = (int)strlen(made_up);
    for (const char *at = print->text; length && (at = strstr(at, made_up)); at += length) {
        int start = (int)(at - print->text);
        int quotes = start > 0 && at[-1] == '"' && at[length] == '"';
        for (int i = 0; i < print->loose_count; i++)
            if (print->loose[i].start <= start && start < print->loose[i].end)
                print->loose[i].kind = LOOSE_MACHINE;
        print_loosen(print, (Loose){LOOSE_MACHINE, start - quotes, start + length + quotes});
    }
}

// Takes the text.
static JSValue print(JSContext *js, GString *text, GArray *loose) {
    Runtime *runtime = runtime_of(js);
    JSValue margin = JS_GetClassProto(js, margin_class);
    if (JS_IsObject(margin))
        apply_margin(js, margin, text, loose);
    Print line = {g_string_free(text, FALSE), g_memdup2(loose->data, loose->len * sizeof(Loose)),
                  (int)loose->len};
    if (JS_IsObject(margin))
        loosen_machine_text(js, margin, &line);
    JS_FreeValue(js, margin);
    runtime_print(runtime, line);
    return runtime_stopped(runtime) ? JS_Throw(js, JS_NULL) : JS_UNDEFINED;
}

NATIVE_FUNCTION(console_print) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Loose));
    if (!console_format(runtime_of(js), argc, argv, text, loose))
        return JS_EXCEPTION;
    return print(js, g_steal_pointer(&text), loose);
}

static JSValue print_loosely(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc G_GNUC_UNUSED,
                             JSValueConst *argv, int kind) {
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Loose));
    for (int i = 0; i < 3; i++) {
        g_autofree char *part = inspect_to_string(js, argv[i]);
        int start = (int)text->len;
        g_string_append(text, part ? part : "");
        if (i == 1)
            g_array_append_val(loose, ((Loose){kind, start, (int)text->len}));
    }
    return print(js, text, loose);
}

static NATIVE_FUNCTION(format) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Loose));
    return console_format(runtime_of(js), argc, argv, text, loose) ? JS_NewString(js, text->str)
                                                                   : JS_EXCEPTION;
}

static NATIVE_FUNCTION(inspect) {
    InspectOptions options = {.show_hidden = JS_ToBool(js, argv[5])};
    int *numbers[] = {&options.depth, &options.line_length, &options.most_items, &options.compact};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        JS_ToInt32(js, numbers[i], argv[i + 1]);
    g_autofree char *text = inspect_value(runtime_of(js), argv[0], options);
    return text ? JS_NewString(js, text) : JS_EXCEPTION;
}

static NATIVE_FUNCTION(width) {
    g_autofree char *text = inspect_to_string(js, argv[0]);
    return text ? JS_NewInt32(js, inspect_width(text)) : JS_EXCEPTION;
}

static NATIVE_FUNCTION(set_margin) {
    JS_SetClassProto(js, margin_class, JS_DupValue(js, argv[0]));
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry natives[] = {
    JS_CFUNC_DEF("print", 0, console_print),
    JS_CFUNC_MAGIC_DEF("printWithObject", 3, print_loosely, LOOSE_OBJECT),
    JS_CFUNC_MAGIC_DEF("printWithMachineText", 3, print_loosely, LOOSE_MACHINE),
    JS_CFUNC_DEF("format", 0, format),
    JS_CFUNC_DEF("inspect", 6, inspect),
    JS_CFUNC_DEF("width", 1, width),
    JS_CFUNC_DEF("setMargin", 1, set_margin),
};

void console_offer_natives(JSContext *js, JSValueConst native) {
    JS_SetPropertyFunctionList(js, native, natives, G_N_ELEMENTS(natives));
}

static JSValue call_library(JSContext *js, JSValueConst self, int argc, JSValueConst *argv,
                            int index);

static const JSCFunctionListEntry methods[] = {
    JS_CFUNC_MAGIC_DEF("assert", 0, call_library, 0),
    JS_CFUNC_MAGIC_DEF("clear", 0, call_library, 1),
    JS_CFUNC_MAGIC_DEF("count", 0, call_library, 2),
    JS_CFUNC_MAGIC_DEF("countReset", 0, call_library, 3),
    JS_CFUNC_MAGIC_DEF("dir", 0, call_library, 4),
    JS_CFUNC_MAGIC_DEF("group", 0, call_library, 5),
    JS_CFUNC_MAGIC_DEF("groupCollapsed", 0, call_library, 5),
    JS_CFUNC_MAGIC_DEF("groupEnd", 0, call_library, 7),
    JS_CFUNC_MAGIC_DEF("table", 0, call_library, 8),
    JS_CFUNC_MAGIC_DEF("time", 0, call_library, 9),
    JS_CFUNC_MAGIC_DEF("timeEnd", 0, call_library, 10),
    JS_CFUNC_MAGIC_DEF("timeLog", 0, call_library, 11),
    JS_CFUNC_MAGIC_DEF("trace", 0, call_library, 12),
    JS_CFUNC_DEF("log", 0, console_print),
    JS_CFUNC_DEF("info", 0, console_print),
    JS_CFUNC_DEF("debug", 0, console_print),
    JS_CFUNC_DEF("warn", 0, console_print),
    JS_CFUNC_DEF("error", 0, console_print),
    JS_CFUNC_DEF("dirxml", 0, console_print),
    JS_PROP_STRING_DEF("[Symbol.toStringTag]", "console", JS_PROP_CONFIGURABLE),
};

// `index` is the place in `methods` of the name under which js/console.js exports it.
static JSValue call_library(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc,
                            JSValueConst *argv, int index) {
    return library_call(js, RUNTIME_LIBRARY("console"), methods[index].name, argc, argv);
}

void console_install(Runtime *runtime) {
    JSContext *js = runtime_js(runtime);
    JS_NewClass(JS_GetRuntime(js), JS_NewClassID(&margin_class),
                &(JSClassDef){.class_name = "Object"});
    JSValue global = JS_GetGlobalObject(js), console = JS_NewObject(js);
    JS_SetPropertyFunctionList(js, console, methods, G_N_ELEMENTS(methods));
    runtime_refuse_members(runtime, console, "console",
                           "Console context createTask profile profileEnd timeStamp _ignoreErrors "
                           "_stderr _stderrErrorHandler _stdout _stdoutErrorHandler _times");
    JS_DefinePropertyValueStr(js, global, "console", console,
                              JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE);
    JS_FreeValue(js, global);
}
