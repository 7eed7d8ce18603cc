// A callback that waits for its turn, with its arguments.
#pragma once

#include "runtime/tracing/recorder.h"

typedef struct {
    JSValue function;
    int job;
    int argc;
    JSValue argv[];
} Call;

// `job` is from the recorder. The values are copied. Returns NULL when memory runs out.
Call *call_new(JSContext *js, JSValueConst function, int argc, JSValueConst *argv, int job);
void call_free(JSContext *js, Call *call);
// Starts the job and calls the function. False when it threw; the exception is still pending.
bool call_run(JSContext *js, const Call *call, JSValueConst this_value);
