// requestAnimationFrame (HTML Standard 8.12) and requestIdleCallback.
#pragma once

#include "hosts/browser/api/state.h"

// One of the four globals, or else JS_UNINITIALIZED.
JSValue frames_load_global(JSContext *js, const char *name);

// "Update the rendering": runs the callbacks that were requested before the frame began.
void frames_render(JSContext *js);
void frames_run_idle_callback(JSContext *js, int id, bool timed_out);
