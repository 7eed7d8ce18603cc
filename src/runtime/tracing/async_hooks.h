// The tracing hooks that the rewrite inserts (syntax/rewrite/rewrite.h).
#pragma once

#include "runtime/runtime.h"

// The hook of that name, or JS_UNINITIALIZED.
JSValue async_hooks_load(Runtime *runtime, const char *name);

// What `await` is to be given in place of `value`, so that the trace has it as done by `api`, a
// literal. `call` is the function's `__ld_call`, or -1.
JSValue async_hooks_await(Runtime *runtime, const char *api, JSValueConst call, int line,
                          JSValueConst value);
