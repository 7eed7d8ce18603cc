#include "bank/queue.h"

#include "bank/rows.h"

#define DUE_CARDS "card INDEXED BY card_due WHERE reviews > 0 AND due_day <= ?7 AND " FILTER_SQL
#define UNSEEN_CARDS "card INDEXED BY card_unseen WHERE reviews = 0 AND " FILTER_SQL

Entry *bank_next_due(Bank *bank, Pick pick, Day day) {
    return rows_first_allowed(bank, pick.except,
                              "SELECT puzzle FROM " DUE_CARDS " ORDER BY due_day",
                              VALUES(FILTER_VALUES(bank, pick.filter), INTEGER(day)));
}

Entry *bank_next_unseen(Bank *bank, Pick pick, Topic topic, int level) {
    return rows_first_allowed(
        bank, pick.except,
        "SELECT puzzle FROM " UNSEEN_CARDS
        " AND topic = ?7 AND own = ?4 - 1 AND level >= ?8 ORDER BY level",
        VALUES(FILTER_VALUES(bank, pick.filter), STORED_TOPIC(bank, topic), INTEGER(level)));
}

Entry *bank_next_seen(Bank *bank, Pick pick, Topic topic, Day day) {
    return rows_first_allowed(
        bank, pick.except,
        "SELECT puzzle FROM card INDEXED BY card_seen WHERE reviews > 0 "
        "AND topic = ?7 AND last_day <= ?8 AND " FILTER_SQL " ORDER BY due_day",
        VALUES(FILTER_VALUES(bank, pick.filter), STORED_TOPIC(bank, topic), INTEGER(day)));
}

int bank_count_due(Bank *bank, Filter filter, Day day, int limit) {
    return (int)query_run(bank, "SELECT count(*) FROM (SELECT 1 FROM " DUE_CARDS " LIMIT ?8)",
                          VALUES(FILTER_VALUES(bank, filter), INTEGER(day), INTEGER(limit)));
}

int bank_count_unseen(Bank *bank, Filter filter, int limit) {
    return (int)query_run(bank, "SELECT count(*) FROM (SELECT 1 FROM " UNSEEN_CARDS " LIMIT ?7)",
                          VALUES(FILTER_VALUES(bank, filter), INTEGER(limit)));
}
