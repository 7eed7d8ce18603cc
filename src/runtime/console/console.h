// The `console` of both hosts, which prints as Node does.
#pragma once

#include "runtime/runtime.h"

// Defines the global `console`.
void console_install(Runtime *runtime);

// console.log.
NATIVE_FUNCTION(console_print);

// Those of js/console-natives.d.ts.
void console_offer_natives(JSContext *js, JSValueConst native);

// Appends to `text`, and to `loose` the Loose ranges of what it appended. False when the
// program's own code threw.
bool console_format(Runtime *runtime, int argc, JSValueConst *argv, GString *text, GArray *loose);
