#include "runtime/quickjs/meter.h"

#include "runtime/quickjs/quirks.h"

#include <glib.h>

enum { CONTEXT_INTS = 128 }; // a JSContext is longer, and has its countdown among these

static Meter meter;          // `polls` is what they will be when the countdown ends
static const int *countdown; // to the next interrupt

// The header does not show a context's members, but only one goes down by one with each call.
static int find_countdown(JSContext *js) {
    JSValue global = JS_GetGlobalObject(js), function = JS_GetPropertyStr(js, global, "Boolean");
    int before[CONTEXT_INTS];
    for (int call = 0; call < 2; call++) { // the first starts the countdown
        memcpy(before, js, sizeof before);
        JS_Call(js, function, JS_UNDEFINED, 0, NULL);
    }
    JS_FreeValue(js, function);
    JS_FreeValue(js, global);
    for (int i = 0; i < CONTEXT_INTS; i++)
        if (before[i] > 0 && ((const int *)js)[i] == before[i] - 1)
            return i;
    g_error("this QuickJS does not count down to its interrupts");
}

void meter_start(JSContext *js) {
    static int index = -1;
    if (index < 0)
        index = find_countdown(js);
    countdown = (const int *)js + index;
    meter = (Meter){.polls = *countdown};
}

void meter_interrupt(void) {
    meter.polls += POLLS_PER_INTERRUPT;
}

void meter_allocate(size_t bytes) {
    meter.blocks++;
    meter.bytes += (int64_t)bytes;
}

Meter meter_read(void) {
    return (Meter){meter.polls - *countdown, meter.blocks, meter.bytes};
}

void meter_rewind(Meter reading) {
    meter = (Meter){reading.polls + *countdown, reading.blocks, reading.bytes};
}

void meter_forget_call(void) {
    meter.polls--;
}
