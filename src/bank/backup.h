// Copies of the whole database: making one, and putting one back.
#pragma once

#include "bank/bank.h"

// Writes a consistent copy of everything, whole or not at all. With `overwrite` it replaces an
// earlier backup, unless that holds more answers or more of the user's puzzles; never anything
// else.
bool bank_backup(Bank *bank, const char *path, bool overwrite, GError **error);

typedef struct {
    char *database;
    char *kept; // the file that now holds what was replaced; NULL where there was nothing
    bool was_damaged;
    gint64 answers, answers_before;
} Restoration;

void restoration_clear(Restoration *restoration);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Restoration, restoration_clear)

// Makes the database at `path` (as for bank_open) hold what the backup holds. The backup is checked
// first and never changed. It fails while another process has the database open. `kept` may be set
// after a failure too.
bool bank_restore(const char *path, const char *backup, Restoration *result, GError **error);
