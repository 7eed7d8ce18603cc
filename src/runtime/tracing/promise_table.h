// Ties the engine's promises to the trace's, and records how they are resolved.
//
// Most resolutions pass through a wrapper or a hook, which logs them just before the engine acts.
// The rest, such as a thenable calling the engine's own `resolve`, are found by polling.
#pragma once

#include "runtime/tracing/recording.h"

typedef struct {
    JSValue object;  // undefined until the program has shown it to us
    bool resolved;   // settled, or locked in to a thenable
    int span;        // of the async call that it belongs to
    JSValue outcome; // what that call is returning or throwing
    bool threw;
    int outcome_line;
} TrackedPromise;

// The method that is calling `then` on the program's behalf.
typedef struct {
    const char *api; // NULL when there is none
    JSValue callback;
    int result; // a combinator's promise
    Place place;
} ThenCaller;

struct PromiseTable {
    JSValue constructor, prototype, then, resolve; // the engine's own
    JSClassID promise_class;
    JSValue tag; // the prototype that the engine gives its next promise; see promise_table_claim
    GArray *tracked; // TrackedPromise, in step with the trace's promises
    GHashTable *indexes;
    GArray *watched; // indexes of those that may settle at any time
    ThenCaller then_caller;
};

static inline TrackedPromise *promise_table_at(Runtime *runtime, int promise) {
    return &g_array_index(runtime->promises->tracked, TrackedPromise, promise);
}

void promise_table_install(Runtime *runtime);
// Of an untraced run, which tracks no promise.
PromiseTable *promise_table_copy(const PromiseTable *table);
void promise_table_free(PromiseTable *table);

// Adds a pending promise to the trace; promise_table_bind then says which object it is.
int promise_table_add(Runtime *runtime, const char *api, int line);
void promise_table_bind(Runtime *runtime, int promise, JSValueConst object);
// The index of a promise object. One that is new to the trace is added as made by `api`.
int promise_table_find(Runtime *runtime, JSValueConst object, const char *api, int line);

// An async function cannot see its own promise. So the engine's promises inherit from a tag, each
// async call claims the current tag as it starts, and promise_table_find reads and removes it.
void promise_table_claim(Runtime *runtime, int promise);

// Writes down what a promise has settled with.
void promise_table_settle(Runtime *runtime, int index, JSValueConst value, bool rejected);
void promise_table_watch(Runtime *runtime, int promise);
// Logs the settling of watched promises, and of the running job's result.
void promise_table_poll(Runtime *runtime);
