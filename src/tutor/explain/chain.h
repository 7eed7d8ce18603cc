// The chain of causes behind a print, in a few sentences.
#pragma once

#include "tutor/explain/outline.h"

// Adds the causes that put one print before another, in the order in which they happen. `later` may
// be NONE, to tell of one print alone.
void chain_tell(Outline *outline, int earlier, int later);
