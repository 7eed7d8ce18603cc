// What the commands that play a session share: opening the bank, and the result for --json.
#pragma once

#include "cli/command.h"
#include "study/session.h"

#define STUDYING_SEED_OPTION                                                                       \
    { "seed", OPTION_NUMBER, "N", "Make the variants and shuffles repeatable", .max = G_MAXUINT32 }

enum { STUDYING_MAX_QUESTIONS = 10000 };

// With --json, text goes to standard error from now on, and standard output holds only the result.
Study *studying_open(Invocation *call, GError **error);

// The score and each answer.
cJSON *studying_json(const Session *session);

// Flushes the text, prints `json` with --json, and reports the session's error. Takes `json`.
Status studying_finish(const Invocation *call, const Session *session, cJSON *json);
