// Changes to the engine's built-in objects that are made in C; js/builtins.js has the rarer ones.
#pragma once

#include "runtime/runtime.h"

void builtins_install(Runtime *runtime);
