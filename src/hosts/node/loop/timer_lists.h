// Node's pending timers: a first-in, first-out list for each duration, and a queue of those lists
// by expiry and then by age. Times are whole milliseconds.
#pragma once

#include "runtime/loop.h"

typedef struct {
    GTree *timers; // by duration and arming; each list's own entry comes before its timers
    GTree *queue;  // the lists' own entries
    int lists_queued;
    int referenced;
} TimerLists;

void timer_lists_init(TimerLists *lists);
void timer_lists_copy(TimerLists *copy, const TimerLists *lists);
void timer_lists_clear(TimerLists *lists);
void timer_lists_fingerprint(const TimerLists *lists, gint64 now, GByteArray *bytes);

void timer_lists_insert(TimerLists *lists, int duration, int arming, gint64 start, bool referenced);
// Both accept an arming that has already fired.
void timer_lists_cancel(TimerLists *lists, int duration, int arming);
void timer_lists_set_ref(TimerLists *lists, int duration, int arming, bool referenced);

bool timer_lists_are_empty(const TimerLists *lists);
// When the first list expires, or G_MAXINT64.
gint64 timer_lists_next_expiry(const TimerLists *lists);
gint64 timer_lists_last_expiry(const TimerLists *lists); // 0 when there is none

// Moves past lists that have expired with nothing due, and returns whether a timer is due.
bool timer_lists_find_due(TimerLists *lists, gint64 now);
// Removes the timer that timer_lists_find_due found, and returns its arming.
int timer_lists_take(TimerLists *lists);
