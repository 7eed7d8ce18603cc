// setTimeout, setInterval and setImmediate, and the objects that they return.
#pragma once

#include "hosts/node/api/state.h"

// An object with the six functions that set and clear. Borrowed.
JSValueConst node_timers_functions(JSContext *js);

// Each runs a callback without the drain after it. False when it threw and the program went on.
bool node_timers_run_timeout(JSContext *js, int arming);
bool node_timers_run_immediate(JSContext *js, int id);
