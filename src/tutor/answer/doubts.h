// Tells a slip of the fingers from a wrong answer.
#pragma once

#include "tutor/answer/lattice.h"

// `path` is a reading, as Edges. If words of it that are no label look like a mistyped or
// half-given one, returns what to ask; otherwise NULL. It names only text that stands in the code.
char *doubts_about(const GPtrArray *path, const Letters *answer, const Labels *labels);
