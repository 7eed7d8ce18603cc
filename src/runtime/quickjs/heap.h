// The engine's memory: one arena per process, so one run at a time. Ending a run drops the arena
// whole, and later runs start from a copy of a new context, which is several times quicker than
// building and freeing one. That holds only if all of the engine's state is in the arena; the
// build's LOOPDRILL_SNAPSHOT turns it off.
#pragma once

#include <glib.h>
#include <quickjs.h>
#include <stdbool.h>

// A context in a runtime of its own, as JS_NewContext leaves it. It ends the previous one.
// `on_full` is called when an allocation would pass LIMIT_MEMORY_BYTES.
JSContext *heap_new_context(void (*on_full)(void *data), void *data);

// Copies the heap as it stands into `image`. False if it is large, or snapshots are off.
bool heap_save(GByteArray *image);
// Ends the present context, and brings back the one that was saved, at the same address.
void heap_restore(const GByteArray *image);
