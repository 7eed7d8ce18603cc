// The web APIs that both hosts share. They are libraries, and js/web-natives.d.ts lists the natives
// that a host must give them.
#pragma once

#include "runtime/runtime.h"

#define WEB_GLOBALS                                                                                \
    "AbortController AbortSignal Blob CustomEvent DOMException Event EventTarget Headers "         \
    "MessageEvent Request Response TextDecoder TextEncoder URL URLSearchParams atob btoa fetch "   \
    "structuredClone"

// For HostType.load_global: the value of one of WEB_GLOBALS, or else JS_UNINITIALIZED.
JSValue web_load_global(JSContext *js, const char *name);

// The natives that need no host.
void web_offer_natives(JSContext *js, JSValueConst native);
