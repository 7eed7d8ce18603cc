// Writes a copy of the database.
#include "bank/query.h"
#include "base/error.h"

#include <errno.h>
#include <glib/gstdio.h>

static bool refuse(GError **error, const char *path, const char *reason) {
    g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT, "%s: %s", path, reason);
    return false;
}

static bool cannot_write(GError **error, const char *path) {
    g_set_error(error, LOOPDRILL_ERROR, ERROR_STORAGE,
                "%s: Cannot write the backup (%s). Name a file somewhere else.", path,
                g_strerror(errno));
    return false;
}

static bool is_same_file(const GStatBuf *status, const char *path, const char *suffix) {
    g_autofree char *name = g_strconcat(path, suffix, NULL);
    GStatBuf other;
    return g_stat(name, &other) == 0 && other.st_dev == status->st_dev &&
           other.st_ino == status->st_ino;
}

static bool may_write(const Bank *bank, const char *path, bool overwrite, GError **error) {
    GStatBuf status;
    if (g_stat(path, &status) != 0)
        return true;
    if (!S_ISREG(status.st_mode))
        return refuse(error, path, "This is not a plain file. Name a file for the backup.");
    if (is_same_file(&status, bank->path, "") || is_same_file(&status, bank->path, "-wal") ||
        is_same_file(&status, bank->path, "-shm"))
        return refuse(error, path, "This is the database itself. Name another file.");
    return overwrite ||
           refuse(error, path, "This file exists. Name a new one, or replace it with --force.");
}

// VACUUM reads every row, so a damaged database fails here rather than making a damaged backup.
static bool copy_into(Bank *bank, const char *draft, const char *path, GError **error) {
    query_run(bank, "VACUUM INTO ?", VALUES(TEXT(draft)));
    int code = sqlite3_errcode(bank->db);
    if (code != SQLITE_FULL && code != SQLITE_IOERR)
        return bank_check(bank, error);
    g_clear_error(&bank->failure);
    errno = code == SQLITE_FULL ? ENOSPC : EIO;
    return cannot_write(error, path);
}

bool bank_backup(Bank *bank, const char *path, bool overwrite, GError **error) {
    if (!may_write(bank, path, overwrite, error))
        return false;
    // The prefix keeps SQLite from taking the name for a URI.
    g_autofree char *draft =
        g_strconcat(g_path_is_absolute(path) ? "" : "./", path, ".XXXXXX", NULL);
    int file = g_mkstemp(draft);
    if (file < 0)
        return cannot_write(error, path);
    bool written = copy_into(bank, draft, path, error);
    if (written && (g_fsync(file) != 0 || g_rename(draft, path) != 0))
        written = cannot_write(error, path);
    g_close(file, NULL);
    if (!written)
        g_unlink(draft);
    return written;
}
