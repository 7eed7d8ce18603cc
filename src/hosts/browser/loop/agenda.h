// The tasks that a page is waiting for, in the order in which they fall due.
#pragma once

#include "hosts/browser/loop/loop.h"

typedef struct {
    TaskSource source;
    int id;
    int channel;
    int serial;      // counts tasks in the order they were asked for
    int asked_in;    // the turn of the loop that asked for it
    int chain;       // how many tasks in a row led to it without the clock having to move
    int passed_over; // how often it could have run and another did
    bool is_repeat;  // a later beat of an interval
    bool in_idle_period;
    double delay;
    double due;
    // Its place in Chromium's one queue, as a time and a tie-break. Only the usual order uses it.
    double usual_time;
    int usual_serial;
} Task;

// Tasks that fall due together and can only run in turn are adjacent, and form a batch.
typedef struct {
    GArray *tasks; // the pending ones start at `first`, so that taking an early one is cheap
    int first;
} Agenda;

Agenda agenda_new(void);
Agenda agenda_copy(const Agenda *agenda);
void agenda_clear(Agenda *agenda);
bool agenda_is_empty(const Agenda *agenda);

// The pointers are valid until the agenda changes.
Task *agenda_begin(const Agenda *agenda);
Task *agenda_end(const Agenda *agenda);
Task *agenda_next_batch(const Agenda *agenda, const Task *task);
// The earliest pending task that matches, or NULL. NONE matches any id or channel.
Task *agenda_find(const Agenda *agenda, TaskSource source, int id, int channel);

void agenda_add(Agenda *agenda, Task task);
Task agenda_take(Agenda *agenda, Task *task);
