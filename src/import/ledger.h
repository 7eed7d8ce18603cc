// The files of one import: where each puzzle came from, whose ids clash, and what has gone.
#pragma once

#include "bank/import_log.h"
#include "import/formats/reader.h"

typedef struct {
    ImportLog log;      // without `paths`, nothing is logged
    bool prunes;        // what the files no longer hold is retired
    Withdrawal pruned;  // and listed here
    GPtrArray *files;   // each that was read
    GPtrArray *folders; // as holder_path gives them
    GPtrArray *file_of; // for each candidate that waits
    GHashTable *found;  // the keys of the puzzles met
} Ledger;

Ledger ledger_new(void);
void ledger_clear(Ledger *ledger);

// Takes what is in `deck`. `spelling` is NULL for pasted text. The file's `count` candidates are
// the next to wait.
void ledger_add_file(Ledger *ledger, const char *spelling, DeckIndex *deck, guint count);
void ledger_add_folder(Ledger *ledger, const char *spelling);

// The rest needs a transaction.

// Gives the puzzle at `index` of the waiting candidates its deck, before the bank is asked about
// it.
void ledger_place(Ledger *ledger, Bank *bank, const GPtrArray *candidates, guint index,
                  GArray *findings);

// Stores that puzzle, and reports its clashes. The caller frees the receipt's id.
bool ledger_put(Ledger *ledger, Bank *bank, const GPtrArray *candidates, guint index,
                GArray *findings, Receipt *receipt, GError **error);

// Once the waiting candidates are stored. After the last, it prunes.
void ledger_end_batch(Ledger *ledger, Bank *bank, bool is_last);
