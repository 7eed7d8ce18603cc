#include "study/course/course.h"

#include "bank/tallies.h"
#include "study/schedule/mastery.h"
#include "study/sources/picker.h"

enum {
    RECENT_ANSWERS = 4,
    MISSES_TO_OFFER = 3, // among those
    OFFERS_AFTER_MISSES = 2,
    REFUSALS_TO_STOP = 3, // of new topics' lessons, beyond the number of lessons read
};

bool course_next(const Study *study, Topic *topic) {
    TopicSet read = bank_lessons_with(study->bank, LESSON_READ);
    for (*topic = 0; *topic < TOPIC_COUNT; (*topic)++) {
        if (!(read & TOPIC_BIT(*topic)) && picker_host_has(study->host, *topic))
            return true;
    }
    return false;
}

// By mostly right first attempts on the topic itself, or on one that builds on it.
static bool is_known(const Study *study, Topic topic) {
    TopicSet built_on_it = TOPIC_BIT(topic);
    for (Topic later = topic; later < TOPIC_COUNT; later++) {
        if (later != topic && !(topic_prerequisites(later) & built_on_it))
            continue;
        built_on_it |= TOPIC_BIT(later);
        Mastery mastery = mastery_of(study->bank, later, study_today(study));
        if (mastery.rights > mastery.answers / 2)
            return true;
    }
    return false;
}

bool course_offers_as_new(const Study *study, Topic topic) {
    TopicSet read = bank_lessons_with(study->bank, LESSON_READ);
    TopicSet offered = bank_lessons_with(study->bank, LESSON_OFFERED_AS_NEW);
    TopicSet met = read | offered | bank_lessons_with(study->bank, LESSON_OFFERED_AFTER_MISSES);
    int refusals = __builtin_popcount(offered & ~read) - __builtin_popcount(read);
    return !(met & TOPIC_BIT(topic)) && refusals < REFUSALS_TO_STOP && !is_known(study, topic);
}

bool course_offers_after_misses(const Study *study, Topic topic) {
    Bank *bank = study->bank;
    Day today = study_today(study);
    return bank_count_recent_misses(bank, topic, RECENT_ANSWERS) >= MISSES_TO_OFFER &&
           !bank_lesson_days(bank, topic, LESSON_READ, today) &&
           !bank_lesson_days(bank, topic, LESSON_OFFERED_AFTER_MISSES, today) &&
           bank_lesson_days(bank, topic, LESSON_OFFERED_AFTER_MISSES, 0) < OFFERS_AFTER_MISSES;
}

typedef struct {
    Source source;
    Study *study;
    Puzzle *puzzle;
} Prediction;

static Question *next_prediction(Source *source, GError **error) {
    Prediction *prediction = (Prediction *)source;
    if (source->position == source->length)
        return NULL;
    source->position++;
    return source_from_entry(prediction->study, &(Entry){.puzzle = prediction->puzzle}, error);
}

static void free_prediction(Source *source) {
    g_free(source);
}

Source *course_prediction(Study *study, Puzzle *puzzle) {
    Prediction prediction = {
        {.next = next_prediction, .free = free_prediction, .keeps_no_record = true, .length = 1},
        study,
        puzzle};
    return g_memdup2(&prediction, sizeof prediction);
}
