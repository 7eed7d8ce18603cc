// Changes to the engine's built-in objects that are made in C; js/builtins.js has the rarer ones.
#pragma once

#include "runtime/runtime.h"

// Returns whether the program needs js/builtins.js too.
bool builtins_install(Runtime *runtime);
