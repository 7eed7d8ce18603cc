// A record's answer, which may be the output itself, or the letter or index of an option.
#include "import/extract/blocks.h"
#include "import/extract/snippet.h"
#include "import/formats/fields.h"

enum { MOST_OPTIONS = 26 };

static GPtrArray *options_of(const Record *record) {
    GPtrArray *options = g_ptr_array_new();
    const cJSON *list = record->first[FIELD_OPTIONS];
    const cJSON *item = list ? list->child : record->first[FIELD_OPTION];
    for (; item && options->len < MOST_OPTIONS; item = item->next)
        if (list || field_of(item->string) == FIELD_OPTION)
            g_ptr_array_add(options, (void *)item);
    return options;
}

static char *option_text(const cJSON *option) {
    static const char *const keys[] = {"text", "answer", "content", "option", "value", "label"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
        if (json_member(option, keys[i]))
            return json_joined_text(json_member(option, keys[i]));
    return json_joined_text(option);
}

static bool is_marked_right(const cJSON *option) {
    return cJSON_IsTrue(json_member(option, "isCorrect")) ||
           cJSON_IsTrue(json_member(option, "is_correct")) ||
           cJSON_IsTrue(json_member(option, "correct"));
}

// The number that the answer is, if it can be an option's; else -1.
static int index_in(const char *answer, const GPtrArray *options) {
    guint64 index = 0;
    return answer && options->len &&
                   g_ascii_string_to_unsigned(answer, 10, 0, options->len, &index, NULL)
               ? (int)index
               : -1;
}

void record_note_counting(const Record *record, Counting *counting) {
    g_autoptr(GPtrArray) options = options_of(record);
    g_autofree char *answer = json_joined_text(record->first[FIELD_ANSWER]);
    int index = index_in(answer, options);
    // A string may as well be the option's text.
    if (index >= 0 && cJSON_IsNumber(record->first[FIELD_ANSWER])) {
        counting->has_zero |= index == 0;
        counting->has_last |= index == (int)options->len;
    }
}

static void add_text(Candidate *candidate, PassageKind kind, const char *text) {
    if (!text)
        return;
    if (!blocks_has_fence(text) && !blocks_has_markup(text)) {
        candidate_add_passage(candidate, kind, text);
        return;
    }
    g_autoptr(GArray) blocks = blocks_new();
    field_blocks(blocks, text, candidate->line);
    for (guint i = 0; i < blocks->len; i++) {
        const Block *block = &g_array_index(blocks, Block, i);
        if (block->kind == BLOCK_CODE && snippet_is_code(block->text)) {
            g_autoptr(GPtrArray) repeats = candidate_array_new();
            if (!candidate_absorb(candidate,
                                  candidate_add_code(repeats, block->text, block->info, 0)))
                kind = PASSAGE_FAR;
        } else {
            candidate_add_passage(candidate, blocks->len > 1 ? MAX(kind, PASSAGE_ANSWER) : kind,
                                  block->text);
            kind = MAX(kind, PASSAGE_NEAR);
        }
    }
}

static void add_option(Candidate *candidate, PassageKind kind, const GPtrArray *options,
                       int index) {
    if (index < 0 || index >= (int)options->len)
        return;
    g_autofree char *text = option_text(options->pdata[index]);
    bool has_letter =
        text && g_ascii_tolower(*text) == 'a' + index && text[1] && strchr(").:", text[1]);
    add_text(candidate, kind, has_letter ? text + 2 : text);
}

// By its key, its id or its letter.
static int option_named(const char *answer, const GPtrArray *options) {
    for (guint i = 0; i < options->len; i++) {
        const cJSON *option = options->pdata[i];
        g_autofree char *id = json_text(json_member(option, "id"));
        if ((option->string && g_ascii_strcasecmp(option->string, answer) == 0) ||
            g_strcmp0(id, answer) == 0)
            return (int)i;
    }
    int index = g_ascii_tolower(*answer) - 'a';
    return index >= 0 && index < (int)options->len && (!answer[1] || strchr(").:", answer[1]))
               ? index
               : -1;
}

// Where the collection does not show how it counts, either reading may clear the answer.
static void add_indexed(Candidate *candidate, const GPtrArray *options, int index, const char *key,
                        Counting counting) {
    bool from_one = index == (int)options->len || (counting.has_last && !counting.has_zero);
    bool is_known = from_one || counting.has_zero != counting.has_last || strcasestr(key, "index");
    add_option(candidate, PASSAGE_ANSWER, options, index - from_one);
    if (!is_known)
        add_option(candidate, PASSAGE_FAR, options, index - 1);
}

static void add_answer(Candidate *candidate, const Record *record, const cJSON *member,
                       const GPtrArray *options, Counting counting) {
    g_autofree char *answer = json_joined_text(member);
    if (!answer || !*g_strstrip(answer))
        return;
    int named = option_named(answer, options), index = index_in(answer, options);
    bool is_plain = !options->len && !record->first[FIELD_QUESTION] && strlen(answer) > 1;
    if (named >= 0)
        add_option(candidate, PASSAGE_ANSWER, options, named);
    else if (index >= 0)
        add_indexed(candidate, options, index, member->string, counting);
    else
        add_text(candidate, is_plain ? PASSAGE_EXACT : PASSAGE_ANSWER, answer);
}

void record_add_answers(const Record *record, Counting counting, Candidate *candidate) {
    g_autoptr(GPtrArray) options = options_of(record);
    for (guint i = 0; i < options->len; i++)
        if (is_marked_right(options->pdata[i]))
            add_option(candidate, PASSAGE_ANSWER, options, (int)i);
    for (const cJSON *member = record->first[FIELD_ANSWER]; member; member = member->next)
        if (member == record->first[FIELD_ANSWER] || field_of(member->string) == FIELD_ANSWER)
            add_answer(candidate, record, member, options, counting);
    g_autofree char *explanation = json_joined_text(record->first[FIELD_EXPLANATION]);
    add_text(candidate, PASSAGE_NEAR, explanation);
}
