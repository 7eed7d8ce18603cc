// Works out, from a finished trace's events, where each promise's value came from.
#pragma once

#include "model/trace.h"

// Fills in the fields of each Promise from `settler` on.
void provenance_find(Trace *trace);
