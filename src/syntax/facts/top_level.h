// A program's top-level statements.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int start, end;      // byte offsets of its first token and past its last, with any `;`
    int line, last_line; // counting from 1
    // It ended without the `;` that it could have. Add one before putting other code after it.
    bool lacks_semicolon;
} Statement;

// An array of Statement in source order, or NULL when the code cannot be parsed or is several
// files. Free with g_array_unref.
GArray *statements_top_level(const char *code);
