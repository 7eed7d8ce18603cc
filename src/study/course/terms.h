// The words that lessons and explanations use, as read from lessons/terms.txt.
#pragma once

#include "model/topic.h"

#include <glib.h>

typedef struct {
    char **names; // the usual one first; one that is code has backticks
    char *definition;
    bool has_lesson;
    Topic topic; // whose lesson explains it
} Term;

// An array that owns its terms.
GPtrArray *terms_load(void);

// Ignores letter case, spaces, punctuation and a plural's ending. NULL if there is none.
const Term *terms_find(const GPtrArray *terms, const char *typed);

// The name of a term or lesson that `typed` most likely stands for, or NULL. Free with g_free.
char *terms_suggest(const GPtrArray *terms, const char *typed);
