// The virtual clock, and the other things that a program would take from the machine: Date,
// performance and Math.random.
#pragma once

#include "runtime/runtime.h"

void clock_install(Runtime *runtime);
void clock_begin_callback(Runtime *runtime, double now);
void clock_end_callback(Runtime *runtime);
JSValue clock_new_performance(Runtime *runtime);
