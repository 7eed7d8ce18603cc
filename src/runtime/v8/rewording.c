#include "runtime/v8/rewording.h"

#include "runtime/internal.h"
#include "runtime/quickjs/peek.h"
#include "runtime/quickjs/stack.h"
#include "runtime/v8/messages.h"
#include "syntax/rewrite/edits.h"

#define FRAME_OPENING "    at "

enum { SHOWN_FRAMES = 10 }; // V8's Error.stackTraceLimit

struct Rewording {
    const char *compiled; // the source that `tree` is of
    char *stripped;
    Tree *tree;
};

Rewording *rewording_new(void) {
    return g_new0(Rewording, 1);
}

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
    bool has_frame = stack_next_frame(&stack, &frame);
    for (guint i = 0; has_frame && i < runtime->sources->len; i++) {
        const Source *source = &g_array_index(runtime->sources, Source, i);
        compiled = source->first_line <= frame.line ? source->compiled : compiled;
    }
    if (!compiled)
        return (Site){0};
    if (rewording->compiled != compiled) {
        forget_source(rewording);
        rewording->compiled = compiled;
        rewording->stripped = edits_strip(compiled);
        rewording->tree = tree_new(rewording->stripped, GOAL_EITHER);
    }
    if (!rewording->tree->parsed)
        return (Site){0};
    return site_at(rewording->tree, edits_stripped_offset(compiled, offset_of(compiled, &frame)));
}

// The name of the built-in function that threw, or NULL. Free with g_free.
static char *find_builtin(const char *stack) {
    static const char ENDING[] = " (native)";
    const char *end = strchrnul(stack, '\n') - strlen(ENDING),
               *start = stack + strlen(FRAME_OPENING);
    bool is_native = *stack && end >= start && strncmp(end, ENDING, strlen(ENDING)) == 0;
    return is_native ? g_strndup(start, end - start) : NULL;
}

static bool starts_in_puzzle(const char *stack) {
    const char *file = strstr(stack, "(" PUZZLE_FILE ":");
    return file && file < strchrnul(stack, '\n');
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
    g_autofree char *builtin = find_builtin(stack);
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
    if (!text && !builtin && (!starts_in_puzzle(stack) || site.parts[SITE_CONSTRUCTOR]))
        return;
    runtime_mark_message(runtime, text ? text : message);
    if (!translation.is_exact)
        runtime_note(runtime, "The real runtime may word one %s differently.", name);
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

void rewording_apply(Rewording *rewording, Runtime *runtime, JSValueConst error) {
    g_autofree char *stack = copy_string(runtime->js, error, "stack");
    if (stack && *stack && !g_str_has_prefix(stack, FRAME_OPENING))
        return;
    reword_message(rewording, runtime, error, stack ? stack : "");
    restyle_stack(runtime, error, stack ? stack : "");
}
