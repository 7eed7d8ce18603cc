// What Node's APIs keep during one run, and the helpers that they share.
#pragma once

#include "hosts/node/loop/loop.h"
#include "runtime/tracing/recorder.h"

// A callback that waits, with its arguments.
typedef struct {
    JSValue function;
    int job;
    int argc;
    JSValue argv[];
} Call;

typedef struct {
    GPtrArray *timeouts;   // every Timeout, which the run keeps alive
    GPtrArray *armings;    // the Timeout of each arming
    GPtrArray *immediates; // by id; NULL for the empty one that follows an uncaught exception
    GPtrArray *requests;   // a Call by id; NULL once it has run
    GQueue ticks;          // of Call

    GQueue unreported;      // rejections with no handler that `process` has not been told of
    GHashTable *rejections; // from such a promise to its link in `unreported`
    GQueue handled_late;    // reported rejections that have got a handler since

    const Program *program;
    JSValue process;         // undefined until the program asks for it
    JSValue timer_functions; // likewise
    JSValue module_promise;  // undefined unless the program is a module
    bool process_is_loaded;  // until then it has no listeners
    bool has_natives;
    bool is_exiting;
} NodeState;

static inline NodeState *node_of(JSContext *js) {
    return runtime_host(runtime_of(js));
}

// `job` is from the recorder. The values are copied. Returns NULL when memory runs out.
Call *call_new(JSContext *js, JSValueConst function, int argc, JSValueConst *argv, int job);
void call_free(JSContext *js, Call *call);
// Starts the job and calls the function. False when it threw; the exception is still pending.
bool call_run(JSContext *js, const Call *call, JSValueConst this_value);

// The export `name` of src/hosts/node/js/`library`.js, or all its exports when `name` is NULL.
JSValue node_library(JSContext *js, const char *library, const char *name);
JSValue node_call_library(JSContext *js, const char *library, const char *name, int argc,
                          JSValueConst *argv);

// False, with ERR_INVALID_ARG_TYPE thrown, unless `callback` is a function.
bool node_check_callback(JSContext *js, JSValueConst callback);
