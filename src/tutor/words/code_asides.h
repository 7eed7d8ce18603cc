// The asides that need the code as well as the trace: on variables, `this` and `try`.
#pragma once

#include "tutor/words/aside_search.h"

// Adds those for the pitfalls that an event brings into play.
void code_asides_add(AsideSearch *search, int at);
