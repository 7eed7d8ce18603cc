// Opens a database, brings it up to date, and keeps its settings.
#include "bank/built_in.h"
#include "bank/query.h"
#include "bank/topic_numbers.h"
#include "base/assets.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>

enum {
    APPLICATION_ID = 0x4c44524c, // "LDRL"
    BUSY_TIMEOUT_MS = 5 * 60 * 1000,
};

static bool is_migration(const Asset *asset) {
    return g_str_has_prefix(asset->path, "db/");
}

static int latest_version(void) {
    int count = 0;
    for (const Asset *asset = embedded_data; asset->path; asset++)
        count += is_migration(asset);
    return count;
}

static void refuse_foreign(Bank *bank) {
    query_fail_with(bank,
                    "%s: This is not a loopdrill database. It was left untouched. Name another "
                    "file with --db.",
                    bank->path);
}

// How many migrations the file has had. Must run in a transaction, to see one state of the file.
static int read_version(Bank *bank) {
    gint64 application = query_run(bank, "PRAGMA application_id", NULL);
    gint64 version = query_run(bank, "PRAGMA user_version", NULL);
    if (application != APPLICATION_ID) {
        if (application || version || query_run(bank, "SELECT count(*) FROM sqlite_schema", NULL))
            refuse_foreign(bank);
    } else if (version > latest_version()) {
        query_fail_with(bank,
                        "%s: This database is from a newer version of loopdrill. It was left "
                        "untouched. Upgrade loopdrill, or name another file with --db.",
                        bank->path);
    } else if (version < 1) {
        query_fail(bank, SQLITE_CORRUPT);
    }
    return (int)version;
}

static bool is_up_to_date(Bank *bank) {
    bank_begin_reading(bank);
    bool up_to_date = read_version(bank) == latest_version() && topic_numbers_load(bank) &&
                      built_in_is_installed(bank);
    bank_end_reading(bank);
    return up_to_date;
}

// One transaction, so that a crash leaves the old version whole.
static bool upgrade(Bank *bank, GError **error) {
    if (!bank_begin(bank, error))
        return false;
    int version = read_version(bank), number = 0;
    for (const Asset *asset = embedded_data; asset->path; asset++) {
        if (is_migration(asset) && ++number > version)
            query_script(bank, asset->data);
    }
    g_autofree char *stamp = g_strdup_printf("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                             APPLICATION_ID, number);
    query_script(bank, stamp);
    topic_numbers_complete(bank);
    if (!built_in_is_installed(bank))
        built_in_install(bank, embedded_data);
    return bank_commit(bank, error);
}

static void open_file(Bank *bank, const char *name, int flags) {
    int code = sqlite3_open_v2(name, &bank->db, flags | SQLITE_OPEN_NOMUTEX, NULL);
    if (code != SQLITE_OK)
        query_fail(bank, code);
    sqlite3_busy_timeout(bank->db, BUSY_TIMEOUT_MS);
}

// Reading a write-ahead database makes files beside it, unless SQLite is told that it is frozen.
static void open_read_only(Bank *bank) {
    g_autofree char *log = g_strconcat(bank->path, "-wal", NULL);
    g_autofree char *escaped = g_uri_escape_string(bank->path, NULL, false);
    g_autofree char *uri =
        g_strdup_printf("file:%s?immutable=%d", escaped, !g_file_test(log, G_FILE_TEST_EXISTS));
    open_file(bank, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

// A file that cannot be written is upgraded in a temporary copy.
static void switch_to_copy(Bank *bank) {
    sqlite3 *original = bank->db;
    g_hash_table_remove_all(bank->statements);
    open_file(bank, "", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    sqlite3_backup *copying = sqlite3_backup_init(bank->db, "main", original, "main");
    if (copying)
        sqlite3_backup_step(copying, -1);
    if (!copying || sqlite3_backup_finish(copying) != SQLITE_OK)
        query_fail(bank, sqlite3_errcode(bank->db));
    sqlite3_close(original);
}

// The log goes beside the file itself, not beside a link to it.
static bool is_writable(const char *path) {
    char real[PATH_MAX];
    g_autofree char *folder = g_path_get_dirname(realpath(path, real) ? real : path);
    return g_access(path, W_OK) == 0 && g_access(folder, W_OK) == 0;
}

static void open_existing(Bank *bank, const GStatBuf *status) {
    if (S_ISDIR(status->st_mode))
        query_fail_with(bank, "%s: This is a folder. Name a database file with --db.", bank->path);
    // SQLite takes a file of one byte for an empty one.
    else if (!S_ISREG(status->st_mode) || status->st_size == 1)
        refuse_foreign(bank);
    else if (!is_writable(bank->path))
        open_read_only(bank);
    else
        open_file(bank, bank->path, SQLITE_OPEN_READWRITE);
}

static void create(Bank *bank) {
    g_autofree char *folder = g_path_get_dirname(bank->path);
    if (g_mkdir_with_parents(folder, 0700) == 0 && g_access(folder, W_OK) == 0)
        open_file(bank, bank->path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    else if (errno == EACCES || errno == EROFS)
        query_fail(bank, SQLITE_READONLY);
    else
        query_fail_with(bank, "%s: Cannot create the database (%s). Name another file with --db.",
                        bank->path, g_strerror(errno));
}

// Absolute, so that SQLite takes no name for a URI or for ":memory:".
static char *resolve_path(const char *path) {
    if (!path || !*path)
        path = g_getenv("LOOPDRILL_DB");
    if (!path || !*path)
        return g_build_filename(g_get_user_data_dir(), "loopdrill", "loopdrill.db", NULL);
    if (g_path_is_absolute(path))
        return g_strdup(path);
    g_autofree char *here = g_get_current_dir();
    return g_build_filename(here, path, NULL);
}

static void finalize_statement(void *statement) {
    sqlite3_finalize(statement);
}

static Bank *open_bank(const char *path, bool may_create, GError **error) {
    g_autoptr(Bank) bank = g_new0(Bank, 1);
    bank->path = resolve_path(path);
    bank->statements = g_hash_table_new_full(NULL, NULL, NULL, finalize_statement);
    GStatBuf status;
    if (g_stat(bank->path, &status) == 0)
        open_existing(bank, &status);
    else if (may_create)
        create(bank);
    else
        open_file(bank, ":memory:", SQLITE_OPEN_READWRITE);
    if (!bank_check(bank, error))
        return NULL;
    bool up_to_date = is_up_to_date(bank);
    bool is_read_only = sqlite3_db_readonly(bank->db, "main");
    if (!up_to_date && is_read_only && !bank->failure)
        switch_to_copy(bank);
    if (!bank_check(bank, error) || (!up_to_date && !upgrade(bank, error)))
        return NULL;
    bank->is_read_only = is_read_only;
    return g_steal_pointer(&bank);
}

Bank *bank_open(const char *path, GError **error) {
    return open_bank(path, true, error);
}

Bank *bank_open_without_creating(const char *path, GError **error) {
    return open_bank(path, false, error);
}

void bank_close(Bank *bank) {
    if (!bank)
        return;
    g_hash_table_unref(bank->statements);
    sqlite3_close(bank->db);
    g_clear_error(&bank->failure);
    g_free(bank->path);
    g_free(bank);
}

const char *bank_path(const Bank *bank) {
    return bank->path;
}

GHashTable *bank_settings(Bank *bank, GError **error) {
    g_autoptr(GHashTable) settings = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_auto(Query) query = query_start(bank, "SELECT name, value FROM setting", NULL);
    while (query_next(&query))
        g_hash_table_insert(settings, g_strdup(query_text(&query, 0)),
                            g_strdup(query_text(&query, 1)));
    return bank_check(bank, error) ? g_steal_pointer(&settings) : NULL;
}

bool bank_set(Bank *bank, const char *name, const char *value, GError **error) {
    if (!bank_begin(bank, error))
        return false;
    if (value)
        query_run(bank, "REPLACE INTO setting VALUES (?, ?)", VALUES(TEXT(name), TEXT(value)));
    else
        query_run(bank, "DELETE FROM setting WHERE name = ?", VALUES(TEXT(name)));
    return bank_commit(bank, error);
}
