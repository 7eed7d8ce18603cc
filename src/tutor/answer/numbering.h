// Answers that are typed as a numbered list.
#pragma once

#include "tutor/answer/letters.h"

// For "1. start 2. end": the text with a line feed in place of each number; else NULL.
char *numbering_remove(const Letters *answer);
