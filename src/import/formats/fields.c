#include "import/formats/fields.h"

#include "import/extract/blocks.h"
#include "import/extract/cues.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"

enum { LONGEST_KEY = 64 };

// Whole names, between bars, in lower case and without punctuation.
static const char *const NAMES[FIELD_COUNT] = {
    [FIELD_CODE] = "|code|codesnippet|snippet|codeexample|examplecode|codeblock|sourcecode|jscode"
                   "|questioncode|program|script|js|javascript|puzzle|код|代码|código|codigo|kod|",
    [FIELD_QUESTION] = "|question|questiontext|content|text|prompt|body|description|front|q|task"
                       "|problem|вопрос|задача|题目|问题|pregunta|pergunta|frage|pytanie|",
    [FIELD_TITLE] = "|title|name|heading|название|заголовок|标题|título|titulo|titel|tytuł|",
    [FIELD_OPTIONS] = "|options|choices|answers|variants|alternatives|answeroptions|opts"
                      "|варианты|选项|opciones|",
    [FIELD_ANSWER] = "|back|right|expected|rightanswer|key|",
    [FIELD_LANGUAGE] = "|language|lang|programminglanguage|",
    [FIELD_HOST] = "|host|environment|env|runtime|",
    [FIELD_TOPICS] = "|topics|topic|tags|category|",
    [FIELD_LEVEL] = "|level|",
    [FIELD_OTHER] = "|id|order|sortorder|type|answertype|",
};

// As "b", "option2" or "answer_b".
static bool names_one_option(const char *name) {
    static const char *const stems[] = {"", "option", "choice", "answer", "opt", NULL};
    size_t length = strlen(name);
    if (!length || !strchr(length > 1 ? "abcdef123456" : "abcdef", name[length - 1]))
        return false;
    g_autofree char *stem = g_strndup(name, length - 1);
    return g_strv_contains(stems, stem);
}

Field field_of(const char *key) {
    if (strlen(key) > LONGEST_KEY)
        return FIELD_OTHER;
    g_autoptr(GString) name = g_string_new("|");
    for (const char *at = key; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(name, g_unichar_tolower(g_utf8_get_char(at)));
    if (names_one_option(name->str + 1))
        return FIELD_OPTION;
    g_string_append_c(name, '|');
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (NAMES[field] && strstr(NAMES[field], name->str))
            return field;
    if (words_in_text(WORDS_EXPLANATION, name->str) || strstr(name->str, "expla"))
        return FIELD_EXPLANATION;
    bool is_answer = words_in_text(WORDS_ANSWER, name->str) || strstr(name->str, "|expected");
    return is_answer && !words_in_text(WORDS_HEDGE, key) ? FIELD_ANSWER : FIELD_OTHER;
}

// In a field, code often follows the question on the same line.
static char *break_after_question(const char *text) {
    static const char *const ends[] = {"?", "？", ":", "：", NULL};
    size_t line = strcspn(text, "\n");
    for (const char *const *end = ends; *end; end++) {
        const char *at = g_strstr_len(text, (gssize)line, *end);
        if (at && strcspn(text, "(={") > (size_t)(at - text)) {
            at += strlen(*end);
            return g_strdup_printf("%.*s\n%s", (int)(at - text), text, at + strspn(at, " "));
        }
    }
    return g_strdup(text);
}

// As "What does `CODE` print?" or "What is the output of: CODE?".
static bool add_quoted_code(GArray *blocks, const char *text, int line) {
    const char *start = strchr(text, '`'), *end = strrchr(text, '`');
    if (start == end) {
        start = strchr(text, ':');
        end = strrchr(text, '?');
    }
    if (!start || !end || end <= start || strcspn(text, "(={") < (size_t)(start - text))
        return false;
    g_autofree char *before = g_strndup(text, start - text);
    g_autofree char *code = g_strndup(start + 1, end - start - 1);
    if (!snippet_prints(code) || !snippet_is_code(code) || !snippet_parses(code))
        return false;
    blocks_add(blocks, BLOCK_TEXT, line, before, NULL);
    blocks_add(blocks, BLOCK_CODE, line, code, "js");
    blocks_add(blocks, BLOCK_TEXT, line, end + 1, NULL);
    return true;
}

void field_blocks(GArray *blocks, const char *text, int line) {
    g_autofree char *broken = break_after_question(text);
    bool has_markup = blocks_has_markup(text);
    if (snippet_is_page(text) || (snippet_is_code(text) && !g_str_has_prefix(text, "```") &&
                                  (has_markup ? snippet_parses(text) : repair_can_parse(text)))) {
        blocks_add(blocks, BLOCK_CODE, line, text, "js");
    } else if (blocks_has_fence(broken)) {
        blocks_from_markdown(blocks, broken, line);
    } else if (has_markup) {
        blocks_from_html(blocks, broken, line);
    } else if (strchr(text, '\n') || !add_quoted_code(blocks, text, line)) {
        blocks_from_prose(blocks, broken, line);
    }
}

static bool is_blank(const cJSON *item) {
    return cJSON_IsNull(item) ||
           (cJSON_IsString(item) && !item->valuestring[strspn(item->valuestring, " \t\n")]);
}

Record record_of(const cJSON *object) {
    Record record = {.object = object};
    for (const cJSON *member = object->child; member; member = member->next) {
        Field field = field_of(member->string);
        if (!record.first[field] && !is_blank(member) && !cJSON_IsBool(member))
            record.first[field] = member;
    }
    // A lone "a" goes with "q".
    if (record.first[FIELD_OPTION] && !record.first[FIELD_ANSWER] && json_member(object, "q")) {
        record.first[FIELD_ANSWER] = json_member(object, "a");
        record.first[FIELD_OPTION] = NULL;
    }
    return record;
}
