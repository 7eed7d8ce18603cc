// The tasks that a page is waiting for, and which of them may run next. The standard lets any task
// be arbitrarily late, so this assumes a visible tab on a quiet machine (docs/browser.md).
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

// Tasks by due time. Those that fall due together and can only run in turn form a batch.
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

bool task_is_timeout(const Task *task);
bool task_is_open_ended(const Task *task);
// How long a free thread may leave the task waiting once it is due; INFINITY when unbounded.
double task_slack(const Task *task);

// The time by which some task must start. `busy_until` is when the last long task ended.
double agenda_horizon(const Agenda *agenda, double busy_until);

// Whether nothing else that is pending has to run before the task, the first of its batch.
bool agenda_may_run(const Agenda *agenda, const Task *task, double now);
