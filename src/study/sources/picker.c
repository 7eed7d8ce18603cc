#include "study/sources/picker.h"

#include "study/kinds/kind.h"
#include "study/schedule/mastery.h"

#include <stdlib.h>

enum {
    PLACES_PER_MASTERY = 16, // how far down the curriculum a mastered topic drops
    PLACES_PER_TURN = 2,     // and how far each new puzzle drops it, so that none fills a round
    LOCKED_PENALTY = 100000,
    UNWANTED_PENALTY = 1000000,
};

typedef struct {
    Topic topic;
    int level;   // that suits the learner
    double cost; // the lowest comes first
} TopicRank;

typedef enum { FOR_LEARNING, FOR_REPAIR } Purpose;

void picker_init(Picker *picker, Study *study, TopicSet topics, Origin origin) {
    Filter filter = {.topics = topics,
                     .host = study->host,
                     .origin = origin,
                     .kinds = kinds_askable() & ~KINDS_OF_EXERCISE};
    *picker = (Picker){.study = study, .pick = {filter, g_hash_table_new(NULL, NULL)}};
}

void picker_clear(Picker *picker) {
    g_hash_table_unref(picker->pick.except);
}

void picker_exclude(Picker *picker, PuzzleKey key) {
    g_hash_table_add(picker->pick.except, GSIZE_TO_POINTER(key));
}

static Entry *chosen(Picker *picker, Entry *entry) {
    if (entry)
        picker_exclude(picker, entry->key);
    return entry;
}

bool picker_host_has(Host host, Topic topic) {
    const TopicSet node_only = TOPIC_BIT(TOPIC_NEXT_TICK) | TOPIC_BIT(TOPIC_PHASES) |
                               TOPIC_BIT(TOPIC_IO) | TOPIC_BIT(TOPIC_MODULES);
    const TopicSet browser_only = TOPIC_BIT(TOPIC_DOM) | TOPIC_BIT(TOPIC_FRAMES);
    return host == HOST_ANY || !(TOPIC_BIT(topic) & (host == HOST_NODE ? browser_only : node_only));
}

static bool is_wanted(const Picker *picker, Topic topic) {
    TopicSet wanted = picker->pick.filter.topics;
    return (!wanted || (wanted & TOPIC_BIT(topic))) && picker_host_has(picker->study->host, topic);
}

static int compare_ranks(const void *a, const void *b) {
    const TopicRank *first = a, *second = b;
    if (first->cost != second->cost)
        return first->cost < second->cost ? -1 : 1;
    return (int)first->topic - (int)second->topic;
}

// Unwanted topics stay in, last: a puzzle filed under one may use a wanted topic too.
static void rank_topics(const Picker *picker, Purpose purpose, TopicRank ranks[TOPIC_COUNT]) {
    Study *study = picker->study;
    Day today = study_today(study);
    TopicSet passed = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        Mastery mastery = mastery_of(study->bank, topic, today);
        bool locked = topic_prerequisites(topic) & ~passed;
        if (mastery.passed || (!locked && !picker_host_has(study->host, topic)))
            passed |= TOPIC_BIT(topic);
        double cost = mastery.score * PLACES_PER_MASTERY;
        if (purpose == FOR_LEARNING)
            cost += topic + PLACES_PER_TURN * picker->new_in[topic] + (locked ? LOCKED_PENALTY : 0);
        if (!is_wanted(picker, topic))
            cost += UNWANTED_PENALTY;
        ranks[topic] = (TopicRank){topic, PUZZLE_LEVEL_MIN + (int)(mastery.score * 3), cost};
    }
    qsort(ranks, TOPIC_COUNT, sizeof *ranks, compare_ranks);
}

Entry *picker_due(Picker *picker) {
    Study *study = picker->study;
    return chosen(picker, bank_next_due(study->bank, picker->pick, study_today(study)));
}

static Entry *find_unseen(Picker *picker, Origin origin, Topic topic, int level) {
    Pick pick = picker->pick;
    if (pick.filter.origin != ORIGIN_ANY && pick.filter.origin != origin)
        return NULL;
    pick.filter.origin = origin;
    return chosen(picker, bank_next_unseen(picker->study->bank, pick, topic, level));
}

Entry *picker_unseen_in(Picker *picker, Topic topic, int level) {
    Entry *entry = find_unseen(picker, ORIGIN_BUILT_IN, topic, level);
    return entry ? entry : find_unseen(picker, ORIGIN_OWN, topic, level);
}

static Entry *find_new(Picker *picker, Origin origin, const TopicRank ranks[TOPIC_COUNT]) {
    Entry *entry = NULL;
    for (const TopicRank *rank = ranks; !entry && rank < ranks + TOPIC_COUNT; rank++) {
        entry = find_unseen(picker, origin, rank->topic, rank->level);
        if (!entry && rank->level > PUZZLE_LEVEL_MIN)
            entry = find_unseen(picker, origin, rank->topic, PUZZLE_LEVEL_MIN);
    }
    return entry;
}

Entry *picker_new_puzzle(Picker *picker) {
    TopicRank ranks[TOPIC_COUNT];
    rank_topics(picker, FOR_LEARNING, ranks);
    // People import puzzles in order to practise them, so theirs get two turns in three.
    bool own_turn = picker->new_count % 3 != 2;
    Entry *entry = find_new(picker, own_turn ? ORIGIN_OWN : ORIGIN_BUILT_IN, ranks);
    if (!entry)
        entry = find_new(picker, own_turn ? ORIGIN_BUILT_IN : ORIGIN_OWN, ranks);
    if (entry) {
        picker->new_count++;
        picker->new_in[entry->topic]++;
    }
    return entry;
}

Entry *picker_weak(Picker *picker, Day day) {
    TopicRank ranks[TOPIC_COUNT];
    rank_topics(picker, FOR_REPAIR, ranks);
    Entry *entry = NULL;
    for (int i = 0; !entry && i < TOPIC_COUNT; i++)
        entry = bank_next_seen(picker->study->bank, picker->pick, ranks[i].topic, day);
    return chosen(picker, entry);
}

bool picker_weakest_topic(Picker *picker, Topic *topic, int *level) {
    TopicRank ranks[TOPIC_COUNT];
    rank_topics(picker, FOR_REPAIR, ranks);
    *topic = ranks[0].topic;
    *level = ranks[0].level;
    return is_wanted(picker, *topic);
}

typedef struct {
    char *id;
    Day day; // when it should be asked
} Turn;

typedef struct {
    GArray *turns;
    Day today;
} Gathering;

static bool gather(Entry *entry, void *data) {
    Gathering *gathering = data;
    Day due = entry->card.due_day, today = gathering->today;
    Turn turn = {g_strdup(entry->puzzle->id), today + 1};
    if (entry->card.reviews)
        turn.day = due <= today ? due : due + 1;
    g_array_append_val(gathering->turns, turn);
    return true;
}

static void clear_turn(void *turn) {
    g_free(((Turn *)turn)->id);
}

static int compare_turns(const void *a, const void *b) {
    return ((const Turn *)a)->day - ((const Turn *)b)->day;
}

char **picker_tagged_ids(Study *study, const char *tag, KindSet kinds, int count, GError **error) {
    g_autoptr(GArray) turns = g_array_new(false, false, sizeof(Turn));
    g_array_set_clear_func(turns, clear_turn);
    Gathering gathering = {turns, study_today(study)};
    if (!bank_list(study->bank, (Filter){.host = study->host, .kinds = kinds, .tag = tag}, gather,
                   &gathering, error))
        return NULL;
    g_array_sort(turns, compare_turns);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int i = 0; i < MIN(count, (int)turns->len); i++)
        g_strv_builder_add(ids, g_array_index(turns, Turn, i).id);
    return g_strv_builder_end(ids);
}
