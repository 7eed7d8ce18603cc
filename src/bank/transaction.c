// Transactions, and what must hold before the first write.
#include "bank/query.h"

enum {
    CHECKED_PAGES = 2048, // 8 MB, which is years of practice and takes milliseconds to check
    JOURNAL_ATTEMPTS = 2000,
    JOURNAL_PAUSE_MS = 5,
};

static void refuse_read_only(Bank *bank) {
    if (bank->is_read_only)
        query_fail(bank, SQLITE_READONLY);
}

// Writing to a damaged file can spread the damage.
static void refuse_damage(Bank *bank) {
    if (query_run(bank, "PRAGMA page_count", NULL) <= CHECKED_PAGES)
        query_check(bank, "PRAGMA quick_check(1)");
}

// The keys that this process has read would name other puzzles now.
static void refuse_replaced(Bank *bank) {
    if (bank->schema_version &&
        query_run(bank, "PRAGMA schema_version", NULL) != bank->schema_version) {
        query_fail_with(
            bank, "%s: The database was restored or upgraded while this command ran. Run it again.",
            bank->path);
        bank_rollback(bank);
    }
}

// With a write-ahead log, readers never hold up a writer. SQLite does not wait for this change as
// it does for other locks, so two first runs at once have to try again.
static void use_write_ahead_log(Bank *bank) {
    int code = SQLITE_BUSY;
    for (int attempt = 0; code == SQLITE_BUSY && attempt < JOURNAL_ATTEMPTS; attempt++) {
        if (attempt > 0)
            sqlite3_sleep(JOURNAL_PAUSE_MS);
        code = sqlite3_exec(bank->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
    }
    if (code != SQLITE_OK)
        query_fail(bank, code);
}

// Left until the first write, so that the first question does not wait for it.
static void get_ready_to_write(Bank *bank) {
    refuse_damage(bank);
    query_script(bank, SYNC_TO_DISK "PRAGMA foreign_keys = ON;"
                                    "PRAGMA cache_size = -32768");
    if (!bank->failure)
        use_write_ahead_log(bank);
    bank->ready_to_write = !bank->failure;
}

bool bank_check_writable(Bank *bank, GError **error) {
    refuse_read_only(bank);
    return bank_check(bank, error);
}

bool bank_begin(Bank *bank, GError **error) {
    refuse_read_only(bank);
    if (!bank->ready_to_write)
        get_ready_to_write(bank);
    // A transaction that starts by reading cannot wait for the right to write.
    if (bank->depth == 0) {
        query_run(bank, "BEGIN IMMEDIATE", NULL);
        refuse_replaced(bank);
    }
    if (!bank_check(bank, error))
        return false;
    bank->depth++;
    return true;
}

bool bank_commit(Bank *bank, GError **error) {
    if (--bank->depth <= 0)
        query_run(bank, "COMMIT", NULL);
    if (bank_check(bank, error))
        return true;
    bank_rollback(bank);
    return false;
}

void bank_rollback(Bank *bank) {
    if (!sqlite3_get_autocommit(bank->db))
        sqlite3_exec(bank->db, "ROLLBACK", NULL, NULL, NULL);
    bank->depth = 0;
}

void bank_begin_reading(Bank *bank) {
    query_run(bank, "BEGIN", NULL);
}

void bank_end_reading(Bank *bank) {
    bank_rollback(bank);
}
