// Translates between the curriculum's topics and the numbers that one database stores for them.
#pragma once

#include "bank/query.h"

// Reads the `topic` table into the bank. False when it lacks a topic.
bool topic_numbers_load(Bank *bank);
// Numbers the topics that it lacks, in the caller's transaction.
void topic_numbers_complete(Bank *bank);

#define STORED_TOPIC(bank, topic) INTEGER((bank)->topic_numbers[topic])
gint64 topic_numbers_pack(const Bank *bank, TopicSet topics); // a bit for each number

// A number that no topic has fails the bank as damaged.
Topic topic_numbers_read(Bank *bank, gint64 number);
TopicSet topic_numbers_unpack(Bank *bank, gint64 bits);
