#include "bank/exercise_queue.h"

#include "bank/rows.h"

#define EXERCISE_CARDS "card INDEXED BY card_exercise WHERE kind IN (2, 3, 4) AND "
#define IS_BEGUN                                                                                   \
    "EXISTS (SELECT 1 FROM try WHERE try.puzzle = card.puzzle "                                    \
    "AND after_review = " LAST_REVIEW_SQL("card.puzzle") ")"

Entry *bank_next_exercise(Bank *bank, Pick pick, ExerciseWish wish) {
    return rows_first_allowed(
        bank, pick.except,
        "SELECT puzzle FROM " EXERCISE_CARDS FILTER_SQL " AND ?7 = CASE WHEN " IS_BEGUN
        " THEN 0 WHEN reviews = 0 THEN 2 WHEN due_day <= ?8 THEN 1 ELSE 3 END "
        "AND (?9 = 0 OR ?9 >> topic & 1) ORDER BY due_day, core DESC, abs(level - ?10), puzzle",
        VALUES(FILTER_VALUES(bank, pick.filter), INTEGER(wish.standing), INTEGER(wish.today),
               INTEGER(topic_numbers_pack(bank, wish.main_topics)), INTEGER(wish.level)));
}

ExerciseTally bank_exercise_tally(Bank *bank) {
    g_auto(Query) query = query_start(bank,
                                      "SELECT count(*), sum(reviews > misses) FROM " EXERCISE_CARDS
                                      "removed = 0 AND kind != ?",
                                      VALUES(INTEGER(PUZZLE_SPOKEN)));
    return query_next(&query) ? (ExerciseTally){query_count(&query, 0), query_count(&query, 1)}
                              : (ExerciseTally){0};
}
