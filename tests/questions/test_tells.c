// No trick that ignores what the choices mean may find the answers to the built-in concept
// questions, and every choice can be named by its own words.
#include "base/assets.h"
#include "base/word_list.h"
#include "model/puzzle_json.h"
#include "study/kinds/choices.h"
#include "tutor/answer/letters.h"

#include <string.h>

enum { CHOICES = 4 };

#define HEDGES "either depends may might can could about usually often sometimes"
#define ABSOLUTES "always never only all every none nothing cannot must whatever"

// Folded, and with the right choice first.
typedef struct {
    Puzzle *puzzle;
    char *question, *choices[CHOICES];
} Concept;

static GArray *concepts;

static int count_shared(const char *words, const char *list) {
    int count = 0;
    for (ListedWord word; word_list_next(&words, &word);)
        count += word_list_has_bytes(list, word.text, word.length);
    return count;
}

static bool open_alike(const char *a, const char *b) {
    return strncmp(a, b, strcspn(a, " ") + 1) == 0;
}

typedef int (*Measure)(const Concept *concept, int choice);

static int length(const Concept *concept, int choice) {
    return (int)strlen(concept->choices[choice]);
}

static int echoes(const Concept *concept, int choice) {
    return count_shared(concept->choices[choice], concept->question);
}

static int absolutes(const Concept *concept, int choice) {
    return count_shared(concept->choices[choice], ABSOLUTES);
}

static int likeness_to_others(const Concept *concept, int choice) {
    int count = 0;
    for (int other = 0; other < CHOICES; other++)
        count +=
            other == choice ? 0 : count_shared(concept->choices[choice], concept->choices[other]);
    return count;
}

static int same_openings(const Concept *concept, int choice) {
    int count = 0;
    for (int other = 0; other < CHOICES; other++)
        count += open_alike(concept->choices[choice], concept->choices[other]);
    return count;
}

// The share of questions won by picking the highest measure, or with -1 the lowest. Ties are
// guessed.
static double success_of(Measure measure, int sign) {
    double won = 0;
    for (guint i = 0; i < concepts->len; i++) {
        const Concept *concept = &g_array_index(concepts, Concept, i);
        int ahead = 0, tied = 0;
        for (int choice = 0; choice < CHOICES; choice++) {
            int lead = sign * (measure(concept, choice) - measure(concept, 0));
            ahead += lead > 0;
            tied += lead == 0;
        }
        won += ahead ? 0 : 1.0 / tied;
    }
    return won / concepts->len;
}

static void test_tricks(void) {
    static const struct {
        const char *name;
        Measure measure;
    } TRICKS[] = {{"length", length},
                  {"words of the question", echoes},
                  {"absolutes", absolutes},
                  {"words of the other choices", likeness_to_others},
                  {"choices that open alike", same_openings}};
    for (size_t i = 0; i < G_N_ELEMENTS(TRICKS); i++) {
        double most = success_of(TRICKS[i].measure, 1), least = success_of(TRICKS[i].measure, -1);
        g_test_message("%s: most %.2f, least %.2f", TRICKS[i].name, most, least);
        // A blind guess wins one in four.
        if (MAX(most, least) > 1.0 / 3)
            g_test_fail_printf("%s gives answers away", TRICKS[i].name);
    }
}

static void test_hedges(void) {
    for (guint i = 0; i < concepts->len; i++) {
        const Concept *concept = &g_array_index(concepts, Concept, i);
        int hedged = 0;
        for (int choice = 0; choice < CHOICES; choice++)
            hedged += count_shared(concept->choices[choice], HEDGES) > 0;
        if (hedged == 1 && count_shared(concept->choices[0], HEDGES))
            g_test_fail_printf("%s: only the right choice hedges", concept->puzzle->id);
    }
}

// A first word that comes back must not always be right.
static void test_openings(void) {
    for (guint i = 0; i < concepts->len; i++) {
        const char *right = g_array_index(concepts, Concept, i).choices[0];
        int rights = 0, wrongs = 0;
        for (guint other = 0; other < concepts->len; other++) {
            for (int choice = 0; choice < CHOICES; choice++)
                *(choice ? &wrongs : &rights) +=
                    open_alike(right, g_array_index(concepts, Concept, other).choices[choice]);
        }
        if (rights > 1 && !wrongs)
            g_test_fail_printf("every choice that opens like '%s' is right", right);
    }
}

static void check_word(const Concept *concept, const Choices *choices, int choice,
                       const char *word) {
    int owners = 0, picked;
    bool is_whole_choice = false;
    for (int other = 0; other < CHOICES; other++) {
        owners += word_list_has(concept->choices[other], word);
        is_whole_choice |= strlen(concept->choices[other]) == strlen(word) + 1 &&
                           g_str_has_prefix(concept->choices[other], word);
    }
    VerdictKind own = choice ? VERDICT_WRONG : VERDICT_RIGHT;
    if (choices_read(choices, word, &picked) != (owners == 1 ? own : VERDICT_UNCLEAR) &&
        !(owners > 1 && is_whole_choice))
        g_test_fail_printf("%s misreads '%s'", concept->puzzle->id, word);
}

static void test_every_word(void) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (guint i = 0; i < concepts->len; i++) {
        const Concept *concept = &g_array_index(concepts, Concept, i);
        g_autoptr(Choices) choices = choices_new(concept->puzzle, rand);
        for (int choice = 0; choice < CHOICES; choice++) {
            g_auto(GStrv) words = g_strsplit(concept->choices[choice], " ", -1);
            for (char **word = words; *word; word++) {
                if (strlen(*word) > 1)
                    check_word(concept, choices, choice, *word);
            }
        }
    }
}

static void clear_concept(void *data) {
    Concept *concept = data;
    puzzle_free(concept->puzzle);
    g_free(concept->question);
    for (int choice = 0; choice < CHOICES; choice++)
        g_free(concept->choices[choice]);
}

static void add_deck(const Asset *asset) {
    g_autoptr(GPtrArray) deck = puzzle_json_read_deck(asset->data, asset->path, NULL);
    for (guint i = 0; i < deck->len; i++) {
        const Puzzle *each = deck->pdata[i];
        if (!each->right)
            continue;
        Concept concept = {puzzle_copy(each), .question = letters_fold_words(each->question)};
        for (int choice = 0; choice < CHOICES; choice++)
        concept.choices[choice] =
            letters_fold_words(choice ? each->wrong[choice - 1] : each->right);
        g_array_append_val(concepts, concept);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    concepts = g_array_new(false, false, sizeof(Concept));
    g_array_set_clear_func(concepts, clear_concept);
    for (const Asset *asset = embedded_data; asset->path; asset++) {
        if (g_str_has_prefix(asset->path, "questions/"))
            add_deck(asset);
    }
    g_assert_cmpuint(concepts->len, >=, 40);
    g_test_add_func("/tells/tricks", test_tricks);
    g_test_add_func("/tells/hedges", test_hedges);
    g_test_add_func("/tells/openings", test_openings);
    g_test_add_func("/tells/every-word", test_every_word);
    int status = g_test_run();
    g_array_unref(concepts);
    return status;
}
