#include "hosts/browser/loop/agenda.h"

#include <math.h>
#include <string.h>

// In ms.
enum {
    SLACK = 4,
    LONG_DELAY = 32, // from here on, Chromium may hold a timer for a shared wake-up
    LONG_SLACK = 12, // it holds an abort signal's timeout likewise, however short
    FRAME_SLACK = 100,
    SAME_TASK_SLACK = 1, // timers that one task sets are ordered this precisely
};

Agenda agenda_new(void) {
    return (Agenda){.tasks = g_array_sized_new(false, false, sizeof(Task), 8)};
}

Agenda agenda_copy(const Agenda *agenda) {
    Agenda copy = agenda_new();
    g_array_append_vals(copy.tasks, agenda_begin(agenda), agenda->tasks->len - agenda->first);
    return copy;
}

void agenda_clear(Agenda *agenda) {
    g_array_unref(agenda->tasks);
}

bool agenda_is_empty(const Agenda *agenda) {
    return agenda->first == (int)agenda->tasks->len;
}

Task *agenda_begin(const Agenda *agenda) {
    return &g_array_index(agenda->tasks, Task, agenda->first);
}

Task *agenda_end(const Agenda *agenda) {
    return &g_array_index(agenda->tasks, Task, agenda->tasks->len);
}

static bool is_in_later_batch(const Task *task, const Task *than) {
    if (task->due != than->due)
        return task->due > than->due;
    if (task->source != than->source)
        return task->source > than->source;
    if (task->channel != than->channel)
        return task->channel > than->channel;
    if (task->delay != than->delay)
        return task->delay < than->delay;
    return task->is_repeat > than->is_repeat;
}

Task *agenda_next_batch(const Agenda *agenda, const Task *task) {
    Task *low = agenda_begin(agenda), *high = agenda_end(agenda);
    while (low < high) {
        Task *middle = low + (high - low) / 2;
        if (is_in_later_batch(middle, task))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

Task *agenda_find(const Agenda *agenda, TaskSource source, int id, int channel) {
    for (Task *task = agenda_begin(agenda), *end = agenda_end(agenda); task < end; task++)
        if (task->source == source && (id == NONE || task->id == id) &&
            (channel == NONE || task->channel == channel))
            return task;
    return NULL;
}

void agenda_add(Agenda *agenda, Task task) {
    int place = agenda_next_batch(agenda, &task) - agenda_begin(agenda);
    g_array_insert_val(agenda->tasks, agenda->first + place, task);
}

Task agenda_take(Agenda *agenda, Task *task) {
    Task taken = *task;
    Task *begin = agenda_begin(agenda);
    memmove(begin + 1, begin, (task - begin) * sizeof(Task));
    if (++agenda->first > (int)agenda->tasks->len / 2) {
        g_array_remove_range(agenda->tasks, 0, agenda->first);
        agenda->first = 0;
    }
    return taken;
}

bool task_is_timeout(const Task *task) {
    return task->source >= TASK_TIMER && task->source <= TASK_IDLE_TIMEOUT;
}

bool task_is_open_ended(const Task *task) {
    return task->source >= TASK_FRAME;
}

double task_slack(const Task *task) {
    if (task_is_open_ended(task))
        return task->source == TASK_FRAME ? FRAME_SLACK : INFINITY;
    bool is_imprecise = task->source == TASK_ABORT_TIMEOUT || task->source == TASK_IDLE_TIMEOUT;
    return is_imprecise || task->delay >= LONG_DELAY ? LONG_SLACK : SLACK;
}

double agenda_horizon(const Agenda *agenda, double busy_until) {
    double horizon = INFINITY;
    for (const Task *task = agenda_begin(agenda), *end = agenda_end(agenda);
         task < end && task->due < horizon; task = agenda_next_batch(agenda, task))
        horizon = MIN(horizon, MAX(task->due, busy_until) + task_slack(task));
    return horizon;
}

static bool is_ahead_in_queue(const Task *a, const Task *b) {
    return a->source == b->source && a->channel == b->channel && !task_is_timeout(a) &&
           a->serial < b->serial;
}

// "Run steps after a timeout" waits for the timers that started earlier with no longer a delay.
// The standard restarts an interval after its callback and browsers before it, so against that
// callback's own timers only what holds either way is certain.
static bool is_awaited_timer(const Task *a, const Task *b) {
    if (a->source != TASK_TIMER || b->source != TASK_TIMER)
        return false;
    if (a->asked_in == b->asked_in && (a->is_repeat || b->is_repeat))
        return b->is_repeat && a->delay == 0 && b->delay > 0;
    return a->serial < b->serial && a->delay <= b->delay;
}

// A zero timer is exempt: Chromium queues it at once, ahead of timers that are overdue.
static bool is_clearly_earlier(const Task *a, const Task *b) {
    if (!task_is_timeout(a) || !task_is_timeout(b) || b->delay == 0)
        return false;
    bool set_together = a->asked_in == b->asked_in && !a->is_repeat && !b->is_repeat &&
                        (a->source == TASK_TIMER || a->source == b->source);
    return a->due + (set_together ? SAME_TASK_SLACK : task_slack(a)) < b->due;
}

static bool starts_idle_period(const Task *task) {
    return task->source == TASK_IDLE && !task->in_idle_period;
}

static bool precedes(const Task *a, const Task *b) {
    return is_ahead_in_queue(a, b) || is_awaited_timer(a, b) || is_clearly_earlier(a, b) ||
           (starts_idle_period(b) && (a->source == TASK_MESSAGE || a->source == TASK_REJECTION));
}

bool agenda_may_run(const Agenda *agenda, const Task *task, double now) {
    for (const Task *earlier = agenda_begin(agenda); earlier < task; earlier++)
        if (precedes(earlier, task))
            return false;
    double last_due = task->is_repeat || starts_idle_period(task) ? MAX(now, task->due) : task->due;
    for (const Task *later = agenda_next_batch(agenda, task), *end = agenda_end(agenda);
         later < end && later->due <= last_due; later = agenda_next_batch(agenda, later))
        if (precedes(later, task))
            return false;
    return true;
}
