// V8's words for the messages that QuickJS writes.
#pragma once

#include "syntax/parse/site.h"

typedef struct {
    char *text;    // NULL when the message is not known; free with g_free
    bool is_exact; // false: V8's message names a value that ours cannot, or there is no text
} Translation;

// Whether the engine itself throws errors of this name.
bool messages_engine_throws(const char *name);

// `builtin` is the name of the built-in function that threw, or NULL.
Translation messages_translate(const char *name, const char *message, const char *builtin,
                               const Site *site);

// What the engine says of code that it cannot compile, and how it shows a built-in function.
#define MESSAGE_TOO_DEEP "stack overflow"
#define MESSAGE_EARLY_END "unexpected token in expression: ''"
#define MESSAGE_STRAY_RETURN "return not in a function"
#define MESSAGE_NATIVE_BODY "{\n    [native code]\n}"
