// The JavaScript in a puzzle, which for a page is what its <script> elements hold.
#pragma once

#include "model/program.h"
#include "syntax/parse/tokens.h"

// Offsets are into `code`.
Tokens *scripts_tokens(const char *code, Form form);

// Explanations go by line numbers, so code that is shown beside one keeps its emptied lines.
typedef enum { LINES_DROPPED, LINES_KEPT } EmptiedLines;

// Keeps `// user clicks:`, which is part of the program. Free with g_free.
char *scripts_without_comments(const char *code, Form form, EmptiedLines lines);
