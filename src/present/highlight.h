// The styles that every front end draws in, and a program's code cut into stretches of them.
#pragma once

#include "model/program.h"

#include <glib.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_BOLD,
    STYLE_DIM,
    STYLE_GOOD,
    STYLE_BAD,
    STYLE_WARNING,
    STYLE_ACCENT,
    STYLE_CODE, // code quoted in a sentence
    // Syntax.
    STYLE_KEYWORD,
    STYLE_STRING,
    STYLE_NUMBER,
    STYLE_FUNCTION,
    STYLE_COMMENT,
    STYLE_COUNT,
} Style;

typedef enum { COMMENTS_SHOWN, COMMENTS_HIDDEN } Comments;

// A stretch of one line in one style. Its text is safe, with tabs expanded.
typedef struct {
    Style style;
    char *text;
} StyledRun;

// One GArray of StyledRun for each line of the code.
GPtrArray *highlight_lines(const Program *program, Comments comments);

// An empty line, which frees the text of what is put in it.
GArray *highlight_new_line(void);
