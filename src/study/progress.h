// Where the learner stands: all that `stats` shows.
#pragma once

#include "bank/exercise_queue.h"
#include "study/readiness.h"
#include "study/schedule/workload.h"
#include "study/study.h"

enum {
    FORECAST_DAYS = 14,
    BELIEF_DAYS = 30, // a belief that has not shown for this long is forgotten
};

typedef struct {
    Mastery mastery;
    int seen, puzzles;
} TopicProgress;

typedef struct {
    Misconception belief;
    BeliefTally tally;
} BeliefProgress;

typedef struct {
    Day today;
    int reviews, rights;
    gint64 seconds;
    int puzzles, seen;
    ExerciseTally exercises;
    int streak;                  // days in a row with answers, up to today or yesterday
    GArray *days;                // DayTally, the earliest first
    int forecast[FORECAST_DAYS]; // due on each day from today, which includes the overdue
    Day interview_day;
    Workload workload;
    Readiness readiness;
    TopicSet lessons_read;
    TopicProgress topics[TOPIC_COUNT];
    BeliefProgress beliefs[MISCONCEPTION_COUNT]; // those met, the most frequent first
    int belief_count;
} Progress;

Progress *progress_new(const Study *study, GError **error);
void progress_free(Progress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Progress, progress_free)

// What is left to do, for the end of a round.
typedef struct {
    Workload workload;
    Day today;
    int days_to_review; // when nothing is due: until something is; 0 if not in the forecast
    int reviews_then;
} Outlook;

enum { OUTLOOK_LIMIT = 1000 }; // its counts stop here

bool progress_outlook(const Study *study, Outlook *outlook, GError **error);
