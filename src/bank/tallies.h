// Sums over the review log and the cards, read without going through the log. Follow them with
// bank_check.
#pragma once

#include "bank/reviews.h"

typedef struct {
    Day day;
    int answers, rights;
    int firsts; // puzzles answered for the first time
    gint64 seconds;
} DayTally;

DayTally bank_day_tally(Bank *bank, Day day);

// A DayTally for each day with answers, the earliest first.
GArray *bank_day_tallies(Bank *bank);

typedef struct {
    int answers; // that were blamed on the belief
    Day last_day;
} BeliefTally;

BeliefTally bank_belief_tally(Bank *bank, Misconception belief, Day since);

typedef struct {
    Day day;
    Rating rating;
    int level;
} FirstAttempt;

// The topic's last answers to new puzzles, the latest first. Returns how many there are.
// Self-graded answers are left out, here and in the next two.
int bank_first_attempts(Bank *bank, Topic topic, FirstAttempt *attempts, int limit);
bool bank_last_was_right(Bank *bank, Topic topic);
int bank_count_rights_after(Bank *bank, Topic topic, ReviewKey key, int limit);

// Among the topic's last `count` answers of any kind.
int bank_count_recent_misses(Bank *bank, Topic topic, int count);

typedef struct {
    int answers, rights;
    gint64 seconds;
} Effort;

// The last `count` answers, by their kind of puzzle.
void bank_recent_effort(Bank *bank, int count, Effort efforts[PUZZLE_KIND_COUNT]);

typedef struct {
    int puzzles, seen;
} TopicTally;

TopicTally bank_topic_tally(Bank *bank, Topic topic);

// The answered puzzles that fall due from `first` to `last`, both included.
int bank_count_due_between(Bank *bank, Day first, Day last);

// 0 when there is none.
ReviewKey bank_last_review(Bank *bank);
