// A practice round: due reviews mixed with new puzzles, and what follows from each mistake.
#pragma once

#include "study/attempt.h"

typedef struct {
    char **ids; // exactly these puzzles, due or not; NULL-terminated, borrowed, and may be NULL
    TopicSet topics;
    const char *tag; // without ids: only puzzles with this topic from outside the curriculum
    Origin origin;
    // Questions in all. With 0, the preferences decide, or what today needs before an interview,
    // and the round grows where a mistake needs more room.
    int count;
    bool cram; // ask the weakest topics, whatever is due
} RoundOptions;

typedef struct Round Round;

// Fails for an unknown id.
Round *round_new(Study *study, RoundOptions options, GError **error);
void round_free(Round *round);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Round, round_free)

// NULL without an error at the end. An ERROR_INPUT costs one puzzle, and the round can go on.
Question *round_next(Round *round, GError **error);

// Plans for the answer to the last question: a puzzle aimed at its belief next, and a miss again
// later. The attempt must outlive the round.
void round_answered(Round *round, const Attempt *attempt);

// Of the last question, from 1, and the questions in all as things stand.
int round_position(const Round *round);
int round_length(const Round *round);

// Whether the interview date has made it longer than usual.
bool round_is_days_share(const Round *round);

// Whether it has run out of due and new puzzles, and turned to the weakest topics.
bool round_is_extra(const Round *round);
