// When a puzzle comes back, and how much there is to do in a day.
#pragma once

#include "bank/reviews.h"
#include "study/preferences.h"

// A miss stays due until it is answered right. A right answer waits for FSRS's interval, which is
// cut short where it would pass over the last days before the interview. Borrows the preferences.
Scheduler schedule_for(const Preferences *preferences);

typedef struct {
    int due;
    int days_left; // until the interview; -1 when none is coming
    int new_share; // new puzzles still to meet today, to have met them all in time
} Workload;

// Counts no more than `due_limit` due puzzles. Follow it with bank_check.
Workload schedule_workload(Bank *bank, const Preferences *preferences, Filter filter, Day today,
                           int due_limit);
