// Tells TypeScript from JavaScript, where code is valid as both: `f<T>(x)` also compares.
#pragma once

#include "syntax/parse/tree.h"

// A comment that settles it. One is added to a file only where its extension and the guess differ.
#define LANGUAGE_DIRECTIVE "// language: "
#define TYPESCRIPT_DIRECTIVE LANGUAGE_DIRECTIVE "TypeScript"
#define JAVASCRIPT_DIRECTIVE LANGUAGE_DIRECTIVE "JavaScript"

// For a tree that parsed as JavaScript: whether it was meant as TypeScript. That is so when one of
// its doubtful comparisons has a function, a class or a name that nothing defines as an operand.
bool language_is_typescript(const Tree *tree);
