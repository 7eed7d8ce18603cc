#include "bank/tallies.h"

#include "bank/topic_numbers.h"

#define DAY_TALLIES "SELECT day, answers, rights, firsts, seconds FROM day_tally "

static DayTally read_day(const Query *query) {
    return (DayTally){query_day(query, 0), query_count(query, 1), query_count(query, 2),
                      query_count(query, 3), query_between(query, 4, G_MININT, G_MAXINT)};
}

DayTally bank_day_tally(Bank *bank, Day day) {
    g_auto(Query) query = query_start(bank, DAY_TALLIES "WHERE day = ?", VALUES(INTEGER(day)));
    return query_next(&query) ? read_day(&query) : (DayTally){.day = day};
}

GArray *bank_day_tallies(Bank *bank) {
    GArray *days = g_array_new(false, false, sizeof(DayTally));
    g_auto(Query) query = query_start(bank, DAY_TALLIES "WHERE answers > 0 ORDER BY day", NULL);
    while (query_next(&query)) {
        DayTally day = read_day(&query);
        g_array_append_val(days, day);
    }
    return days;
}

BeliefTally bank_belief_tally(Bank *bank, Misconception belief, Day since) {
    g_auto(Query) query = query_start(bank,
                                      "SELECT sum(answers), max(day) FROM belief_tally "
                                      "WHERE belief = ? AND day >= ? AND answers > 0",
                                      VALUES(TEXT(misconception_id(belief)), INTEGER(since)));
    if (!query_next(&query))
        return (BeliefTally){0};
    return (BeliefTally){query_count(&query, 0), query_day(&query, 1)};
}

int bank_first_attempts(Bank *bank, Topic topic, FirstAttempt *attempts, int limit) {
    g_auto(Query) query =
        query_start(bank,
                    "SELECT day, rating, first_level FROM review INDEXED BY review_first "
                    "WHERE topic = ? AND first_level > 0 ORDER BY key DESC",
                    VALUES(STORED_TOPIC(bank, topic)));
    int count = 0;
    while (count < limit && query_next(&query))
        attempts[count++] = (FirstAttempt){
            query_day(&query, 0), (Rating)query_between(&query, 1, RATING_AGAIN, RATING_EASY),
            query_between(&query, 2, PUZZLE_LEVEL_MIN, PUZZLE_LEVEL_MAX)};
    return count;
}

#define GRADED_IN_TOPIC                                                                            \
    "review LEFT JOIN card USING (puzzle) WHERE review.topic = ?1 AND kind IS NOT ?2 "

bool bank_last_was_right(Bank *bank, Topic topic) {
    return query_run(bank, "SELECT rating > 1 FROM " GRADED_IN_TOPIC "ORDER BY key DESC",
                     VALUES(STORED_TOPIC(bank, topic), INTEGER(PUZZLE_SPOKEN)));
}

int bank_count_rights_after(Bank *bank, Topic topic, ReviewKey key, int limit) {
    return (int)query_run(
        bank,
        "SELECT count(*) FROM (SELECT 1 FROM " GRADED_IN_TOPIC
        "AND key > ?3 AND rating > 1 LIMIT ?4)",
        VALUES(STORED_TOPIC(bank, topic), INTEGER(PUZZLE_SPOKEN), INTEGER(key), INTEGER(limit)));
}

void bank_recent_effort(Bank *bank, int count, Effort efforts[PUZZLE_KIND_COUNT]) {
    memset(efforts, 0, PUZZLE_KIND_COUNT * sizeof *efforts);
    g_auto(Query) query = query_start(bank,
                                      "SELECT ifnull(kind, 0), rating > 1, seconds FROM review "
                                      "LEFT JOIN card USING (puzzle) ORDER BY key DESC LIMIT ?",
                                      VALUES(INTEGER(count)));
    while (query_next(&query)) {
        Effort *effort = &efforts[query_between(&query, 0, 0, PUZZLE_KIND_COUNT - 1)];
        effort->answers++;
        effort->rights += query_count(&query, 1);
        effort->seconds += query_count(&query, 2);
    }
}

TopicTally bank_topic_tally(Bank *bank, Topic topic) {
    g_auto(Query) query = query_start(bank, "SELECT puzzles, seen FROM topic_tally WHERE topic = ?",
                                      VALUES(STORED_TOPIC(bank, topic)));
    if (!query_next(&query))
        return (TopicTally){0};
    return (TopicTally){query_count(&query, 0), query_count(&query, 1)};
}

int bank_count_due_between(Bank *bank, Day first, Day last) {
    g_auto(Query) query =
        query_start(bank, "SELECT sum(cards) FROM due_tally WHERE day BETWEEN ? AND ?",
                    VALUES(INTEGER(first), INTEGER(last)));
    return query_next(&query) ? query_count(&query, 0) : 0;
}

ReviewKey bank_last_review(Bank *bank) {
    return query_run(bank, "SELECT max(key) FROM review", NULL);
}

int bank_count_recent_misses(Bank *bank, Topic topic, int count) {
    return (int)query_run(bank,
                          "SELECT sum(rating = ?) FROM (SELECT rating FROM review WHERE topic = ? "
                          "ORDER BY key DESC LIMIT ?)",
                          VALUES(INTEGER(RATING_AGAIN), STORED_TOPIC(bank, topic), INTEGER(count)));
}
