// What a host gives the simulator: a loop, and the APIs through which a program talks to it.
// APIs never read the loop's state; they keep their own and send effects (runtime_effect).
#pragma once

#include "runtime/loop.h"
#include "runtime/runtime.h"

typedef struct HostType {
    Host id;
    const LoopType *loop;

    // Every global that the real host adds to the language, simulated or not, separated by
    // spaces. They decide a program's host; using one that is never defined refuses the program.
    const char *real_globals;
    // Optional: those that are everyday words, such as `open`. They say nothing of the host, and
    // a program may assign to one; only reading one that is not simulated refuses it.
    const char *everyday_globals;
    const char *wrong_host_advice; // follows the name of a global that only the other host has
    bool dies_of_errors;           // so its last error is the one to report, and not its first

    // Defines the common globals and returns the host's state (runtime_host). It runs for every
    // engine run, so anything rare belongs in load_global.
    void *(*install)(Runtime *runtime, const Program *program);
    // A state with C memory of its own, for a checkpoint between callbacks. NULL if the state is
    // in a rare condition that is not worth copying.
    void *(*copy)(const void *host);
    // Frees the state's C memory. Its JSValues go with the engine's heap.
    void (*uninstall)(void *host);
    // Adds the host's part of `native`, before the first library loads.
    void (*offer_natives)(JSContext *js, JSValueConst native);
    // Optional: adds the host's own members to `import.meta`.
    void (*describe_module)(JSContext *js, JSValueConst meta);
    // False, with the host's TypeError thrown, unless the argument of `api` is a function.
    bool (*check_callback)(JSContext *js, const char *api, JSValueConst callback);
    // Called when the program first looks up a global that does not exist. Returns its value,
    // which the runtime then defines, or JS_UNINITIALIZED when the host does not simulate it.
    JSValue (*load_global)(Runtime *runtime, const char *name);
    // Returns an object whose properties are the exports of `import ... from specifier`; refuses
    // or throws otherwise.
    JSValue (*load_module)(Runtime *runtime, const char *specifier);

    // Runs one callback, and the ticks and microtasks that follow it.
    void (*run)(Runtime *runtime, Callback callback);
    // A queueMicrotask callback threw. The error is borrowed.
    void (*uncaught)(Runtime *runtime, JSValueConst error);
    // A promise was rejected with no handler, or such a promise has now got one (`handled`).
    void (*rejection)(Runtime *runtime, JSValueConst promise, JSValueConst reason, bool handled);
} HostType;
