#include "bank/queue.h"

#include "bank/rows.h"

#define DUE_CARDS "card INDEXED BY card_due WHERE reviews > 0 AND due_day <= ?7 AND " FILTER_SQL
#define UNSEEN_CARDS "card INDEXED BY card_unseen WHERE reviews = 0 AND " FILTER_SQL
#define DUE_CORE                                                                                   \
    "card INDEXED BY card_core_due WHERE core = 1 AND reviews > 0 AND due_day <= ?7 "              \
    "AND " FILTER_SQL
#define UNSEEN_CORE                                                                                \
    "card INDEXED BY card_core_unseen WHERE core = 1 AND reviews = 0 AND " FILTER_SQL
#define EASIEST_IN_TOPIC " AND topic = ?7 AND own = ?4 - 1 AND level >= ?8 ORDER BY level"

Entry *bank_next_due(Bank *bank, Pick pick, Day day) {
    return rows_first_allowed(bank, pick.except,
                              pick.filter.core ? "SELECT puzzle FROM " DUE_CORE " ORDER BY due_day"
                                               : "SELECT puzzle FROM " DUE_CARDS
                                                 " ORDER BY due_day",
                              VALUES(FILTER_VALUES(bank, pick.filter), INTEGER(day)));
}

Entry *bank_next_unseen(Bank *bank, Pick pick, Topic topic, int level) {
    return rows_first_allowed(
        bank, pick.except,
        pick.filter.core ? "SELECT puzzle FROM " UNSEEN_CORE EASIEST_IN_TOPIC
                         : "SELECT puzzle FROM " UNSEEN_CARDS EASIEST_IN_TOPIC,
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

bool bank_has_unseen_core(Bank *bank, Filter filter) {
    return query_run(bank, "SELECT 1 FROM " UNSEEN_CORE, VALUES(FILTER_VALUES(bank, filter)));
}

void bank_core_tallies(Bank *bank, Filter filter, CoreTally tallies[TOPIC_COUNT]) {
    memset(tallies, 0, TOPIC_COUNT * sizeof *tallies);
    g_auto(Query) cards = query_start(
        bank, "SELECT topic, 0 FROM " UNSEEN_CORE " UNION ALL SELECT topic, 1 FROM " DUE_CORE,
        VALUES(FILTER_VALUES(bank, filter), INTEGER(G_MAXINT)));
    while (query_next(&cards)) {
        CoreTally *tally = &tallies[topic_numbers_read(bank, query_integer(&cards, 0))];
        tally->count++;
        tally->seen += query_count(&cards, 1);
    }
}
