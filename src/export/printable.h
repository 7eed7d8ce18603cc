// A program without raw control characters, which a terminal would obey and Markdown cannot quote.
#pragma once

#include "model/program.h"

// Spells each in the way that means the same where it stands. Tabs and line feeds stay. Free with
// g_free.
char *printable_code(const char *code, Form form);
