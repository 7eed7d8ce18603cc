// What QuickJS does without promising it. This folder holds all such assumptions, and the build
// refuses an engine on which one fails (tests/runtime/probes.c).
#pragma once

#include <quickjs.h>
#include <stdbool.h>

// The interrupt handler runs after so many branches and calls; a plain loop makes two in each lap.
enum { POLLS_PER_INTERRUPT = 10000 };

// It also pads the argv of a C function to the declared length.

static inline bool quirks_is_promise(JSContext *js, JSValueConst value) {
    return (int)JS_PromiseState(js, value) >= 0;
}

// With no stack left every call throws, so whatever the program catches, it soon unwinds.
static inline void quirks_halt(JSRuntime *engine) {
    JS_SetMaxStackSize(engine, 1);
}

// Whether it lacks built-ins that later versions have, such as Promise.try.
bool quirks_is_old(JSContext *js, JSValueConst global);

// Given to JS_SetClassProto, it sets the prototype of the promises that the engine makes itself.
JSClassID quirks_promise_class(JSContext *js);

// Lets `methods`, which must be static, see every look-up of a global that misses.
void quirks_catch_globals(JSContext *js, JSValueConst global, JSClassExoticMethods *methods);
