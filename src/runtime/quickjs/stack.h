// Reads the puzzle's frames out of QuickJS's stack traces, its only public view of the stack.
#pragma once

#include "runtime/runtime.h"

typedef struct {
    const char *name; // not terminated
    int name_length;
    int line, column;
    bool is_top_level;
} StackFrame;

// The text of the current stack, or NULL. Free with JS_FreeCString.
const char *stack_capture(Runtime *runtime);

// Reads the next of the puzzle's frames, innermost first, and moves `text` past it.
bool stack_next_frame(const char **text, StackFrame *frame);

// The line of the puzzle at which an error was made, or 0. `column` may be NULL.
int stack_error_place(Runtime *runtime, JSValueConst error, int *column);
