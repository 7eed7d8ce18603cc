#include "study/sources/interview.h"

#include "base/error.h"
#include "base/shuffle.h"

enum { FIRST_LEVEL = 2, LEVELS = 3, SPARE_TRIES = 10 };

// The staples first. Topics are shuffled within each group.
static const TopicSet GROUPS[] = {
    TOPIC_BIT(TOPIC_MICROTASKS) | TOPIC_BIT(TOPIC_CHAINS) | TOPIC_BIT(TOPIC_ASYNC_AWAIT),
    TOPIC_BIT(TOPIC_TIMERS) | TOPIC_BIT(TOPIC_CLOSURES) | TOPIC_BIT(TOPIC_EXECUTORS) |
        TOPIC_BIT(TOPIC_ERRORS) | TOPIC_BIT(TOPIC_NEXT_TICK) | TOPIC_BIT(TOPIC_PHASES) |
        TOPIC_BIT(TOPIC_COMBINATORS) | TOPIC_BIT(TOPIC_ADOPTION),
    ~(TopicSet)0,
};

static void add_topics(Mock *mock, TopicSet topics) {
    GRand *rand = mock->picker.study->rand;
    void *group[TOPIC_COUNT];
    int count = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if ((topics & TOPIC_BIT(topic)) && picker_host_has(mock->picker.study->host, topic))
            group[count++] = GINT_TO_POINTER(topic);
    }
    shuffle_pointers(rand, group, count);
    for (int i = 0; i < count; i++)
        mock->topics[mock->topic_count++] = GPOINTER_TO_INT(group[i]);
}

Mock *mock_new(Study *study, TopicSet topics, int count, GError **error) {
    g_autoptr(Mock) mock = g_new0(Mock, 1);
    picker_init(&mock->picker, study, 0, ORIGIN_ANY);
    mock->count = count;
    TopicSet left = topics ? topics : ~(TopicSet)0;
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++) {
        add_topics(mock, left & GROUPS[i]);
        left &= ~GROUPS[i];
    }
    if (mock->topic_count > 0)
        return g_steal_pointer(&mock);
    g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                "That topic belongs to the other host. Name another topic, or another --host.");
    return NULL;
}

void mock_free(Mock *mock) {
    if (mock)
        picker_clear(&mock->picker);
    g_free(mock);
}

Question *mock_next(Mock *mock, GError **error) {
    if (mock->asked == mock->count || mock->tries == mock->count + SPARE_TRIES)
        return NULL;
    Study *study = mock->picker.study;
    Topic topic = mock->topics[mock->tries++ % mock->topic_count];
    int level = FIRST_LEVEL + LEVELS * mock->asked / mock->count;
    g_autoptr(Entry) entry = picker_unseen_in(&mock->picker, topic, level);
    if (!bank_check(study->bank, error))
        return NULL;
    Question *question = entry ? question_from_entry(study, entry, error)
                               : question_generate(study, topic, level, error);
    mock->asked += question != NULL;
    return question;
}
