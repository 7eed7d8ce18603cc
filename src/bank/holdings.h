// Which files hold which of the user's puzzles. A puzzle that is let go leaves the bank, unless the
// user has edited or pasted it, or another file that still exists holds it.
#pragma once

#include "bank/import_log.h"

// The `path` of a Holder for what `add` took, and for standard input.
#define HOLDER_PASTED ""
#define HOLDER_PIPED "-"

// A file or folder as a Holder's `path`: the same for every spelling, whether or not it exists.
// Free with g_free.
char *holder_path(const char *spelling);

// The file's name again, or NULL where there is no such file now. Free with g_free.
char *holder_file(const char *path);

// Lets go of all that came from a file, or from the files under a folder. Where nothing did, it is
// an ERROR_INPUT.
bool bank_remove_source(Bank *bank, const char *spelling, Withdrawal *withdrawal, GError **error);

// The functions below need a transaction, whose commit reports their failure.

void holdings_add(Bank *bank, ImportLog *log, Holder holder, PuzzleKey key);

// A file that still exists, other than the holder's, and holds the puzzle. Free with g_free.
char *holdings_other_file(Bank *bank, Holder holder, PuzzleKey key);

typedef struct {
    ImportLog *log;
    GHashTable *found; // the keys that this import met, as GSIZE_TO_POINTER
    Withdrawal *withdrawal;
} Pruning;

// Lets go of what the file, or any copy of its deck, held and the import has not met. A puzzle
// whose id is among `ids` is still there, though it could not be read. `ids` may be NULL.
void holdings_prune_file(Bank *bank, Pruning pruning, Holder holder, GHashTable *ids);

// The same for the files under a folder that no longer exist.
void holdings_prune_folder(Bank *bank, Pruning pruning, const char *path);
