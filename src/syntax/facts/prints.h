// What prints, and which of a program's strings cannot be labels. Indexes may be out of range.
#pragma once

#include "syntax/facts/scripts.h"

// Whether the token is the `(` of a console method or `alert`.
bool prints_opens_call(const char *code, const Tokens *tokens, int index);

// Whether it is the `(` of a call that, by its name, prints its arguments as they are. That takes
// in the program's own `log` or `say`, and leaves out `console.count`.
bool prints_opens_echo(const char *code, const Tokens *tokens, int index);

// Whether it is the `(` of a call that takes the name of a module, event, element or file.
bool prints_opens_naming(const char *code, const Tokens *tokens, int index);

// Whether it is a string that names such a thing or an encoding, or is a directive.
bool prints_is_name(const char *code, const Tokens *tokens, int index);

// Whether any text, be it prose or broken code, names something that prints.
bool prints_mentioned(const char *text);
