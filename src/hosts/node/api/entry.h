// Starts the program, as CommonJS or as a module.
#pragma once

#include "hosts/node/api/state.h"

// Runs the program's top level, without the ticks that follow it.
void node_entry_run(JSContext *js);

// HostType.rejection takes this first: true if the promise is the module's own, whose rejection
// is an uncaught exception.
bool node_entry_claims_rejection(JSContext *js, JSValueConst promise, JSValueConst reason);

bool node_entry_awaits_for_ever(JSContext *js);

// HostType.describe_module.
void node_entry_describe_module(JSContext *js, JSValueConst meta);
