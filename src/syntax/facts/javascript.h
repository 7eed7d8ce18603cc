// From a puzzle's code to the JavaScript that runs.
#pragma once

#include "model/outcome.h"

#define TYPESCRIPT_NAMES "ts mts cts typescript"

// The code with TypeScript's types blanked, as Node strips them: lines, columns and byte offsets
// stay. JavaScript comes back as it is, and other syntax errors are left for the engine to find.
// Returns NULL for syntax that needs a compiler, and then fills in `problem` unless that is NULL.
// Free with g_free.
char *javascript_of(const char *code, Problem *problem);

// Takes the code of a file of that name, or of a fence in that language. Returns it, with a
// directive at its end if it would otherwise be taken for the other language.
char *javascript_pin_language(char *code, const char *name);
