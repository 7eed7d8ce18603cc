// How ready the learner is for an interview, and what holds that back.
#pragma once

#include "bank/queue.h"
#include "study/schedule/mastery.h"
#include "study/study.h"

enum { READINESS_WEAKEST = 3 };

typedef enum {
    READINESS_UNKNOWN, // too few first attempts to say
    READINESS_NOT_YET,
    READINESS_PARTLY,
    READINESS_READY,
} ReadinessStage;

typedef struct {
    ReadinessStage stage;
    double score;         // from 0 to 1: the topics' mastery, each weighed by its core puzzles
    int attempts, rights; // the first attempts on which that rests
    CoreTally puzzles, exercises;
    Topic weakest[READINESS_WEAKEST]; // the most urgent first
    int weakest_count;
} Readiness;

// Over the topics that the learner's host has. Follow it with bank_check.
Readiness readiness_of(const Study *study, const Mastery masteries[TOPIC_COUNT]);

const char *readiness_stage_id(ReadinessStage stage); // "unknown", "not-yet", "partly", "ready"
