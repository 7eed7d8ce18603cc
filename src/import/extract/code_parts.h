// Code that holds several programs, one after another.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *code;
    char *title; // may be NULL
    int line;    // from 1
} CodePart;

typedef enum {
    PARTS_IF_CLASHING, // only code that declares a name twice is several programs
    PARTS_IF_MARKED,   // so is code with a question above each, or an answer below
} PartsRule;

// An array of CodePart that makes up all the code, or NULL when it is one program.
GArray *code_parts_find(const char *code, PartsRule rule);

// An array of CodePart: the text of each run of top-level comments that mentions a print, without
// the comment marks.
GArray *code_parts_commented_out(const char *code);
