#include "bank/tries.h"

#include "bank/rows.h"

bool bank_record_try(Bank *bank, PuzzleKey puzzle, const Try *latest, const char *fault,
                     gint64 time, GError **error) {
    if (!bank_begin(bank, error))
        return false;
    query_run(bank,
              "INSERT INTO try (puzzle, after_review, time, code, fault, hints, misses, seconds) "
              "VALUES (nullif(?1, 0), " LAST_REVIEW_SQL("?1") ", ?2, ?3, ?4, ?5, ?6, ?7)",
              VALUES(INTEGER(puzzle), INTEGER(time), TEXT(latest->code), TEXT(fault),
                     INTEGER(latest->hints), INTEGER(latest->misses), INTEGER(latest->seconds)));
    return bank_commit(bank, error);
}

Try bank_open_try(Bank *bank, PuzzleKey puzzle) {
    g_auto(Query) query =
        query_start(bank,
                    "SELECT code, hints, misses, seconds FROM try WHERE puzzle = ?1 "
                    "AND after_review = " LAST_REVIEW_SQL("?1") " ORDER BY key DESC",
                    VALUES(INTEGER(puzzle)));
    if (!query_next(&query))
        return (Try){0};
    return (Try){g_strdup(query_text(&query, 0)), query_count(&query, 1), query_count(&query, 2),
                 query_count(&query, 3)};
}

bool bank_has_try(Bank *bank, PuzzleKey puzzle, const char *code) {
    return query_run(bank, "SELECT 1 FROM try WHERE puzzle = ? AND code = ?",
                     VALUES(INTEGER(puzzle), TEXT(code)));
}
