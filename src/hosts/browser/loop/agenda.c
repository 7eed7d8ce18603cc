#include "hosts/browser/loop/agenda.h"

#include <string.h>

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
