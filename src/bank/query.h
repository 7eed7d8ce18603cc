// Running SQL, for the bank's own files.
//
// The first failure is kept in the bank, and every later query does nothing until bank_check
// hands it over. So a function runs its queries in a row and checks once, at the end.
#pragma once

#include "bank/bank.h"
#include "bank/card.h"
#include "model/topic.h"

#include <sqlite3.h>

// On macOS, only fullfsync reaches past the disk's own cache.
#define SYNC_TO_DISK "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"

struct Bank {
    sqlite3 *db;
    char *path;
    GHashTable *statements; // prepared ones, by the address of their SQL
    GError *failure;
    int failure_code;      // SQLite's, for the latest failure that it reported
    gint64 schema_version; // as when it was opened, or 0 until then; a restore changes it
    int depth;             // of nested transactions
    bool ready_to_write;
    bool is_read_only;
    int topic_numbers[TOPIC_COUNT]; // see topic_numbers.h
};

typedef struct {
    int type; // SQLITE_INTEGER, SQLITE_FLOAT or SQLITE_TEXT; 0 ends a list
    union {
        gint64 integer;
        double real;
        const char *text; // must outlive the query; NULL is SQL's NULL
    };
} Value;

#define INTEGER(value) ((Value){SQLITE_INTEGER, .integer = (value)})
#define REAL(value) ((Value){SQLITE_FLOAT, .real = (value)})
#define TEXT(value) ((Value){SQLITE_TEXT, .text = (value)})
#define VALUES(...) ((const Value[]){__VA_ARGS__, {0, .integer = 0}})

typedef struct {
    Bank *bank;
    sqlite3_stmt *statement;
} Query;

// `sql` is a string constant, and `values` comes from VALUES or is NULL.
Query query_start(Bank *bank, const char *sql, const Value *values);
void query_end(Query *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, query_end)

// Moves to the next row. False at the end, and on failure.
bool query_next(Query *query);

gint64 query_integer(const Query *query, int column);
double query_real(const Query *query, int column);
// A stored number indexes tables and sizes loops, so one outside its range is damage.
int query_between(const Query *query, int column, int least, int most);
int query_count(const Query *query, int column);
Day query_day(const Query *query, int column);
const char *query_text(const Query *query, int column); // valid until the next row

// Runs a statement to its first row, and returns that row's first column, or 0 without one.
gint64 query_run(Bank *bank, const char *sql, const Value *values);

// Runs one of SQLite's checks of the file, and fails if that finds damage.
void query_check(Bank *bank, const char *pragma);

// Runs several statements, from any string.
void query_script(Bank *bank, const char *sql);

// Keeps a failure, unless there is one already. The first takes an SQLite result code.
void query_fail(Bank *bank, int code);
void query_fail_with(Bank *bank, const char *format, ...) G_GNUC_PRINTF(2, 3);
