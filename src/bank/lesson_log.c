#include "bank/lesson_log.h"

#include "bank/topic_numbers.h"

bool bank_log_lesson(Bank *bank, Topic topic, LessonEvent event, Day day, GError **error) {
    if (!bank_begin(bank, error))
        return false;
    query_run(bank, "INSERT OR IGNORE INTO lesson_log VALUES (?, ?, ?)",
              VALUES(STORED_TOPIC(bank, topic), INTEGER(event), INTEGER(day)));
    return bank_commit(bank, error);
}

TopicSet bank_lessons_with(Bank *bank, LessonEvent event) {
    g_auto(Query) query =
        query_start(bank, "SELECT topic FROM lesson_log WHERE event = ?", VALUES(INTEGER(event)));
    TopicSet topics = 0;
    while (query_next(&query))
        topics |= TOPIC_BIT(topic_numbers_read(bank, query_integer(&query, 0)));
    return topics;
}

int bank_lesson_days(Bank *bank, Topic topic, LessonEvent event, Day since) {
    return (int)query_run(
        bank, "SELECT count(*) FROM lesson_log WHERE topic = ? AND event = ? AND day >= ?",
        VALUES(STORED_TOPIC(bank, topic), INTEGER(event), INTEGER(since)));
}
