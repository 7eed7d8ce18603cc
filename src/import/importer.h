// Files in, puzzles into the bank.
#pragma once

#include "bank/puzzles.h"
#include "import/ledger.h"
#include "import/vetting.h"

enum { LIMIT_IMPORT_BYTES = 256 * 1024 * 1024 };

// Which programs go in besides event-loop questions and the puzzles of a deck.
typedef enum {
    KEEP_ALL,
    KEEP_LONE_PROGRAM, // the one that is the whole of its file
    KEEP_NO_OTHERS,
} Keeping;

// Start with importer_new, and then set the optional fields.
typedef struct {
    Bank *bank;
    Simulator *simulator;
    Host host;                // for puzzles that name none
    Keeping keeping;          // for the files that are added from now on
    bool dry_run;             // counts as usual, and then takes everything back
    ProgressHandler progress; // may be NULL; its total grows as files are read
    void *progress_data;
    GPtrArray *ids; // unless NULL, receives the id of each puzzle that is in the bank afterwards
    Ledger ledger;  // set its `log.paths` and `prunes`

    int added, updated, unchanged;
    int added_by_topic[TOPIC_COUNT]; // each under its most advanced
    int checked;                     // published answers
    GArray *findings;                // of Finding
    // The files in folders that were of no known kind: an extension such as ".pdf", or "" for none,
    // to their number as GINT_TO_POINTER.
    GHashTable *unread;

    GPtrArray *waiting;  // candidates that have been read but not run
    GHashTable *repeats; // unlabelled fingerprints; NULL until a program has to be chosen
    int done;
} Importer;

Importer importer_new(Bank *bank, Simulator *simulator);

// Reads a file, or standard input for "-". When that fails, none of it goes in.
bool importer_add_file(Importer *importer, const char *path, GError **error);

// `name` is for messages, and its extension tells the format.
bool importer_add_text(Importer *importer, const char *text, const char *name, GError **error);

// Whether so many puzzles wait that they should be stored before more are read.
bool importer_is_full(const Importer *importer);

// Runs what has been read, and stores it in one transaction, so no file is ever half imported.
bool importer_store(Importer *importer, GError **error);

// As importer_store for the last of the files, after which it prunes if the ledger says so.
bool importer_finish(Importer *importer, GError **error);

void importer_clear(Importer *importer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Importer, importer_clear)

// The files of a known kind under a folder, sorted. Hidden ones, node_modules, links to
// folders and files that another imports are left out. A folder that cannot be read is listed
// itself, for reading to refuse. Files of other kinds are counted in `unread`.
GPtrArray *importer_list_folder(Importer *importer, const char *folder);
