// What the browser's APIs keep during one run, and the helpers that they share.
#pragma once

#include "hosts/browser/loop/loop.h"
#include "runtime/control/call.h"
#include "runtime/loading/libraries.h"

#define LIBRARY(name) "src/hosts/browser/js/" name ".js"

typedef struct {
    bool repeats;
    int timeout;
    int nesting;
} BrowserTimer;

typedef struct {
    const Program *program;
    GPtrArray *calls[TASK_SOURCE_COUNT]; // by id - 1; NULL once run or cancelled
    GArray *timers;                      // BrowserTimer, by id - 1
    JSValue texts[2];                    // window.name and window.status
    bool has_window;                     // js/window.js is loaded, so errors may have listeners

    int timer_nesting; // of the running timer, or 0
    bool in_checkpoint;

    int frame_requests;  // how many wait for the next frame
    int frames_asked;    // the id of the last frame task
    int requests_served; // the ids up to this one belong to frames that have begun

    bool reporting_error;
    GHashTable *rejections; // by promise: those with no handler yet
    GQueue fresh_rejections;
    GArray *modules; // the promises of module scripts that are still running
} BrowserState;

static inline BrowserState *browser_of(JSContext *js) {
    return runtime_host(runtime_of(js));
}

// HostType's copy, uninstall and check_callback.
void *browser_state_copy(const void *host);
void browser_state_free(void *host);
bool browser_check_callback(JSContext *js, const char *api, JSValueConst callback);

// Keeps a callback and returns its id, which counts from 1 for each source.
int browser_keep(JSContext *js, TaskSource source, JSValueConst function, int argc,
                 JSValueConst *argv, int job);
// NULL when there is no such callback, or it has been dropped.
Call *browser_find(JSContext *js, TaskSource source, int id);
// Forgets a callback, and cancels its job if that has not started.
void browser_drop(JSContext *js, TaskSource source, int id);
// An id as the program sees it, and back. Chromium counts from 1, but any browser may start higher.
JSValue browser_show_id(JSContext *js, int id);
int browser_read_id(JSContext *js, JSValueConst shown);

// Tell the loop; see EFFECT_QUEUE_TASK.
void browser_queue_task(JSContext *js, TaskSource source, int id, int channel, double amount);
void browser_cancel_task(JSContext *js, TaskSource source, int id);

int browser_to_int(JSContext *js, JSValueConst value); // 0 for what cannot be converted

// HostType.offer_natives; js/natives.d.ts describes each function.
void browser_offer_natives(JSContext *js, JSValueConst native);
