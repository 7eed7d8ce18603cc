// The machine's queues, and the true rules for what leaves them next.
#pragma once

#include "tutor/diagnose/machine.h"

void queues_reset(Machine *machine);

// `place` is any but PLACE_NOW.
void queues_add(Machine *machine, int unit, Placement place);
// Takes it out of wherever it waits, if anywhere.
void queues_remove(Machine *machine, int unit);
void queues_link(Machine *machine, int unit, GQueue *queue);

// These look without taking, and give NONE when there is nothing.
int queues_head(const GQueue *queue);
int queues_first_timer(const Machine *machine);
int queues_first_task(const Machine *machine); // timers included
int queues_next(const Machine *machine);
