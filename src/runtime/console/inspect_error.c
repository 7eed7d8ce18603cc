// The text of errors.
#include "runtime/console/inspect_parts.h"
#include "runtime/quickjs/peek.h"
#include "runtime/quickjs/stack.h"
#include "runtime/v8/rewording.h"

#include <string.h>

enum { MOST_FRAMES = 10 };

static char *read_text(JSContext *js, JSValueConst error, const char *name, const char *otherwise) {
    JSValue value = peek_property(js, error, name);
    bool is_readable = !JS_IsUndefined(value) && !JS_IsUninitialized(value) && !JS_IsObject(value);
    char *text = is_readable ? inspect_to_string(js, value) : NULL;
    JS_FreeValue(js, value);
    return text ? text : g_strdup(otherwise);
}

char *inspect_error_heading(JSContext *js, JSValueConst error) {
    g_autofree char *name = read_text(js, error, "name", "Error");
    g_autofree char *message = read_text(js, error, "message", "");
    return g_strconcat(name, *name && *message ? ": " : "", message, NULL);
}

// A subclass that keeps its parent's name shows its own in the heading.
static void name_subclass(GString *text, const char *name, const char *class_name) {
    size_t length = strlen(name);
    if (!g_str_has_suffix(name, "Error") || !g_str_has_prefix(text->str, name) ||
        !strchr(":\n", text->str[length]))
        return;
    g_autofree char *both = strstr(class_name, name) ? g_strdup(class_name)
                                                     : g_strdup_printf("%s [%s]", class_name, name);
    g_string_erase(text, 0, (gssize)length);
    g_string_prepend(text, both);
}

// Of the real frames only the puzzle's own are known, and of their places only the lines.
static void append_frames(GString *text, const char *frames) {
    int count = 0;
    for (StackFrame frame; count < MOST_FRAMES && stack_next_frame(&frames, &frame); count++) {
        g_string_append_printf(text, "\n%s", FRAME_OPENING);
        if (frame.name_length && !frame.is_top_level)
            g_string_append_printf(text, "%.*s (" PUZZLE_FILE ":%d)", frame.name_length, frame.name,
                                   frame.line);
        else
            g_string_append_printf(text, PUZZLE_FILE ":%d", frame.line);
    }
    if (count == 0)
        g_string_append_printf(text, "\n%s<anonymous>", FRAME_OPENING);
}

char *inspect_error(Runtime *runtime, JSValueConst error, const char *class_name) {
    JSContext *js = runtime_js(runtime);
    rewording_apply(runtime, error);
    JSValue stack_value = JS_GetPropertyStr(js, error, "stack");
    g_autofree char *stack = JS_IsString(stack_value) ? inspect_to_string(js, stack_value) : NULL;
    JS_FreeValue(js, stack_value);
    // QuickJS's own stack is only frames, where V8's starts with the heading.
    const char *frames = stack && g_str_has_prefix(stack, FRAME_OPENING) ? stack : NULL;
    g_autofree char *heading = stack && *stack && !frames ? g_strdup(stack) : NULL;
    char *heading_end = heading ? strstr(heading, "\n" FRAME_OPENING) : NULL;
    if (heading_end) {
        frames = stack + (heading_end - heading) + 1;
        *heading_end = '\0';
    }
    g_autofree char *name = read_text(js, error, "name", "Error");
    // V8 writes the heading when the stack is first read, so it follows a changed message.
    if (!heading || (frames && g_str_has_prefix(heading, name))) {
        g_free(heading);
        heading = inspect_error_heading(js, error);
    }

    GString *text = g_string_new(heading);
    name_subclass(text, name, class_name ? class_name : "[Error: null prototype]");
    if (frames)
        append_frames(text, frames);
    else
        g_string_append_c(g_string_prepend_c(text, '['), ']');
    return g_string_free(text, FALSE);
}
