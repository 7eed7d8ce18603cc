// Working on an exercise in a file, which is checked whenever it is saved.
#pragma once

#include "study/session.h"

// The file's code, ready to submit. Free with g_free.
char *watching_read(const char *path, GError **error);

// Goes on until the session's exercise passes, or the learner gives up or leaves. With
// `is_old`, what the file holds now is not new work, and the first check waits for a save.
void watching_run(Session *session, GString *out, const char *path, bool is_old);
