// Counts what the engine does, the same on every machine.
#pragma once

#include <quickjs.h>
#include <stdint.h>

// Totals since the context was made.
typedef struct {
    int64_t polls;         // branches taken, calls, and steps of regular expressions
    int64_t blocks, bytes; // allocated, whether or not they were freed
} Meter;

// Call it with each new context, and then meter_interrupt from its interrupt handler.
void meter_start(JSContext *js);
void meter_interrupt(void);
void meter_allocate(size_t bytes);

Meter meter_read(void);
// Leaves out all that was done since `reading`, as the simulator's own work.
void meter_rewind(Meter reading);
// Leaves out the call of the running hook.
void meter_forget_call(void);
