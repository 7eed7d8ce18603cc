// The curriculum's topics, in an order in which each follows its prerequisites. What is stored
// and exported is a topic's id, so a new one may go anywhere.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TOPIC_CALL_STACK,
    TOPIC_TIMERS,
    TOPIC_CLOSURES,
    TOPIC_MICROTASKS,
    TOPIC_EXECUTORS,
    TOPIC_CHAINS,
    TOPIC_ASYNC_AWAIT,
    TOPIC_ERRORS,
    TOPIC_NEXT_TICK,
    TOPIC_PHASES,
    TOPIC_COMBINATORS,
    TOPIC_ADOPTION,
    TOPIC_EVENTS,
    TOPIC_IO,
    TOPIC_RACES,
    TOPIC_BLOCKING,
    TOPIC_MODULES,
    TOPIC_DOM,
    TOPIC_FRAMES,
    TOPIC_ASYNC_ITERATION,
    TOPIC_COUNT,
} Topic;

typedef uint32_t TopicSet;
#define TOPIC_BIT(topic) ((TopicSet)1 << (topic))
#define ALL_TOPICS (TOPIC_BIT(TOPIC_COUNT) - 1)

const char *topic_id(Topic topic);    // "async-await"
const char *topic_title(Topic topic); // "async and await"
TopicSet topic_prerequisites(Topic topic);

// The one that the curriculum reaches last, or its first topic for an empty set.
Topic topic_most_advanced(TopicSet topics);

// Ignores letter case and punctuation, so "nextTick" and "async/await" are found.
bool topic_from_id(const char *id, Topic *topic);
