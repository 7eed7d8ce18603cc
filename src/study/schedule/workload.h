// How much to do today. Time decides that, and never how much is due or unseen, so a missed day
// makes the next one no longer.
#pragma once

#include "bank/reviews.h"
#include "study/preferences.h"

enum { WORKLOAD_INTERVIEW_MINUTES = 30 }; // a day, before an interview, where none are set

typedef struct {
    int due;
    int days_left;   // until the interview; -1 when none is coming
    bool core_waits; // a core puzzle is still unseen

    // These are 0 unless the day is planned by time.
    int minutes, seconds_left;
    int pace[PUZZLE_KIND_COUNT]; // seconds that the learner takes, with reading the reply
    int questions, new_share;    // that fit in the time left, and the new puzzles among them
} Workload;

// Counts no more than `due_limit` due puzzles. Follow these two with bank_check.
Workload workload_today(Bank *bank, const Preferences *preferences, Filter filter, Day today,
                        int due_limit);

// Brings `seconds_left`, `pace` and `questions` up to date with the answers since.
void workload_update(Workload *load, Bank *bank, Day today);

// How many of that many questions should be new puzzles.
int workload_new_among(const Workload *load, int questions);
