// The browser's part of `native`, as js/natives.d.ts and runtime/js/web-natives.d.ts declare it.
#pragma once

#include "hosts/browser/api/tab.h"

// Call it before loading a library. It may be called again.
void browser_natives_offer(JSContext *js);
