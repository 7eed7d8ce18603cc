// Other people's JSON, a quiz app's data and a table's rows, all as trees of records.
#include "base/word_list.h"
#include "import/extract/cues.h"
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
    bool is_whole =
        !is_code || blocks->len == 1 || markdown_has_fence(text) || html_has_markup(text);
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

// Whatever of these the record gets wrong is left for the trace to decide.
static void read_details(const Record *record, Puzzle *puzzle) {
    g_autofree char *host = json_text(record->first[FIELD_HOST]);
    if (host)
        host_from_id(g_strstrip(host), &puzzle->host);
    g_autofree char *level = json_text(record->first[FIELD_LEVEL]);
    if (level && *level >= '0' + PUZZLE_LEVEL_MIN && *level <= '0' + PUZZLE_LEVEL_MAX && !level[1])
        puzzle->level = *level - '0';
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

static void read_record(Collection *collection, const cJSON *object) {
    GPtrArray *candidates = collection->candidates;
    Record record = record_of(object);
    guint found = is_other_language(&record) ? 0 : read_code(candidates, &record);
    for (guint i = candidates->len - found; i < candidates->len; i++)
        describe(&record, candidates->pdata[i]);
    if (found == 1)
        record_add_answers(&record, collection->counting, candidates->pdata[candidates->len - 1]);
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

static void read_tree(Collection *collection, const cJSON *item) {
    if (cJSON_IsObject(item))
        read_record(collection, item);
    // A list of strings is a list of programs, unless it is the lines of one.
    bool lists_programs =
        cJSON_IsArray(item) && !(item->string && collection_is_code_key(item->string));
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
