// The simulator, within the worker process: decides how a program runs, and runs it.
#pragma once

#include "sim/simulator.h"

Outcome *simulate(const Program *given, SimOptions options);
