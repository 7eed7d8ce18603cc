#include "study/sources/interview.h"

#include "base/error.h"
#include "base/shuffle.h"
#include "study/sources/picker.h"

enum { FIRST_LEVEL = 2, LEVELS = 3, SPARE_TRIES = 10 };

typedef struct {
    Source source;
    Picker picker;
    Topic topics[TOPIC_COUNT]; // in the order of asking, which starts again at the end
    int topic_count, tries;
} Interview;

// The staples first. Topics are shuffled within each group.
static const TopicSet GROUPS[] = {
    TOPIC_BIT(TOPIC_MICROTASKS) | TOPIC_BIT(TOPIC_CHAINS) | TOPIC_BIT(TOPIC_ASYNC_AWAIT),
    TOPIC_BIT(TOPIC_TIMERS) | TOPIC_BIT(TOPIC_CLOSURES) | TOPIC_BIT(TOPIC_EXECUTORS) |
        TOPIC_BIT(TOPIC_ERRORS) | TOPIC_BIT(TOPIC_NEXT_TICK) | TOPIC_BIT(TOPIC_PHASES) |
        TOPIC_BIT(TOPIC_COMBINATORS) | TOPIC_BIT(TOPIC_ADOPTION),
    ~(TopicSet)0,
};

static void add_topics(Interview *interview, TopicSet topics) {
    GRand *rand = interview->picker.study->rand;
    void *group[TOPIC_COUNT];
    int count = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if ((topics & TOPIC_BIT(topic)) && picker_host_has(interview->picker.study->host, topic))
            group[count++] = GINT_TO_POINTER(topic);
    }
    shuffle_pointers(rand, group, count);
    for (int i = 0; i < count; i++)
        interview->topics[interview->topic_count++] = GPOINTER_TO_INT(group[i]);
}

// Where the bank has nothing unseen, the puzzle is a generated one.
static Question *interview_next(Source *source, GError **error) {
    Interview *interview = (Interview *)source;
    if (source->position == source->length || interview->tries == source->length + SPARE_TRIES)
        return NULL;
    Study *study = interview->picker.study;
    Topic topic = interview->topics[interview->tries++ % interview->topic_count];
    int level = FIRST_LEVEL + LEVELS * source->position / source->length;
    g_autoptr(Entry) entry = picker_unseen_in(&interview->picker, topic, level);
    if (!bank_check(study->bank, error))
        return NULL;
    Question *question = entry ? source_from_entry(study, entry, error)
                               : source_generate(study, topic, level, error);
    source->position += question != NULL;
    return question;
}

static void interview_free(Source *source) {
    picker_clear(&((Interview *)source)->picker);
    g_free(source);
}

Source *interview_new(Study *study, TopicSet topics, int count, int minutes, GError **error) {
    Interview *interview = g_new0(Interview, 1);
    interview->source = (Source){interview_next,         NULL,
                                 interview_free,         ACTIVITY_INTERVIEW,
                                 .holds_verdicts = true, .minutes = minutes,
                                 .length = count};
    picker_init(&interview->picker, study, 0, ORIGIN_ANY);
    TopicSet left = topics ? topics : ~(TopicSet)0;
    for (size_t i = 0; i < G_N_ELEMENTS(GROUPS); i++) {
        add_topics(interview, left & GROUPS[i]);
        left &= ~GROUPS[i];
    }
    if (interview->topic_count > 0)
        return &interview->source;
    interview_free(&interview->source);
    g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                "That topic belongs to the other host. Name another topic, or another --host.");
    return NULL;
}
