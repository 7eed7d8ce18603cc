// Finds puzzles to ask. Each search follows an index, so its cost does not grow with the bank.
// Follow them with bank_check.
#pragma once

#include "bank/puzzles.h"

typedef struct {
    Filter filter;
    GHashTable *except; // a set of keys, as pointers
} Pick;

// The most overdue, of those that are due by `day`. NULL, here and below, when there is none.
Entry *bank_next_due(Bank *bank, Pick pick, Day day);

// The topic's easiest puzzle, from `level` up, that has never been answered. The filter must name
// an origin.
Entry *bank_next_unseen(Bank *bank, Pick pick, Topic topic, int level);

// The topic's puzzle that falls due first, of those that were last answered by `day`.
Entry *bank_next_seen(Bank *bank, Pick pick, Topic topic, Day day);

// Counting stops at `limit`.
int bank_count_due(Bank *bank, Filter filter, Day day, int limit);
int bank_count_unseen(Bank *bank, Filter filter, int limit);

bool bank_has_unseen_core(Bank *bank, Filter filter);

typedef struct {
    int count, seen;
} CoreTally;

// The core puzzles of each main topic.
void bank_core_tallies(Bank *bank, Filter filter, CoreTally tallies[TOPIC_COUNT]);
