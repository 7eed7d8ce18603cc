#include "runtime/quickjs/stack.h"

#include "runtime/quickjs/meter.h"
#include "runtime/quickjs/peek.h"

#include <glib.h>
#include <stdlib.h>

const char *stack_capture(JSContext *js, JSValueConst error_constructor) {
    Meter before = meter_read();
    JSValue error = JS_CallConstructor(js, error_constructor, 0, NULL);
    if (JS_IsException(error)) { // the stack is full
        JS_FreeValue(js, JS_GetException(js));
        return NULL;
    }
    const char *text = peek_string(js, error, "stack");
    JS_FreeValue(js, error);
    meter_rewind(before);
    return text;
}

char *stack_file_name(int index) {
    return index ? g_strdup_printf("%d/" PUZZLE_FILE, index) : g_strdup(PUZZLE_FILE);
}

int stack_file_index(const char *name) {
    if (g_str_equal(name, PUZZLE_FILE))
        return 0;
    size_t digits = strspn(name, "0123456789");
    return digits && g_str_equal(name + digits, "/" PUZZLE_FILE) ? (int)strtol(name, NULL, 10) : -1;
}

static bool is_named(const StackFrame *frame, const char *name) {
    return frame->name_length == (int)strlen(name) &&
           !memcmp(frame->name, name, frame->name_length);
}

// A frame is "    at NAME (FILE:LINE:COLUMN)" or "    at NAME (native)", or for a syntax error
// "    at FILE:LINE:COLUMN".
static StackFrame read_frame(const char **text) {
    static const char FILE_NAME[] = PUZZLE_FILE ":", BUILTIN[] = " (native)";
    const char *start = *text, *end = start + strcspn(start, "\n");
    *text = *end ? end + 1 : end;
    if (strncmp(start, FRAME_OPENING, strlen(FRAME_OPENING)) != 0)
        return (StackFrame){0};
    StackFrame frame = {.name = start + strlen(FRAME_OPENING)};
    const char *file = memmem(start, end - start, FILE_NAME, strlen(FILE_NAME));
    if (!file) {
        frame.name_length = (int)(end - frame.name) - (int)strlen(BUILTIN);
        frame.is_builtin = frame.name_length >= 0 &&
                           !memcmp(frame.name + frame.name_length, BUILTIN, strlen(BUILTIN));
        return frame;
    }
    char *rest;
    frame.is_puzzle = true;
    frame.line = (int)strtol(file + strlen(FILE_NAME), &rest, 10);
    frame.column = *rest == ':' ? (int)strtol(rest + 1, NULL, 10) : 0;
    while (file[-1] == '/' || g_ascii_isdigit(file[-1]))
        file--;
    frame.is_call = file[-1] == '(';
    frame.name_length = MAX(0, (int)(file - frame.name) - (int)strlen(" ("));
    frame.is_top_level = is_named(&frame, "<eval>") || is_named(&frame, COMMONJS_FUNCTION);
    if (frame.is_top_level || is_named(&frame, "<anonymous>"))
        frame.name_length = 0;
    return frame;
}

StackFrame stack_top(const char *text) {
    return read_frame(&text);
}

bool stack_next_frame(const char **text, StackFrame *frame) {
    *frame = (StackFrame){0};
    while (**text && !frame->is_puzzle)
        *frame = read_frame(text);
    return frame->is_puzzle;
}

int stack_error_place(JSContext *js, JSValueConst error, int *column) {
    const char *stack = peek_string(js, error, "stack"), *rest = stack;
    StackFrame frame = {0};
    if (stack)
        stack_next_frame(&rest, &frame);
    JS_FreeCString(js, stack);
    if (column)
        *column = frame.column;
    return frame.line;
}

int stack_function_line(JSContext *js, JSValueConst function) {
    JSValue file = JS_GetPropertyStr(js, function, "fileName");
    const char *file_name = JS_IsString(file) ? JS_ToCString(js, file) : NULL;
    int line = 0;
    if (file_name && stack_file_index(file_name) >= 0) {
        JSValue number = JS_GetPropertyStr(js, function, "lineNumber");
        line = JS_VALUE_GET_TAG(number) == JS_TAG_INT ? JS_VALUE_GET_INT(number) : 0;
        JS_FreeValue(js, number);
    }
    JS_FreeCString(js, file_name);
    JS_FreeValue(js, file);
    return line;
}
