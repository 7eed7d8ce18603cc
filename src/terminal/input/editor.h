// A draft that the user writes in their editor. It stays on the disk until it is discarded.
#pragma once

#include <glib.h>
#include <stdbool.h>

// Writes the text to a private file whose name ends with `extension`, and returns its path.
char *editor_draft_new(const char *text, const char *extension, GError **error);

// Runs $VISUAL, $EDITOR or vi on any file, and waits for it.
bool editor_open(const char *path, GError **error);

// Opens the draft, and returns its text then. Free with g_free.
char *editor_run(const char *draft, GError **error);

void editor_draft_discard(const char *draft);

// Asks a question to which Enter means yes. Without a terminal the answer is no.
bool editor_confirm(const char *question);
