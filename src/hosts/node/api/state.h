// What Node's APIs keep during one run, and the helpers that they share.
#pragma once

#include "hosts/node/loop/loop.h"
#include "runtime/control/call.h"
#include "runtime/loading/libraries.h"

#define LIBRARY(name) "src/hosts/node/js/" name ".js"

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
    bool is_exiting;
} NodeState;

static inline NodeState *node_of(JSContext *js) {
    return runtime_host(runtime_of(js));
}

// HostType's install, copy, uninstall and check_callback.
void *node_state_new(Runtime *runtime, const Program *program);
void *node_state_copy(const void *host);
void node_state_free(void *host);
bool node_check_callback(JSContext *js, const char *api, JSValueConst callback);

// HostType.offer_natives; js/natives.d.ts describes each function.
void node_offer_natives(JSContext *js, JSValueConst native);
