#include "study/sources/exercise_picker.h"

#include "study/schedule/mastery.h"

enum {
    PLACES_PER_EXERCISE = 5, // and every other one of those is kept for a review
    PLACES_PER_SPOKEN = 10,
    SPOKEN_PLACE = 6,   // among those, between two exercises
    RIGHTS_TO_MEET = 2, // a topic
    INTERVIEW_LEVEL = 3,
};

static Entry *take(Picker *picker, KindSet kinds, ExerciseWish wish) {
    Pick pick = picker->pick;
    pick.filter.kinds = kinds;
    wish.today = study_today(picker->study);
    Entry *entry = bank_next_exercise(picker->study->bank, pick, wish);
    if (entry)
        picker_exclude(picker, entry->key);
    return entry;
}

static Entry *take_owed(Picker *picker, KindSet kinds) {
    Entry *entry = take(picker, kinds, (ExerciseWish){.standing = STANDING_BEGUN});
    return entry ? entry : take(picker, kinds, (ExerciseWish){.standing = STANDING_DUE});
}

Entry *exercise_picker_next(Picker *picker, KindSet kinds) {
    Entry *entry = take_owed(picker, kinds);
    return entry ? entry : take(picker, kinds, (ExerciseWish){.standing = STANDING_UNSEEN});
}

static TopicSet topics_met(const Study *study) {
    TopicSet met = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        if (mastery_of(study->bank, topic, study_today(study)).rights >= RIGHTS_TO_MEET)
            met |= TOPIC_BIT(topic);
    }
    return met;
}

Entry *exercise_picker_mix(Picker *picker, int place, KindSet kinds) {
    bool is_spoken = place % PLACES_PER_SPOKEN == SPOKEN_PLACE;
    kinds &= is_spoken ? KIND_BIT(PUZZLE_SPOKEN) : KINDS_OF_EXERCISE;
    if (!kinds || (!is_spoken && (place + 1) % PLACES_PER_EXERCISE))
        return NULL;
    Entry *entry = take_owed(picker, kinds);
    if (entry || (!is_spoken && place / PLACES_PER_EXERCISE % 2))
        return entry;
    ExerciseWish wish = {STANDING_UNSEEN, .main_topics = topics_met(picker->study)};
    return wish.main_topics ? take(picker, kinds, wish) : NULL;
}

Entry *exercise_picker_for_interview(Picker *picker, PuzzleKind kind) {
    static const ExerciseStanding BEST_FIRST[] = {STANDING_UNSEEN, STANDING_DUE, STANDING_RESTING};
    Entry *entry = NULL;
    for (size_t i = 0; !entry && i < G_N_ELEMENTS(BEST_FIRST); i++)
        entry =
            take(picker, KIND_BIT(kind), (ExerciseWish){BEST_FIRST[i], .level = INTERVIEW_LEVEL});
    return entry;
}
