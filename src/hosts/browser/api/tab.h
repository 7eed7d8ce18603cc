// The JavaScript side of a tab: its state, and the callbacks that it keeps for the loop.
#pragma once

#include "hosts/browser/loop/loop.h"
#include "runtime/runtime.h"

// A callback that waits for its task. It owns its values.
typedef struct {
    JSValue function;
    int job;
    bool repeats; // timers only, like the next two
    int timeout;
    int nesting;
    int argc;
    JSValue argv[];
} Call;

typedef struct {
    const Program *program;
    GPtrArray *calls[TASK_SOURCE_COUNT]; // by id - 1; NULL once run or cancelled
    JSValue name;                        // window.name
    bool has_natives;
    bool has_window; // js/window.js is loaded, so errors may have listeners

    int timer_nesting; // of the running timer, or 0
    bool in_checkpoint;

    int frame_requests;  // how many wait for the next frame
    int frames_asked;    // the id of the last frame task
    int requests_served; // the ids up to this one belong to frames that have begun

    bool reporting_error;
    GHashTable *rejections; // by promise: those with no handler yet
    GQueue fresh_rejections;
    GArray *modules; // the promises of module scripts that are still running
} Tab;

#define TAB_FUNCTION(name)                                                                         \
    JSValue name(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc G_GNUC_UNUSED,           \
                 JSValueConst *argv G_GNUC_UNUSED)

Tab *tab_new(const Program *program);
void tab_free(Tab *tab);
Tab *tab_of(JSContext *js);

// Keeps a callback and returns its id, which counts from 1 for each source.
int tab_keep(JSContext *js, TaskSource source, JSValueConst function, int argc, JSValueConst *argv,
             int job);
// NULL when there is no such callback, or it has been dropped.
Call *tab_find(JSContext *js, TaskSource source, int id);
// Forgets a callback, and cancels its job if that has not started.
void tab_drop(JSContext *js, TaskSource source, int id);

// Tell the loop; see EFFECT_QUEUE_TASK.
void tab_queue_task(JSContext *js, TaskSource source, int id, int channel, double amount);
void tab_cancel_task(JSContext *js, TaskSource source, int id);

// Calls an export of a library in src/hosts/browser/js, named as "window".
JSValue tab_call_library(JSContext *js, const char *library, const char *function, int argc,
                         JSValueConst *argv);

// Throws Chromium's TypeError, and returns false, unless the argument of `api` is a function.
bool tab_check_callback(JSContext *js, const char *api, JSValueConst callback);
int tab_to_int(JSContext *js, JSValueConst value); // 0 for what cannot be converted
