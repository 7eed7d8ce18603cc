// All the orders of one program on one host.
#pragma once

#include "runtime/run.h"
#include "sim/simulator.h"

// The program's host and form must be decided.
Outcome *search_orders(const Program *program, const Survey *survey, SimOptions options);

const HostType *search_host_type(Host host);

// The simulator, within the worker process: decides how a program runs, and searches it.
Outcome *simulate(const Program *given, SimOptions options);
