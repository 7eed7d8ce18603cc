// The questions of a mock interview: predictions that are unseen and get harder, and then the
// closing parts, such as a fix and a function to write. Each part has its own time.
#pragma once

#include "study/sources/source.h"

typedef struct {
    TopicSet topics; // 0 for any
    int count;       // questions in all; with 0, as many as suit the time
    int minutes;     // with 0, what all its parts need
    bool only_predicts;
} InterviewOptions;

// It has the closing parts that the time, the count and the bank allow. Fails when the host has
// none of the topics.
Source *interview_new(Study *study, InterviewOptions options, GError **error);

// Its parts and their minutes, as a phrase. Free with g_free.
char *interview_agenda(const Source *source);
