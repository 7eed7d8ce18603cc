// Follows the engine's job queue; markers.c says how.
#pragma once

#include "runtime/tracing/recording.h"

// Queues a marker, if there is a microtask for it to place.
void markers_mark(Runtime *runtime);

// The first announces the job that the engine is about to queue; the second, the reaction that it
// is about to add to `promise`.
void markers_herald_next(Runtime *runtime, int job);
void markers_herald_reaction(Runtime *runtime, JSValueConst promise, int job);

// Says which job the engine is running.
void markers_start_microtask(Runtime *runtime, int job);
// If the running job has not said which it is, takes it for the heralded one or the engine's own.
void markers_name_microtask(Runtime *runtime);
