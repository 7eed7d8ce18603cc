// A learner's progress as terminal charts, which fit the terminal's width.
#pragma once

#include "study/progress.h"

// There must be an answer.
void charts_append(GString *out, const Progress *progress);
