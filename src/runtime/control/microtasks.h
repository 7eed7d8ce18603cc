// Runs the engine's job queue (runtime_drain_microtasks), and lets the program add to it.
#pragma once

#include "runtime/runtime.h"

// The standard's queueMicrotask.
JSValue microtasks_new_queue_function(Runtime *runtime);
