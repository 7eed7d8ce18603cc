// A practice round: due reviews mixed with new puzzles, and what follows from each mistake.
#pragma once

#include "study/sources/source.h"

typedef struct {
    char **ids; // exactly these puzzles, due or not; NULL-terminated, borrowed, and may be NULL
    TopicSet topics;
    const char *tag; // without ids: only puzzles with this topic from outside the curriculum
    Origin origin;
    KindSet kinds;        // 0 for the quick ones
    bool mixes_exercises; // and spoken questions, in among those
    // Questions in all. With 0, today's minutes or the round's size decide.
    int count;
    bool cram; // ask the weakest topics, whatever is due
} RoundOptions;

// Fails for an unknown id.
Source *round_new(Study *study, RoundOptions options, GError **error);

// Whether it is today's round, which is cut to the day's minutes where there are any.
bool round_is_daily(RoundOptions options);
