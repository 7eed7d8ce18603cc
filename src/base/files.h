// Telling files apart, and writing one whole or not at all.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Whether two names lead to one file, or would once it is made.
bool files_are_same(const char *a, const char *b);

// The absolute name with its links followed, as far as it exists. Free with g_free.
char *files_real_name(const char *path);

// Writes a private file and syncs it. Whenever the process is killed, the name has its old contents
// or the new. Returns an errno, or 0: EEXIST for a file that is there, unless it may be replaced.
int files_write_whole(const char *path, const void *bytes, size_t length, bool may_replace);
