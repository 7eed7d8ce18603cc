#include "study/kinds/choices.h"

#include "base/shuffle.h"
#include "base/word_list.h"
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

// letters_fold_words of each choice.
static GPtrArray *fold_texts(const Choices *choices) {
    GPtrArray *folded = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < choices->count; i++)
        g_ptr_array_add(folded, letters_fold_words(choices->texts[i]));
    return folded;
}

// A sequence being read, from left to right. Each `take` moves on if it recognises what comes next.
typedef struct {
    const Choices *choices;
    const GPtrArray *words; // of each step, folded
    const char *rest;
    GArray *picked;
} Picking;

static void pick(Picking *picking, int index) {
    // "b) poll" names one step twice.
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

// The step that agrees with most of the coming words, if it is alone in that or they are all its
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

// A word that only one step has. A lone letter is left to be a mark.
static bool take_own_word(Picking *picking) {
    size_t length = strcspn(picking->rest, " ");
    if (length == 1 || find_mark(picking->choices, picking->rest, length) != NONE)
        return false;
    int owner = NONE, owners = 0;
    for (int i = 0; i < picking->choices->count; i++) {
        if (word_list_has_bytes(picking->words->pdata[i], picking->rest, length)) {
            owner = i;
            owners++;
        }
    }
    if (owners != 1)
        return false;
    pick(picking, owner);
    picking->rest += length + 1;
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

static void read_steps(Picking picking) {
    while (*picking.rest && (int)picking.picked->len <= picking.choices->count) {
        if (!take_words(&picking) && !take_own_word(&picking) && !take_marks(&picking)) {
            g_array_set_size(picking.picked, 0);
            return;
        }
    }
}

// How well an answer names one choice. Only those that it names best are meant.
typedef enum { NAMING_NONE, NAMING_WORDS, NAMING_PHRASE, NAMING_TEXT, NAMING_MARK } Naming;

// Both are folded, so a space follows each word.
static Naming naming_by_words(const char *text, const char *answer) {
    if (*answer && strcmp(text, answer) == 0)
        return NAMING_TEXT;
    // A lone letter is a slip or a key, though "timer's" has an "s".
    if (!*answer || (g_ascii_isalpha(answer[0]) && strlen(answer) == strlen("s ")))
        return NAMING_NONE;
    g_autofree char *phrase = g_strconcat(" ", answer, NULL);
    if (g_str_has_prefix(text, answer) || strstr(text, phrase))
        return NAMING_PHRASE;
    for (ListedWord word; word_list_next(&answer, &word);) {
        if (!word_list_has_bytes(text, word.text, word.length))
            return NAMING_NONE;
    }
    return NAMING_WORDS;
}

// A mark may stand before its choice's words, as in "b) poll".
static Naming naming_of(const char *mark, const char *text, const char *answer) {
    Naming naming = naming_by_words(text, answer);
    size_t length = strlen(mark);
    if (strncmp(answer, mark, length) != 0 || answer[length] != ' ')
        return naming;
    const char *rest = answer + length + 1;
    Naming after_mark = *rest ? naming_by_words(text, rest) : NAMING_MARK;
    return MAX(naming, after_mark);
}

// The indexes of a sequence's steps as far as they can be read, or of every choice that may be
// meant.
static GArray *read_picks(const Choices *choices, const char *answer) {
    GArray *picked = g_array_new(false, false, sizeof(int));
    g_autoptr(GPtrArray) texts = fold_texts(choices);
    g_autofree char *plain = letters_fold_words(answer);
    if (choices->right_count > 1) {
        read_steps((Picking){choices, texts, plain, picked});
        return picked;
    }
    Naming best = NAMING_WORDS;
    for (int i = 0; i < choices->count; i++) {
        Naming naming = naming_of(choices->marks[i], texts->pdata[i], plain);
        if (naming > best)
            g_array_set_size(picked, 0);
        if (naming >= best) {
            best = naming;
            g_array_append_val(picked, i);
        }
    }
    return picked;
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
    g_autoptr(GArray) read = read_picks(choices, answer);
    if ((int)read->len != choices->right_count ||
        has_repeat((int *)(void *)read->data, (int)read->len))
        return VERDICT_UNCLEAR;
    bool right = true;
    for (int i = 0; i < choices->right_count; i++) {
        picked[i] = g_array_index(read, int, i);
        right &= g_strcmp0(choices->texts[picked[i]], choices->texts[choices->right[i]]) == 0;
    }
    return right ? VERDICT_RIGHT : VERDICT_WRONG;
}

char *choices_ask_back(const Choices *choices, const char *answer) {
    g_autoptr(GArray) meant = read_picks(choices, answer);
    if (choices->right_count > 1 || meant->len < 2)
        return NULL;
    GString *text = g_string_new("That fits more than one choice. Do you mean");
    for (guint i = 0; i < meant->len; i++) {
        const char *joint = i + 1 == meant->len ? " or" : ",";
        g_string_append_printf(text, "%s `%s`", i ? joint : "",
                               choices->marks[g_array_index(meant, int, i)]);
    }
    return g_string_free(g_string_append_c(text, '?'), false);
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
