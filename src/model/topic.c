#include "model/topic.h"

#include <glib.h>

#define AFTER(name) TOPIC_BIT(TOPIC_##name)

static const struct {
    const char *id, *title;
    TopicSet prerequisites;
} TOPICS[TOPIC_COUNT] = {
    [TOPIC_CALL_STACK] = {"call-stack", "The call stack", 0},
    [TOPIC_TIMERS] = {"timers", "Timers and clamping", AFTER(CALL_STACK)},
    [TOPIC_CLOSURES] = {"closures", "Closures in loops", AFTER(TIMERS)},
    [TOPIC_MICROTASKS] = {"microtasks", "Microtasks", AFTER(TIMERS)},
    [TOPIC_EXECUTORS] = {"executors", "Promise executors", AFTER(MICROTASKS)},
    [TOPIC_CHAINS] = {"chains", "Promise chains", AFTER(MICROTASKS)},
    [TOPIC_ASYNC_AWAIT] = {"async-await", "async and await", AFTER(CHAINS)},
    [TOPIC_ERRORS] = {"errors", "Errors and finally", AFTER(CHAINS)},
    [TOPIC_NEXT_TICK] = {"next-tick", "process.nextTick", AFTER(MICROTASKS)},
    [TOPIC_PHASES] = {"phases", "Node's phases", AFTER(NEXT_TICK)},
    [TOPIC_COMBINATORS] = {"combinators", "Combinators", AFTER(CHAINS)},
    [TOPIC_ADOPTION] = {"adoption", "Adoption and thenables",
                        AFTER(ASYNC_AWAIT) | AFTER(EXECUTORS)},
    [TOPIC_EVENTS] = {"events", "Events", AFTER(MICROTASKS)},
    [TOPIC_IO] = {"io", "I/O", AFTER(PHASES)},
    [TOPIC_RACES] = {"races", "Races", AFTER(PHASES)},
    [TOPIC_BLOCKING] = {"blocking", "Blocking and starvation", AFTER(MICROTASKS)},
    [TOPIC_MODULES] = {"modules", "CommonJS and modules", AFTER(NEXT_TICK) | AFTER(ASYNC_AWAIT)},
    [TOPIC_DOM] = {"dom", "DOM events and observers", AFTER(EVENTS)},
    [TOPIC_FRAMES] = {"frames", "Frames and rendering", AFTER(MICROTASKS)},
    [TOPIC_ASYNC_ITERATION] = {"async-iteration", "Async iteration", AFTER(ASYNC_AWAIT)},
};

const char *topic_id(Topic topic) {
    return TOPICS[topic].id;
}

const char *topic_title(Topic topic) {
    return TOPICS[topic].title;
}

TopicSet topic_prerequisites(Topic topic) {
    return TOPICS[topic].prerequisites;
}

Topic topic_most_advanced(TopicSet topics) {
    return topics ? g_bit_nth_msf(topics, -1) : 0;
}

static const char *skip_punctuation(const char *text) {
    while (g_ascii_ispunct(*text) || *text == ' ')
        text++;
    return text;
}

static bool same_letters(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_punctuation(a);
        b = skip_punctuation(b);
        if (g_ascii_tolower(*a) != g_ascii_tolower(*b))
            return false;
        if (!*a)
            return true;
    }
}

bool topic_from_id(const char *id, Topic *topic) {
    for (Topic each = 0; each < TOPIC_COUNT; each++) {
        if (same_letters(id, TOPICS[each].id) || same_letters(id, TOPICS[each].title)) {
            *topic = each;
            return true;
        }
    }
    return false;
}
