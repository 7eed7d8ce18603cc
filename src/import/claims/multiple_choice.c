// Multiple choice in running text. The options claim nothing until one is named as right.
#include "base/word_list.h"
#include "import/extract/candidate.h"
#include "import/extract/cues.h"
#include "import/extract/snippet.h"

enum { MOST_OPTIONS = 8, LONGEST_LABEL = 60 };

typedef struct {
    char first;         // of the markers: 'a' or '1'
    GPtrArray *options; // of GString
    int chosen;         // from 0, or -1
    int marked;         // how many options carry a tick
} OptionList;

// The length of "B)", "b.", "(B)" or "B：" at the start of the text, or 0.
static size_t marker_length(const char *text, int marker) {
    const char *letter = text + (*text == '(');
    if (g_ascii_tolower(*letter) != marker)
        return 0;
    size_t end = word_list_starts("|)|.|:|：|、|）|．| -", letter + 1);
    return end ? letter + 1 + end - text : 0;
}

static bool take_option(OptionList *list, const char *line) {
    int index = (int)list->options->len;
    bool has_box = line[0] == '[' && line[1] && strchr(" xX", line[1]) && line[2] == ']';
    const char *text = has_box ? line + 3 + strspn(line + 3, " ") : line;
    size_t marker = marker_length(text, list->first + index);
    if (index >= MOST_OPTIONS || (!has_box && !marker))
        return false;
    if ((has_box && line[1] != ' ') || word_list_occurs("✅ ✔ ✓", text)) {
        list->chosen = index;
        list->marked++;
    }
    g_ptr_array_add(list->options, g_string_new(text + marker));
    return true;
}

// Whether the text after a letter shows that it stands alone, as in "B", "B) ..." or "B is right",
// and is not the first of several labels, as in "B, A, C".
static bool ends_choice(const char *after) {
    return !*after || word_list_starts("|.|。|)|）|:|(| is | (| - ", after);
}

// The option that a line such as "Answer: B" or "Option B is correct" names, or -1.
static int named_option(const OptionList *list, const char *line, bool is_introduced) {
    for (const char *at = line; *at && at < line + LONGEST_LABEL; at++) {
        int index = g_ascii_tolower(*at) - list->first;
        if (index < 0 || index >= (int)list->options->len ||
            (at > line && g_ascii_isalnum(at[-1])) || g_ascii_isalnum(at[1]))
            continue;
        size_t label = at - line;
        bool is_answer = cues_in(CUE_ANSWER, line, label) ||
                         g_str_has_prefix(at + 1, " is correct") || (is_introduced && label <= 1);
        return is_answer && ends_choice(at + 1) && !cues_in(CUE_HEDGE, line, label) ? index : -1;
    }
    return -1;
}

static void free_option(void *option) {
    g_string_free(option, TRUE);
}

// Takes the options out of the text, and returns what is left. Free with g_free.
static char *take_options(OptionList *list, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    GString *rest = g_string_new(NULL);
    GPtrArray *options = list->options;
    GString *last = options->len ? options->pdata[options->len - 1] : NULL;
    // An option's text may be the block below its letter.
    GString *open = last && !last->str[strspn(last->str, " ")] ? last : NULL;
    for (char **line = lines; *line; line++) {
        if (take_option(list, g_strchug(*line))) {
            open = options->pdata[options->len - 1];
            continue;
        }
        if (cues_in_text(CUE_ANSWER, *line))
            open = NULL;
        g_string_append_printf(open ? open : rest, "\n%s", *line);
    }
    return g_strstrip(g_string_free(rest, FALSE));
}

// Whether another question's options start at that line.
static bool starts_options(const OptionList *list, char **lines) {
    return marker_length(lines[0], list->first) && lines[1] &&
           marker_length(lines[1], list->first + 1);
}

// Looks in `count` texts.
static int find_named_option(const OptionList *list, char **texts, guint count) {
    bool is_introduced = false;
    for (guint i = 0; i < count; i++) {
        g_auto(GStrv) lines = g_strsplit(texts[i], "\n", -1);
        for (char **line = lines; *line; line++) {
            if (starts_options(list, line))
                return -1;
            int index = named_option(list, *line, is_introduced);
            if (index >= 0)
                return index;
            is_introduced = strlen(*line) < LONGEST_LABEL && cues_in_text(CUE_ANSWER, *line);
        }
    }
    return -1;
}

static bool may_have_options(const GArray *passages, char first) {
    for (guint i = 0; i < passages->len; i++) {
        const char *text = g_array_index(passages, Passage, i).text;
        for (const char *line = text; line; line = snippet_next_line(line))
            if (*line == '[' || marker_length(line + strspn(line, " \t"), first))
                return true;
    }
    return false;
}

static bool resolve(Candidate *candidate, char first) {
    GArray *passages = candidate->passages;
    if (!may_have_options(passages, first))
        return false;
    g_autoptr(GPtrArray) options = g_ptr_array_new_with_free_func(free_option);
    OptionList list = {first, options, -1, 0};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    guint last = 0; // the passage that holds the last option
    for (guint i = 0; i < passages->len; i++) {
        guint before = options->len;
        g_autofree char *rest = take_options(&list, g_array_index(passages, Passage, i).text);
        g_strv_builder_add(builder, rest);
        last = options->len > before ? i : last;
    }
    g_auto(GStrv) rests = g_strv_builder_end(builder);
    if (options->len < 2)
        return false;
    guint end = last + 1; // a letter further on may answer another question
    while (end < passages->len && g_array_index(passages, Passage, end).kind != PASSAGE_FAR)
        end++;
    int chosen = list.marked ? list.chosen : find_named_option(&list, rests + last, end - last);
    // Most numbered lists are no options.
    if (first == '1' && (chosen < 0 || list.marked))
        return false;
    PassageKind kind = g_array_index(passages, Passage, last).kind;
    for (guint i = 0; i < passages->len; i++) {
        Passage *passage = &g_array_index(passages, Passage, i);
        g_free(passage->text);
        passage->text = g_strdup(rests[i]);
    }
    if (chosen >= 0 && list.marked <= 1)
        candidate_add_passage(candidate, kind == PASSAGE_FAR ? kind : PASSAGE_ANSWER,
                              ((GString *)options->pdata[chosen])->str);
    return true;
}

// An "A:" with no "B:" is the back of a card, unless the code prints it.
static void drop_card_label(Candidate *candidate) {
    for (guint i = 0; i < candidate->passages->len; i++) {
        const Passage *passage = &g_array_index(candidate->passages, Passage, i);
        char *text = passage->text;
        size_t length = strcspn(text, ":\n");
        if (passage->kind != PASSAGE_ANSWER || text[length] != ':' ||
            !cues_is_card_back(text, length))
            continue;
        const char *code = candidate->puzzle->code;
        if (!memmem(code, strlen(code), text, length + 1))
            g_strchug(memset(text, ' ', length + 1));
    }
}

void multiple_choice_resolve(Candidate *candidate) {
    if (!resolve(candidate, 'a') && !resolve(candidate, '1'))
        drop_card_label(candidate);
}
