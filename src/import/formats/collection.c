// Other people's JSON, a quiz app's data and a table's rows, all as trees of records.
#include "base/word_list.h"
#include "import/extract/cues.h"
#include "import/extract/snippet.h"
#include "import/formats/reader.h"
#include "import/formats/record.h"
#include "syntax/facts/prints.h"

typedef struct {
    GPtrArray *candidates;
    Counting counting;
} Collection;

bool collection_is_code_key(const char *key) {
    Field field = record_field_of(key);
    return field == FIELD_CODE || field == FIELD_QUESTION;
}

static bool is_other_language(const Record *record) {
    g_autofree char *language = json_text(record->first[FIELD_LANGUAGE]);
    g_autofree char *lower = language ? g_ascii_strdown(language, -1) : NULL;
    return lower &&
           word_list_has("python java c cpp c++ c# csharp go rust ruby php sql bash css", lower);
}

// Returns how many candidates the member gave.
static guint read_member(GPtrArray *candidates, const cJSON *member, bool is_code) {
    g_autofree char *text = json_joined_text(member);
    if (!text || !(record_field_has_code(text) || (is_code && strchr(text, '('))))
        return 0;
    guint before = candidates->len;
    g_autoptr(GArray) blocks = blocks_new();
    record_field_blocks(blocks, text, 1);
    // A field of code that is broken must not pass for prose with programs in it.
    bool is_whole = !is_code || blocks->len == 1 || markdown_has_fence(text) ||
                    html_has_markup(text) || prose_has_code_tags(text);
    if (is_whole)
        document_read(candidates, blocks);
    if (is_code && candidates->len == before) {
        g_array_set_size(blocks, 0);
        blocks_add(blocks, BLOCK_CODE, 1, text, "js");
        document_read(candidates, blocks);
    }
    for (guint i = before; i < candidates->len; i++) {
        Candidate *candidate = candidates->pdata[i];
        candidate->line = json_line(member);
        candidate->in_document = candidates->len > before + 1;
    }
    return candidates->len - before;
}

static guint read_code(GPtrArray *candidates, const Record *record) {
    guint found = 0;
    for (Field field = FIELD_CODE; field <= FIELD_TITLE && !found; field++)
        if (record->first[field])
            found = read_member(candidates, record->first[field], field == FIELD_CODE);
    for (const cJSON *member = record->object->child; member && !found; member = member->next) {
        if (!cJSON_IsString(member) || member == record->first[FIELD_QUESTION])
            continue;
        Field field = record_field_of(member->string);
        if (field == FIELD_OTHER || field == FIELD_QUESTION)
            found = read_member(candidates, member, false);
    }
    return found;
}

// A spreadsheet may write 4 as "4.0", "4,00" or "4E+00". Returns 0 for what is no level.
static int level_in(const char *text) {
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    char *end;
    double level = g_ascii_strtod(g_strdelimit(g_strstrip(plain), ",", '.'), &end);
    bool is_level = !*end && level >= PUZZLE_LEVEL_MIN && level <= PUZZLE_LEVEL_MAX;
    return is_level && level == (int)level ? (int)level : 0;
}

// Whatever of these the record gets wrong is left for the trace to decide.
static void read_details(const Record *record, Puzzle *puzzle) {
    g_autofree char *host = json_text(record->first[FIELD_HOST]);
    if (host)
        host_from_id(g_strstrip(host), &puzzle->host);
    g_autofree char *level = json_text(record->first[FIELD_LEVEL]);
    puzzle->level = level ? level_in(level) : 0;
    g_autofree char *topics = json_joined_text(record->first[FIELD_TOPICS]);
    g_auto(GStrv) names = g_strsplit_set(topics ? topics : "", ",;\n", PUZZLE_TOPIC_NAMES_MAX);
    for (char **name = names; *name; name++)
        puzzle_add_topic(puzzle, g_strstrip(*name));
}

static void describe(const Record *record, Candidate *candidate) {
    g_autofree char *title = json_text(record->first[FIELD_TITLE]);
    g_autofree char *question = json_text(record->first[FIELD_QUESTION]);
    bool question_is_prose = question && !prints_mentioned(question) && !html_has_markup(question);
    if (title && !prints_mentioned(title))
        candidate_set_title(candidate, title);
    else if (question_is_prose)
        candidate_set_title(candidate, question);
    candidate->is_task |= question_is_prose && cues_in_text(CUE_TASK, question);
    read_details(record, candidate->puzzle);
}

// Whether the code is one line, of which a `//` comment has swallowed the rest.
static bool lost_line_breaks(const char *code) {
    if (strchr(code, '\n') || !strstr(code, "//"))
        return false;
    g_autoptr(Tokens) tokens = tokens_new(code);
    const Token *last = tokens->count ? &tokens->items[tokens->count - 1] : NULL;
    if (!last || last->kind != TOKEN_COMMENT || code[last->start + 1] != '/')
        return false;
    for (const char *at = code + last->start; (at = strpbrk(at + 1, "(;"));)
        if (*at == ';' ? !at[1] : g_ascii_isalnum(at[-1]))
            return true;
    return false;
}

// A visualiser keeps a program as one record for each line or step.
static bool is_one_line_of_many(const Record *record, const char *code) {
    return !strchr(code, '\n') && !record->first[FIELD_ANSWER] &&
           (cJSON_IsNumber(json_member(record->object, "line")) ||
            cJSON_IsNumber(json_member(record->object, "lineNumber")));
}

static void refuse_pieces(const Record *record, Candidate *candidate) {
    if (lost_line_breaks(candidate->puzzle->code))
        candidate_refuse(candidate, "Its line breaks were lost, so a // comment hides the rest of "
                                    "the code. From Anki, export it again with HTML.");
    else if (is_one_line_of_many(record, candidate->puzzle->code))
        candidate_refuse(candidate, "It is one line of a longer program.");
}

static void read_record(Collection *collection, const cJSON *object) {
    GPtrArray *candidates = collection->candidates;
    Record record = record_of(object);
    guint found = is_other_language(&record) ? 0 : read_code(candidates, &record);
    for (guint i = candidates->len - found; i < candidates->len; i++)
        describe(&record, candidates->pdata[i]);
    if (found == 1)
        record_add_answers(&record, collection->counting, candidates->pdata[candidates->len - 1]);
    for (guint i = candidates->len - found; i < candidates->len; i++)
        refuse_pieces(&record, candidates->pdata[i]);
}

// Options and explanations quote code too, but are no puzzles.
static bool holds_records(const cJSON *item) {
    Field field = item->string && item->child ? record_field_of(item->string) : FIELD_OTHER;
    return item->child && field != FIELD_OPTIONS && field != FIELD_ANSWER &&
           field != FIELD_EXPLANATION;
}

static void note_counting(const cJSON *item, Counting *counting) {
    bool has_number = false;
    for (const cJSON *child = item->child; child; child = child->next) {
        has_number |= cJSON_IsNumber(child);
        if (holds_records(child))
            note_counting(child, counting);
    }
    if (has_number && cJSON_IsObject(item)) {
        Record record = record_of(item);
        record_note_counting(&record, counting);
    }
}

// Whether a list of strings is the lines of one program, rather than several programs.
static bool lists_lines(const cJSON *list) {
    g_auto(GStrv) texts = json_texts(list);
    if (!texts || !*texts || !(snippet_line_is_code(*texts) || g_str_has_prefix(*texts, "//")))
        return false;
    bool all_print = true, are_puzzles = !list->string || cues_in_text(CUE_QUESTION, list->string);
    for (char **text = texts; *text; text++) {
        if (strchr(g_strchomp(*text), '\n'))
            return false;
        all_print = all_print && snippet_prints(*text) && snippet_parses(*text);
        are_puzzles = are_puzzles || (all_print && snippet_print_count(*text) > 1);
    }
    return !all_print || !are_puzzles;
}

static void read_tree(Collection *collection, const cJSON *item) {
    if (cJSON_IsObject(item))
        read_record(collection, item);
    bool lists_programs =
        cJSON_IsArray(item) && !(item->string && collection_is_code_key(item->string));
    if (lists_programs && lists_lines(item)) {
        read_member(collection->candidates, item, false);
        return;
    }
    for (const cJSON *child = item->child; child; child = child->next) {
        if (holds_records(child))
            read_tree(collection, child);
        else if (lists_programs && cJSON_IsString(child))
            read_member(collection->candidates, child, false);
    }
}

void collection_read(GPtrArray *candidates, const cJSON *root) {
    Collection collection = {candidates, {0}};
    note_counting(root, &collection.counting);
    read_tree(&collection, root);
}
