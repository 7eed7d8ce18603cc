// The `process` object. It starts with only nextTick, and js/process.js adds the rest when the
// program first reaches for anything else.
#pragma once

#include "hosts/node/api/state.h"

JSValue process_get(JSContext *js);

// process.nextTick. `api` is what the trace calls it.
JSValue process_queue_tick(JSContext *js, const char *api, int argc, JSValueConst *argv);

bool process_has_listener(JSContext *js, const char *event);
// Runs the event's listeners, if any, as a job. False when one threw; the exception is pending.
bool process_emit(JSContext *js, const char *event, int argc, JSValueConst *argv);
// The same for `exit`, which is emitted only once.
bool process_emit_exit(JSContext *js, int code);

// process.exitCode, or `otherwise` when it is not set.
int process_exit_code(JSContext *js, int otherwise);
void process_set_exit_code(JSContext *js, int code);

// Ends the run, unless it has stopped already, and returns JS_EXCEPTION.
JSValue process_end(JSContext *js, int code, bool crashed);
