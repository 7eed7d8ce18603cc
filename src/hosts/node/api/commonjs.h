// Runs CommonJS files, and gives each its `require`.
#pragma once

#include "hosts/node/api/drain.h"

// Calls the function that runtime_evaluate made of the puzzle. False if it threw.
bool commonjs_run_main(JSContext *js, JSValueConst body);
