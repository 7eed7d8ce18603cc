#include "bank/topic_numbers.h"

enum { NUMBER_LIMIT = 63 }; // the bits of a positive SQLite integer

bool topic_numbers_load(Bank *bank) {
    g_auto(Query) query = query_start(bank, "SELECT number, id FROM topic", NULL);
    TopicSet found = 0;
    while (query_next(&query)) {
        gint64 number = query_integer(&query, 0);
        if (number < 0 || number >= NUMBER_LIMIT)
            query_fail(bank, SQLITE_CORRUPT);
        for (Topic topic = 0; topic < TOPIC_COUNT && !bank->failure; topic++) {
            if (g_strcmp0(query_text(&query, 1), topic_id(topic)) == 0) {
                bank->topic_numbers[topic] = (int)number;
                found |= TOPIC_BIT(topic);
            }
        }
    }
    return found == ALL_TOPICS;
}

void topic_numbers_complete(Bank *bank) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        query_run(bank, "INSERT OR IGNORE INTO topic (id) VALUES (?)",
                  VALUES(TEXT(topic_id(topic))));
    topic_numbers_load(bank);
}

gint64 topic_numbers_pack(const Bank *bank, TopicSet topics) {
    gint64 bits = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (topics & TOPIC_BIT(topic))
            bits |= (gint64)1 << bank->topic_numbers[topic];
    return bits;
}

Topic topic_numbers_read(Bank *bank, gint64 number) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (bank->topic_numbers[topic] == number)
            return topic;
    query_fail(bank, SQLITE_CORRUPT);
    return 0;
}

TopicSet topic_numbers_unpack(Bank *bank, gint64 bits) {
    TopicSet topics = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (bits & (gint64)1 << bank->topic_numbers[topic])
            topics |= TOPIC_BIT(topic);
    if (topic_numbers_pack(bank, topics) != bits)
        query_fail(bank, SQLITE_CORRUPT);
    return topics;
}
