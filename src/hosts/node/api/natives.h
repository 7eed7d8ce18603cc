// What C offers to Node's libraries; js/node.d.ts describes each function.
#pragma once

#include "hosts/node/api/state.h"

// Adds them to runtime_natives, the first time that it is called in a run.
void natives_install(JSContext *js);
