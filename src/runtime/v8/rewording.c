#include "runtime/v8/rewording.h"

#include "runtime/quickjs/messages.h"
#include "runtime/quickjs/peek.h"
#include "runtime/quickjs/stack.h"
#include "syntax/rewrite/edits.h"

enum { SHOWN_FRAMES = 10 }; // V8's Error.stackTraceLimit

// Keeps the parsed source between errors.
struct Rewording {
    const char *compiled; // the source that `tree` is of
    char *stripped;
    Tree *tree;
};

static void forget_source(Rewording *rewording) {
    g_clear_pointer(&rewording->tree, tree_free);
    g_clear_pointer(&rewording->stripped, g_free);
}

void rewording_free(Rewording *rewording) {
    if (rewording)
        forget_source(rewording);
    g_free(rewording);
}

// NULL when the property is not a string. Free with g_free.
static char *copy_string(JSContext *js, JSValueConst object, const char *name) {
    const char *text = peek_string(js, object, name);
    char *copy = g_strdup(text);
    JS_FreeCString(js, text);
    return copy;
}

static void set_string(JSContext *js, JSValueConst object, const char *name, const char *text) {
    if (JS_DefinePropertyValueStr(js, object, name, JS_NewString(js, text),
                                  JS_PROP_WRITABLE | JS_PROP_CONFIGURABLE) < 0)
        JS_FreeValue(js, JS_GetException(js));
}

// The engine's columns count characters.
static int offset_of(const char *code, const StackFrame *frame) {
    const char *at = code;
    for (int line = 1; *at && line < frame->line; at++)
        line += *at == '\n';
    for (int column = 1; *at && column < frame->column; column += (*at & 0xC0) != 0x80)
        at++;
    return (int)(at - code);
}

static Site find_site(Rewording *rewording, Runtime *runtime, const char *stack) {
    StackFrame frame;
    const char *compiled = NULL;
    int nearest = 0;
    bool has_frame = stack_next_frame(&stack, &frame);
    for (guint i = 0; has_frame && i < runtime->sources->len; i++) {
        const CompiledSource *source = &g_array_index(runtime->sources, CompiledSource, i);
        if (source->first_line > frame.line || source->first_line < nearest)
            continue;
        nearest = source->first_line;
        compiled = source->compiled;
    }
    if (!compiled)
        return (Site){0};
    if (rewording->compiled != compiled) {
        forget_source(rewording);
        rewording->compiled = compiled;
        rewording->stripped = edits_strip(compiled);
        rewording->tree = tree_new_javascript(rewording->stripped, GOAL_EITHER);
    }
    if (!rewording->tree->parsed)
        return (Site){0};
    return site_at(rewording->tree, edits_stripped_offset(compiled, offset_of(compiled, &frame)));
}

static void make_range_error(Runtime *runtime, JSValueConst error) {
    JSContext *js = runtime->js;
    JS_ThrowRangeError(js, "%s", ""); // the program may have replaced the global
    JSValue sample = JS_GetException(js), prototype = JS_GetPrototype(js, sample);
    JS_SetPrototype(js, error, prototype);
    JS_FreeValue(js, prototype);
    JS_FreeValue(js, sample);
}

static bool is_subclassed(JSContext *js, JSValueConst error, const char *name) {
    JSValue constructor = peek_property(js, error, "constructor");
    g_autofree char *class_name = copy_string(js, constructor, "name");
    JS_FreeValue(js, constructor);
    return g_strcmp0(class_name, name) != 0;
}

static void reword_message(Rewording *rewording, Runtime *runtime, JSValueConst error,
                           const char *stack) {
    g_autofree char *name = copy_string(runtime->js, error, "name");
    g_autofree char *message = copy_string(runtime->js, error, "message");
    if (!name || !message || !messages_engine_throws(name) ||
        is_subclassed(runtime->js, error, name))
        return;
    g_auto(Site) site = find_site(rewording, runtime, stack);
    StackFrame top = stack_top(stack);
    g_autofree char *builtin = top.is_builtin ? g_strndup(top.name, top.name_length) : NULL;
    bool is_internal = g_str_equal(name, "InternalError");
    if (site.makes_error && !is_internal)
        return;
    Translation translation = messages_translate(name, message, builtin, &site);
    g_autofree char *text = translation.text;
    if (is_internal)
        make_range_error(runtime, error);
    if (text)
        set_string(runtime->js, error, "message", text);
    // Our libraries word their own errors, and a `new` may be of an error class by another name.
    if (!text && !builtin && (!top.is_call || site.parts[SITE_CONSTRUCTOR]))
        return;
    runtime_mark_message(runtime, text ? text : message);
    if (translation.is_exact)
        return;
    runtime_note(runtime, "The real runtime may word one %s differently.", name);
    runtime->guessed_wording = true;
}

static void restyle_stack(Runtime *runtime, JSValueConst error, const char *stack) {
    g_autofree char *name = copy_string(runtime->js, error, "name");
    g_autofree char *message = copy_string(runtime->js, error, "message");
    g_autoptr(GString) text = g_string_new(name ? name : "Error");
    if (message && *message)
        g_string_append_printf(text, ": %s", message);
    StackFrame frame;
    for (int count = 0; count < SHOWN_FRAMES && stack_next_frame(&stack, &frame); count++) {
        bool is_named = frame.name_length > 0;
        g_string_append_printf(text, "\n" FRAME_OPENING "%.*s%s" PUZZLE_FILE ":%d:%d%s",
                               frame.name_length, frame.name, is_named ? " (" : "", frame.line,
                               frame.column, is_named ? ")" : "");
    }
    set_string(runtime->js, error, "stack", text->str);
}

void rewording_apply(Runtime *runtime, JSValueConst error) {
    if (!JS_IsError(runtime->js, error))
        return;
    g_autofree char *stack = copy_string(runtime->js, error, "stack");
    if (stack && *stack && !g_str_has_prefix(stack, FRAME_OPENING))
        return;
    if (!runtime->rewording)
        runtime->rewording = g_new0(Rewording, 1);
    reword_message(runtime->rewording, runtime, error, stack ? stack : "");
    restyle_stack(runtime, error, stack ? stack : "");
}

void runtime_inspect_error(Runtime *runtime, JSValueConst error) {
    if (!runtime->stopped) {
        rewording_apply(runtime, error);
    } else if (runtime->wants_line && JS_IsObject(error)) {
        runtime->wants_line = false;
        int *line = &runtime->discoveries->outcome->problem.line;
        int thrown_at = stack_error_place(runtime->js, error, NULL);
        *line = thrown_at ? thrown_at : *line;
    }
}

JSValue runtime_take_exception(Runtime *runtime) {
    JSValue error = JS_GetException(runtime->js);
    runtime_inspect_error(runtime, error);
    return error;
}
