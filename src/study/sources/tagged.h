// Choosing among the puzzles that share a tag, for which the bank keeps no queue.
#pragma once

#include "study/study.h"

// The ids of at most `count` puzzles: those that are due, then the unseen, then those due soonest.
// NULL on an error. Free with g_strfreev.
char **tagged_ids(Study *study, const char *tag, int count, GError **error);
