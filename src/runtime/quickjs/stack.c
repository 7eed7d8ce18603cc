#include "runtime/quickjs/stack.h"

#include "runtime/internal.h"
#include "runtime/quickjs/peek.h"

#include <stdlib.h>

const char *stack_capture(Runtime *runtime) {
    JSContext *js = runtime->js;
    if (runtime->stopped)
        return NULL;
    JSValue error = JS_CallConstructor(js, runtime->error_constructor, 0, NULL);
    if (JS_IsException(error)) { // the stack is full
        runtime_drop_exception(runtime);
        return NULL;
    }
    const char *text = peek_string(js, error, "stack");
    JS_FreeValue(js, error);
    return text;
}

static bool is_named(const StackFrame *frame, const char *name) {
    return frame->name_length == (int)strlen(name) &&
           !memcmp(frame->name, name, frame->name_length);
}

// A frame is "    at NAME (FILE:LINE:COLUMN)", or for a syntax error "    at FILE:LINE:COLUMN".
bool stack_next_frame(const char **text, StackFrame *frame) {
    static const char OPENING[] = "    at ", FILE_NAME[] = PUZZLE_FILE ":";
    while (**text) {
        const char *start = *text, *end = strchrnul(start, '\n');
        *text = *end ? end + 1 : end;
        const char *file = memmem(start, end - start, FILE_NAME, strlen(FILE_NAME));
        if (!file || strncmp(start, OPENING, strlen(OPENING)) != 0)
            continue;
        char *rest;
        frame->line = (int)strtol(file + strlen(FILE_NAME), &rest, 10);
        frame->column = *rest == ':' ? (int)strtol(rest + 1, NULL, 10) : 0;
        frame->name = start + strlen(OPENING);
        frame->name_length = MAX(0, (int)(file - frame->name) - (int)strlen(" ("));
        frame->is_top_level = is_named(frame, "<eval>") || is_named(frame, COMMONJS_FUNCTION);
        if (frame->is_top_level || is_named(frame, "<anonymous>"))
            frame->name_length = 0;
        return true;
    }
    return false;
}

int stack_error_place(Runtime *runtime, JSValueConst error, int *column) {
    const char *stack = peek_string(runtime->js, error, "stack"), *rest = stack;
    StackFrame frame = {0};
    if (stack)
        stack_next_frame(&rest, &frame);
    JS_FreeCString(runtime->js, stack);
    if (column)
        *column = frame.column;
    return frame.line;
}
