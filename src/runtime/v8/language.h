// Makes QuickJS behave as V8 does for the language itself: the hooks that the rewrite
// calls for its repairs. What cannot be made to match refuses the program.
#pragma once

#include "runtime/runtime.h"

void language_offer_natives(JSContext *js, JSValueConst native);

// The value of a global that does not exist yet, or JS_UNINITIALIZED when it is not the
// language's. Repairs load through here, and so only for a program whose rewrite calls them.
JSValue language_load_global(Runtime *runtime, const char *name);

void builtins_install(Runtime *runtime);
// Refuses a program with weak references once V8 might have collected its garbage.
void builtins_check_weak_references(Runtime *runtime);
