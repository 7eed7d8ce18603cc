// Sentences that say why something happens, to follow the one that says what happens. The story
// and the steps both tell them. Each is told once for its line, the first time that it applies.
#pragma once

#include "tutor/words/narrator.h"

// All of a run's, for asides_take.
GArray *asides_find(Narrator *narrator, const char *code);

// Takes the next aside that is due by an event, if there is one. `next` starts at 0.
Told asides_take(const GArray *asides, guint *next, int event);
