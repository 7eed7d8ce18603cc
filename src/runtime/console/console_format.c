#include "runtime/console/console.h"

#include "runtime/console/inspect.h"
#include "runtime/loading/libraries.h"

#include <string.h>

typedef struct {
    Runtime *runtime;
    GString *text;
    GArray *loose;
} Output;

static void loosen(Output *out, LooseKind kind, size_t start, size_t end) {
    if (start < end)
        g_array_append_val(out->loose, ((Loose){kind, (int)start, (int)end}));
}

// Of an error, only the heading is the program's own text.
static void loosen_error(Output *out, size_t start) {
    const char *frames = strstr(out->text->str + start, "\n" FRAME_OPENING);
    if (frames)
        loosen(out, LOOSE_MACHINE, frames - out->text->str, out->text->len);
    else
        loosen(out, LOOSE_OBJECT, start, out->text->len);
}

static bool append_inspected(Output *out, JSValueConst value, InspectOptions options) {
    bool met_host_object = false;
    options.met_host_object = &met_host_object;
    g_autofree char *text = inspect_value(out->runtime, value, options);
    if (!text)
        return false;
    size_t start = out->text->len;
    g_string_append(out->text, text);
    if (JS_IsError(runtime_js(out->runtime), value))
        loosen_error(out, start);
    else if (JS_IsObject(value))
        loosen(out, met_host_object ? LOOSE_MACHINE : LOOSE_OBJECT, start, out->text->len);
    return true;
}

static bool append_value(Output *out, JSValueConst value, InspectOptions options) {
    if (!JS_IsString(value))
        return append_inspected(out, value, options);
    g_autofree char *text = inspect_to_string(runtime_js(out->runtime), value);
    return text && g_string_append(out->text, text);
}

static bool append_specified(Output *out, char specifier, JSValueConst value) {
    JSContext *js = runtime_js(out->runtime);
    InspectOptions options = inspect_defaults;
    if (specifier == 'c')
        return true;
    if (specifier == 'o') {
        options.depth = 4;
        options.show_hidden = true;
    }
    if (specifier == 'o' || specifier == 'O')
        return append_inspected(out, value, options);
    options.depth = 0;
    if (specifier == 's' && !JS_IsObject(value))
        return append_value(out, value, options);
    JSValue name = JS_NewStringLen(js, &specifier, 1);
    JSValue converted =
        library_call(js, RUNTIME_LIBRARY("console"), "convert", 2, (JSValue[]){name, value});
    bool appended = !JS_IsException(converted) && append_value(out, converted, options);
    JS_FreeValue(js, converted);
    JS_FreeValue(js, name);
    return appended;
}

// Returns how many arguments it used, or -1.
static int append_template(Output *out, int argc, JSValueConst *argv) {
    g_autofree char *template = inspect_to_string(runtime_js(out->runtime), argv[0]);
    int used = 1;
    for (const char *at = template; at && *at; at++) {
        if (at[0] == '%' && at[1] && strchr("sdifjoOc", at[1]) && used < argc) {
            if (!append_specified(out, *++at, argv[used++]))
                return -1;
        } else {
            g_string_append_c(out->text, *at);
            at += at[0] == '%' && at[1] == '%';
        }
    }
    return template ? used : -1;
}

bool console_format(Runtime *runtime, int argc, JSValueConst *argv, GString *text, GArray *loose) {
    Output out = {runtime, text, loose};
    int used = argc > 1 && JS_IsString(argv[0]) ? append_template(&out, argc, argv) : 0;
    for (int i = used; used >= 0 && i < argc; i++) {
        if (i > 0)
            g_string_append_c(text, ' ');
        if (!append_value(&out, argv[i], inspect_defaults))
            return false;
    }
    return used >= 0;
}
