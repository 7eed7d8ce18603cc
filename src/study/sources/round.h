// A practice round: due reviews mixed with new puzzles, and what follows from each mistake.
#pragma once

#include "study/sources/source.h"

typedef struct {
    char **ids; // exactly these puzzles, due or not; NULL-terminated, borrowed, and may be NULL
    TopicSet topics;
    const char *tag; // without ids: only puzzles with this topic from outside the curriculum
    Origin origin;
    KindSet kinds;        // 0 for the quick ones
    bool mixes_exercises; // in among those
    // Questions in all. With 0, the preferences decide, or what today needs before an interview,
    // and the round grows where a mistake needs more room.
    int count;
    bool cram; // ask the weakest topics, whatever is due
} RoundOptions;

// Fails for an unknown id.
Source *round_new(Study *study, RoundOptions options, GError **error);

// Whether the interview date has made it longer than usual.
bool round_is_days_share(const Source *source);
