#include "study/kinds/choices.h"

#include "base/shuffle.h"
#include "tutor/answer/letters.h"

#include <string.h>

enum { LETTERS = 26 };

// Letters, unless one could be taken for a choice itself.
static bool can_use_letters(const Choices *choices) {
    for (int i = 0; i < choices->count; i++) {
        g_autofree char *words = letters_fold_words(choices->texts[i]);
        if (strlen(words) == strlen("a ") && g_ascii_isalpha(words[0]))
            return false;
    }
    return choices->count <= LETTERS;
}

static bool is_ascending(void *const *numbers, int count) {
    for (int i = 0; i < count; i++) {
        if (GPOINTER_TO_INT(numbers[i]) != i)
            return false;
    }
    return true;
}

// `listed` starts with the right answer, and `places` says where each of its texts is shown.
static void deal(Choices *choices, const GPtrArray *listed, GRand *rand) {
    g_autofree void **places = g_new(void *, choices->count);
    for (int i = 0; i < choices->count; i++)
        places[i] = GINT_TO_POINTER(i);
    do
        shuffle_pointers(rand, places, choices->count);
    while (choices->right_count > 1 && is_ascending(places, choices->count));
    for (int i = 0; i < choices->count; i++) {
        choices->texts[GPOINTER_TO_INT(places[i])] = listed->pdata[i];
        if (i < choices->right_count)
            choices->right[i] = GPOINTER_TO_INT(places[i]);
    }
}

Choices *choices_new(const Puzzle *puzzle, GRand *rand) {
    g_autoptr(GPtrArray) listed = g_ptr_array_new();
    if (!puzzle->sequence)
        g_ptr_array_add(listed, puzzle->right);
    for (char **text = puzzle->sequence ? puzzle->sequence : puzzle->wrong; text && *text; text++)
        g_ptr_array_add(listed, *text);
    Choices *choices = g_new0(Choices, 1);
    choices->count = (int)listed->len;
    choices->right_count = puzzle->sequence ? choices->count : 1;
    choices->texts = g_new0(const char *, choices->count);
    choices->right = g_new0(int, choices->right_count);
    deal(choices, listed, rand);
    choices->marks = g_new0(char *, choices->count + 1);
    bool letters = can_use_letters(choices);
    for (int i = 0; i < choices->count; i++)
        choices->marks[i] = letters ? g_strdup_printf("%c", 'a' + i) : g_strdup_printf("%d", i + 1);
    return choices;
}

void choices_free(Choices *choices) {
    if (!choices)
        return;
    g_free(choices->texts);
    g_strfreev(choices->marks);
    g_free(choices->right);
    g_free(choices);
}

// An answer being read, from left to right. Each `take` moves on if it recognises what comes next.
typedef struct {
    const Choices *choices;
    GPtrArray *words; // letters_fold_words of each choice
    const char *rest;
    GArray *picked;
} Picking;

static void pick(Picking *picking, int index) {
    // "b) poll" names one choice twice.
    GArray *picked = picking->picked;
    if (!picked->len || g_array_index(picked, int, picked->len - 1) != index)
        g_array_append_val(picked, index);
}

static int find_mark(const Choices *choices, const char *text, size_t length) {
    for (int i = 0; i < choices->count; i++) {
        if (strlen(choices->marks[i]) == length && memcmp(choices->marks[i], text, length) == 0)
            return i;
    }
    return NONE;
}

// The choice that agrees with most of the coming words, if it is alone in that or they are all its
// words. So "idle" will do for "idle, prepare".
static bool take_words(Picking *picking) {
    int best = NONE;
    size_t best_length = 0, best_score = 0;
    for (int i = 0; i < picking->choices->count; i++) {
        const char *words = picking->words->pdata[i];
        size_t length = 0;
        for (size_t at = 0; words[at] && words[at] == picking->rest[at]; at++)
            length = words[at] == ' ' ? at + 1 : length;
        size_t score = length ? 2 * length + !words[length] : 0;
        if (score >= best_score) {
            best = score > best_score ? i : NONE;
            best_length = length;
            best_score = score;
        }
    }
    bool is_only_a_mark =
        best_length && find_mark(picking->choices, picking->rest, best_length - 1) != NONE;
    if (best == NONE || is_only_a_mark)
        return false;
    pick(picking, best);
    picking->rest += best_length;
    return true;
}

// One mark, or several without separators.
static bool take_marks(Picking *picking) {
    size_t length = strcspn(picking->rest, " ");
    size_t step = find_mark(picking->choices, picking->rest, length) == NONE ? 1 : length;
    for (size_t at = 0; at < length; at += step) {
        int index = find_mark(picking->choices, picking->rest + at, step);
        if (index == NONE)
            return false;
        pick(picking, index);
    }
    picking->rest += length + 1;
    return true;
}

static bool read_picks(const Choices *choices, const char *answer, GArray *picked) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < choices->count; i++)
        g_ptr_array_add(words, letters_fold_words(choices->texts[i]));
    g_autofree char *plain = letters_fold_words(answer);
    Picking picking = {choices, words, plain, picked};
    while (*picking.rest && (int)picked->len <= choices->right_count) {
        if (!take_words(&picking) && !take_marks(&picking))
            return false;
    }
    return (int)picked->len == choices->right_count;
}

static bool has_repeat(const int *indexes, int count) {
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < count; i++) {
        if (!g_hash_table_add(seen, GINT_TO_POINTER(indexes[i])))
            return true;
    }
    return false;
}

VerdictKind choices_read(const Choices *choices, const char *answer, int *picked) {
    if (answer_gives_up(answer)) {
        for (int i = 0; i < choices->right_count; i++)
            picked[i] = NONE;
        return VERDICT_WRONG;
    }
    g_autoptr(GArray) read = g_array_new(false, false, sizeof(int));
    if (!read_picks(choices, answer, read) || has_repeat((int *)(void *)read->data, (int)read->len))
        return VERDICT_UNCLEAR;
    bool right = true;
    for (int i = 0; i < choices->right_count; i++) {
        picked[i] = g_array_index(read, int, i);
        right &= g_strcmp0(choices->texts[picked[i]], choices->texts[choices->right[i]]) == 0;
    }
    return right ? VERDICT_RIGHT : VERDICT_WRONG;
}

char *choices_hint(const Choices *choices) {
    if (choices->count < 3)
        return NULL;
    if (choices->right_count > 1)
        return g_strdup_printf("Step `%s)` comes first.", choices->marks[choices->right[0]]);
    // Chosen by its text: to name the first wrong choice shown would betray a right one before it.
    int named = NONE;
    for (int i = 0; i < choices->count; i++) {
        if (i != choices->right[0] &&
            (named == NONE || strcmp(choices->texts[i], choices->texts[named]) < 0))
            named = i;
    }
    return g_strdup_printf("Rule out choice `%s)`.", choices->marks[named]);
}
