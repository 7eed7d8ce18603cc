// Makes QuickJS behave as V8 does for the language itself: repairs, missing built-ins and the
// wording of errors. What cannot be made to match refuses the program.
#pragma once

#include "runtime/runtime.h"

// Returns the state that runtime_language gives back.
void *language_install(Runtime *runtime);
void language_uninstall(Runtime *runtime, void *state);

// The value of a global that does not exist yet, or JS_UNINITIALIZED when it is not the
// language's. Repairs load through here, and so only for a program whose rewrite calls them.
JSValue language_load_global(Runtime *runtime, const char *name);

// Puts an error that QuickJS made into V8's words. It leaves any other value alone, and may be
// called again on the same error.
void language_reword_error(Runtime *runtime, JSValueConst error);
