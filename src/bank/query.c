#include "bank/query.h"

#include "base/error.h"

#include <stdarg.h>

enum {
    MOST_COUNTED = 20 * 1000 * 1000, // a percentage of it still fits an int
    FIRST_DAY = -25567,              // 1900-01-01
    LAST_DAY = 2932896,              // 9999-12-31
};

void query_fail_with(Bank *bank, const char *format, ...) {
    if (bank->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    bank->failure = g_error_new_valist(LOOPDRILL_ERROR, ERROR_STORAGE, format, arguments);
    va_end(arguments);
}

static const char *describe(int code, int detail) {
    // A quota or a limit on the size of files shows only as a write that failed.
    if (code == SQLITE_IOERR && (detail == SQLITE_IOERR_WRITE || detail == SQLITE_IOERR_SHMSIZE ||
                                 detail == SQLITE_IOERR_SHMOPEN || detail == SQLITE_IOERR_TRUNCATE))
        return "A write failed, most likely because the disk is full. Free some space and try "
               "again; what was saved before is safe.";
    switch (code) {
    case SQLITE_FULL:
        return "The disk is full. Free some space and try again; what was saved before is safe.";
    case SQLITE_NOTADB:
        return "This is not a loopdrill database, or it is damaged. It was left untouched. Name "
               "another file with --db, or `loopdrill restore` a backup.";
    case SQLITE_CORRUPT:
        return "The database is damaged. It was left untouched. Use `loopdrill restore` with a "
               "backup, or move it "
               "away to start afresh.";
    case SQLITE_READONLY:
    case SQLITE_PERM:
        return "The database or its folder is read-only, so nothing can be saved. Make them "
               "writable, or name another file with --db.";
    case SQLITE_BUSY:
        return "Another program has been writing to the database for minutes. Try again when it "
               "has finished.";
    default:
        return NULL;
    }
}

void query_fail(Bank *bank, int code) {
    if (bank->failure)
        return;
    code &= 0xff;
    bank->failure_code = code;
    int system_error = sqlite3_system_errno(bank->db);
    const char *description = describe(code, sqlite3_extended_errcode(bank->db));
    bool from_system = system_error && (code == SQLITE_IOERR || code == SQLITE_CANTOPEN);
    if (description)
        query_fail_with(bank, "%s: %s", bank->path, description);
    else
        query_fail_with(bank, "%s: Cannot use the database (%s). Name another file with --db.",
                        bank->path,
                        from_system ? g_strerror(system_error) : sqlite3_errmsg(bank->db));
}

bool bank_check(Bank *bank, GError **error) {
    if (!bank->failure)
        return true;
    g_propagate_error(error, g_steal_pointer(&bank->failure));
    return false;
}

static sqlite3_stmt *prepare(Bank *bank, const char *sql) {
    sqlite3_stmt *statement = g_hash_table_lookup(bank->statements, sql);
    if (statement) {
        g_assert(!sqlite3_stmt_busy(statement));
        return statement;
    }
    int code = sqlite3_prepare_v2(bank->db, sql, -1, &statement, NULL);
    if (code == SQLITE_OK)
        g_hash_table_insert(bank->statements, (char *)sql, statement);
    else
        query_fail(bank, code);
    return statement;
}

static int bind_value(sqlite3_stmt *statement, int place, Value value) {
    switch (value.type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, place, value.integer);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(statement, place, value.real);
    default:
        return sqlite3_bind_text(statement, place, value.text, -1, SQLITE_STATIC);
    }
}

Query query_start(Bank *bank, const char *sql, const Value *values) {
    Query query = {bank, bank->failure ? NULL : prepare(bank, sql)};
    for (int i = 0; values && values[i].type && !bank->failure; i++) {
        int code = bind_value(query.statement, i + 1, values[i]);
        if (code != SQLITE_OK)
            query_fail(bank, code);
    }
    return query;
}

void query_end(Query *query) {
    sqlite3_reset(g_steal_pointer(&query->statement));
}

bool query_next(Query *query) {
    if (!query->statement || query->bank->failure)
        return false;
    int code = sqlite3_step(query->statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        query_fail(query->bank, code);
    return code == SQLITE_ROW;
}

gint64 query_integer(const Query *query, int column) {
    return sqlite3_column_int64(query->statement, column);
}

double query_real(const Query *query, int column) {
    return sqlite3_column_double(query->statement, column);
}

int query_between(const Query *query, int column, int least, int most) {
    gint64 number = query_integer(query, column);
    if (number < least || number > most)
        query_fail(query->bank, SQLITE_CORRUPT);
    return (int)CLAMP(number, least, most);
}

int query_count(const Query *query, int column) {
    return query_between(query, column, 0, MOST_COUNTED);
}

Day query_day(const Query *query, int column) {
    return query_between(query, column, FIRST_DAY, LAST_DAY);
}

const char *query_text(const Query *query, int column) {
    return (const char *)sqlite3_column_text(query->statement, column);
}

gint64 query_run(Bank *bank, const char *sql, const Value *values) {
    g_auto(Query) query = query_start(bank, sql, values);
    return query_next(&query) ? query_integer(&query, 0) : 0;
}

void query_check(Bank *bank, const char *pragma) {
    g_auto(Query) query = query_start(bank, pragma, NULL);
    if (query_next(&query) && g_strcmp0(query_text(&query, 0), "ok") != 0)
        query_fail(bank, SQLITE_CORRUPT);
}

void query_script(Bank *bank, const char *sql) {
    int code = bank->failure ? SQLITE_OK : sqlite3_exec(bank->db, sql, NULL, NULL, NULL);
    if (code != SQLITE_OK)
        query_fail(bank, code);
}
