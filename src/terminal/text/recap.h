// What is said at the end of a round, an assessment and a mock interview.
#pragma once

#include "study/attempt.h"
#include "study/progress.h"
#include "study/sources/assess.h"

// `attempts` holds Attempt, answered or not.

void recap_round(GString *out, const GPtrArray *attempts);
void recap_outlook(GString *out, const Outlook *outlook);

void recap_assessment(GString *out, const GPtrArray *attempts, const AssessReport *report);
void recap_interview(GString *out, const GPtrArray *attempts, int length);
