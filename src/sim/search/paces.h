// Tries a program that works, or that times itself, on quicker and slower machines.
#pragma once

#include "sim/search/timings.h"

// Searches the timings of `timings->sequences`, as it then is. False ends the search.
typedef bool (*PaceSearch)(void *data);

// Calls `search` for the paces other than the usual one, and leaves `timings` as it found it.
// Returns false when `search` did.
bool paces_explore(Timings *timings, PaceSearch search, void *data);
