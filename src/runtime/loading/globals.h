// Globals that do not exist yet. An object in the global's prototype chain sees every look-up that
// misses, so rare APIs cost nothing until they are used, and an API that the simulator lacks can
// never pass for the puzzle's own ReferenceError.
#pragma once

#include "runtime/runtime.h"

void globals_install(Runtime *runtime);

// Sets Outcome.undefined_name to the first name that was missed and is still undefined.
void globals_report_undefined(Runtime *runtime);
