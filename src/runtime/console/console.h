// The `console` of both hosts, which prints as Node does.
#pragma once

#include "runtime/runtime.h"

// Defines the global `console`.
void console_install(Runtime *runtime);

// console.log.
JSValue console_print(JSContext *js, JSValueConst this_value, int argc, JSValueConst *argv);

// Those of js/console-natives.d.ts.
void console_offer_natives(JSContext *js, JSValueConst native);
