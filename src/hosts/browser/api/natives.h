// The browser's part of `native`, as js/natives.d.ts and runtime/js/web-natives.d.ts declare it.
#pragma once

#include "hosts/browser/api/state.h"

void browser_offer_natives(JSContext *js, JSValueConst native);
