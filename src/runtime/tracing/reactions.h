// Records how promises are resolved, and the reactions that `then` adds, by wrapping handlers.
#pragma once

#include "runtime/tracing/recording.h"

// Promise.prototype.then, traced.
JSValue reactions_then(JSContext *js, JSValueConst promise, int argc, JSValueConst *argv);

// Logs that the engine is about to resolve or reject the promise. `how` names the cause, as
// "resolve" or "return". Nothing else may queue a microtask before the engine does.
void reactions_resolve(Runtime *runtime, int promise, JSValueConst value, bool rejects,
                       const char *how, Place place);
