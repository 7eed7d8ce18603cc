// The comments in a puzzle's code, where its answer is often written.
#pragma once

#include "import/extract/candidate.h"

// Adds a passage for each group of comments, and a rank for each numbered one beside code.
void comments_read(Candidate *candidate);

// A comment's text without its delimiters, or the stars that start its lines. Free with g_free.
char *comments_text(const char *comment, int length);
