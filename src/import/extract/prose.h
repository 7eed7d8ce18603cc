// Tells code from prose where nothing marks it.
#pragma once

#include "import/extract/blocks.h"

// Appends the blocks of text that starts on `line`.
void prose_split(GArray *blocks, const char *text, int line);

// As prose_split, but only if the text has programs with nothing but sure prose between them.
bool prose_split_programs(GArray *blocks, const char *text, int line);
