// A JavaScript file. Usually it is one puzzle, but people also keep a whole collection in one.
#include "base/word_list.h"
#include "import/extract/cues.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"
#include "import/formats/reader.h"
#include "syntax/facts/bundle.h"
#include "syntax/facts/prints.h"
#include "syntax/facts/survey.h"

enum { LONGEST_LABEL = 24 };

typedef struct {
    int start, line;
    char *title; // NULL before the first heading
} ScriptSection;

static void section_clear(void *section) {
    g_free(((ScriptSection *)section)->title);
}

// Only the first line counts.
static bool is_question(const char *line) {
    return word_list_find(QUESTION_MARKS, line, strcspn(line, "\n")) != NULL;
}

// As "Question 3", "Q3:" or "3. What does this print?". A bare "3. The timer" is one step of a
// single program.
static bool is_heading(const char *text, const char *next_line) {
    size_t label = strcspn(text, "0123456789");
    if (!text[label] || label > LONGEST_LABEL)
        return false;
    bool asks = is_question(text) || (g_str_has_prefix(next_line, "//") && is_question(next_line));
    return label == 0 ? asks || cues_in_text(CUE_QUESTION, text)
                      : cues_in(CUE_QUESTION, text, label) && !cues_in(CUE_ANSWER, text, label);
}

static GArray *find_sections(const char *code) {
    GArray *sections = g_array_new(FALSE, FALSE, sizeof(ScriptSection));
    g_array_set_clear_func(sections, section_clear);
    g_array_append_val(sections, ((ScriptSection){0, 1, NULL}));
    g_autoptr(Tokens) tokens = tokens_new(code);
    int depth = 0;
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        const char *text = code + token->start;
        if (token->kind == TOKEN_PUNCTUATOR)
            depth += strchr("([{", *text) ? 1 : strchr(")]}", *text) ? -1 : 0;
        if (token->kind != TOKEN_COMMENT || depth || (token->start && text[-1] != '\n'))
            continue;
        g_autofree char *comment = snippet_comment_text(text, token->end - token->start);
        const char *title = comment + strspn(comment, " \n=-#");
        g_autofree char *first_line = g_strndup(title, strcspn(title, "\n"));
        if (is_heading(first_line, code + token->end + (code[token->end] == '\n')))
            g_array_append_val(sections, ((ScriptSection){token->start, token->line,
                                                          g_steal_pointer(&first_line)}));
    }
    return sections;
}

static char *section_code(const char *code, const GArray *sections, guint index) {
    const ScriptSection *section = &g_array_index(sections, ScriptSection, index);
    return index + 1 < sections->len
               ? g_strndup(code + section->start, section[1].start - section->start)
               : g_strdup(code + section->start);
}

// Whether at least two sections print, and none needs a name that only another one declares.
static bool sections_stand_alone(const char *code, const GArray *sections) {
    g_autoptr(Survey) whole = survey_new(code);
    int printing = 0;
    for (guint i = 0; i < sections->len; i++) {
        g_autofree char *part = section_code(code, sections, i);
        g_autoptr(Survey) survey = survey_new(part);
        printing += snippet_prints(part);
        GHashTableIter names;
        g_hash_table_iter_init(&names, survey->free_names);
        for (void *name; whole->parsed && g_hash_table_iter_next(&names, &name, NULL);)
            if (!g_hash_table_contains(whole->free_names, name))
                return false;
    }
    return printing >= 2;
}

static bool read_sections(GPtrArray *candidates, const char *code, const char *info) {
    g_autoptr(GArray) sections = find_sections(code);
    if (sections->len < 3 || !sections_stand_alone(code, sections))
        return false;
    for (guint i = 0; i < sections->len; i++) {
        const ScriptSection *section = &g_array_index(sections, ScriptSection, i);
        g_autofree char *part = section_code(code, sections, i);
        if (!snippet_is_code(part))
            continue;
        Candidate *candidate =
            candidate_add_code(candidates, g_strchomp(part), info, section->line);
        candidate_set_title(candidate, section->title);
        candidate->is_task = cues_in_text(CUE_TASK, section->title);
    }
    return true;
}

// Whether it has code inside a string, as a quiz app's list of questions has.
static bool quotes_code(const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        bool is_text = token->kind == TOKEN_STRING || token->kind == TOKEN_TEMPLATE;
        g_autofree char *text = is_text ? token_string_value(code, token) : NULL;
        if (text && strchr(text, '(') && strstr(text, "console.") && prints_mentioned(text))
            return true;
    }
    return false;
}

static bool read_data(GPtrArray *candidates, const char *code) {
    if (!quotes_code(code))
        return false;
    guint before = candidates->len;
    g_autoptr(cJSON) literals = script_data_read(code);
    collection_read(candidates, literals);
    return candidates->len > before;
}

static bool read_notes(GPtrArray *candidates, const char *text) {
    g_autoptr(GArray) blocks = blocks_new();
    if (repair_can_parse(text) || !prose_mixed_to_blocks(blocks, text, 1))
        return false;
    guint before = candidates->len;
    document_read(candidates, blocks);
    return candidates->len > before;
}

void script_read(GPtrArray *candidates, const char *text, const char *path) {
    const char *extension = strrchr(path, '.');
    const char *info = extension ? extension + 1 : "";
    if (!bundle_has_files(text) &&
        (read_data(candidates, text) || read_sections(candidates, text, info) ||
         read_notes(candidates, text)))
        return;
    g_autofree char *code = g_strchomp(g_strdup(text));
    candidate_add_code(candidates, code, info, 1)->is_whole_file = true;
}
