// What each import changed, and taking the last one back.
#pragma once

#include "bank/puzzles.h"

// One run of `import`. It enters the log with its first change, so one that changes nothing is not
// there to be undone.
struct ImportLog {
    const char *paths; // as they were typed
    gint64 key;        // 0 until then
};

// What became of the puzzles of an import or a file. Each array holds the ids that users type.
typedef struct {
    GPtrArray *removed;
    GPtrArray *reverted; // to what they were before the import
    GPtrArray *restored; // after the import had retired them
    GPtrArray *edited;   // left as they are, because the user has edited them
    GPtrArray *shared;   // left, because they also came from elsewhere
} Withdrawal;

Withdrawal withdrawal_new(void);
void withdrawal_clear(Withdrawal *withdrawal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Withdrawal, withdrawal_clear)

// Takes back the last import, and gives its paths, to be freed with g_free. `time` is 0 for one of
// 0.1.0's. With none left, it is an ERROR_INPUT.
char *bank_undo_import(Bank *bank, Withdrawal *withdrawal, gint64 *time, GError **error);

// The rest is for the bank's own files. A NULL log keeps nothing, and its key is 0.
gint64 import_log_key(Bank *bank, ImportLog *log);

typedef enum { LOGGED_ADDITION, LOGGED_UPDATE, LOGGED_RETIREMENT } LoggedChange;

// An update is noted before it is made.
void import_log_note(Bank *bank, ImportLog *log, PuzzleKey key, LoggedChange change);
