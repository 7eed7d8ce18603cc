// The man page and the shells' completions, made from the table of commands. Each appends a whole
// file.
#pragma once

#include <glib.h>

void manual_page(GString *out);
void manual_bash_completion(GString *out);
void manual_zsh_completion(GString *out);
