// The first screen of `stats`: how ready, what is weakest, and what to do today. It fits 80×24.
#pragma once

#include "study/progress.h"

void overview_append(GString *out, const Progress *progress);
