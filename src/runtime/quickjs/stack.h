// Reads QuickJS's stack traces, its only public view of the stack.
#pragma once

#include <quickjs.h>
#include <stdbool.h>

// The file name of the puzzle's own frames, and the function that wraps a CommonJS puzzle.
#define PUZZLE_FOLDER "/puzzle"
#define PUZZLE_FILE "puzzle.js"
#define COMMONJS_FUNCTION "__ld_main"

// How a frame's line starts. QuickJS's `stack` is only frames, where V8's has a heading.
#define FRAME_OPENING "    at "

typedef struct {
    const char *name; // not terminated
    int name_length;
    int line, column;
    bool is_builtin, is_puzzle, is_top_level;
    bool is_call; // and not the place of a syntax error
} StackFrame;

// The text of the current stack, or NULL. Free with JS_FreeCString.
const char *stack_capture(JSContext *js, JSValueConst error_constructor);

// The innermost frame, whoever's it is.
StackFrame stack_top(const char *text);
// Reads the next of the puzzle's frames, innermost first, and moves `text` past it.
bool stack_next_frame(const char **text, StackFrame *frame);

// The line of the puzzle at which an error was made, or 0. `column` may be NULL.
int stack_error_place(JSContext *js, JSValueConst error, int *column);
// The line of the puzzle on which a function starts, or 0.
int stack_function_line(JSContext *js, JSValueConst function);

// The engine's name for one of a puzzle's files: PUZZLE_FILE for the first, and then "1/puzzle.js"
// and so on, since a module's name is also what its frames show. Free with g_free.
char *stack_file_name(int index);
// -1 for any other name.
int stack_file_index(const char *name);
