// Starts the program, as CommonJS or as a module.
#pragma once

#include "hosts/node/api/state.h"

// Runs the program's top level, without the ticks that follow it.
void entry_run(JSContext *js);

// HostType.rejection takes this first: true if the promise is the module's own, whose rejection
// is an uncaught exception.
bool entry_claims_rejection(JSContext *js, JSValueConst promise, JSValueConst reason);

bool entry_awaits_for_ever(JSContext *js);
