// All the orders of one program on one host.
#pragma once

#include "runtime/run.h"
#include "sim/simulator.h"

// The program's host and form must be decided. `portable` is set when the runs met nothing on
// which the hosts are known to differ: no uncaught error and no clock.
Outcome *search_orders(const Program *program, SimOptions options, bool *portable);

const HostType *search_host_type(Host host);
