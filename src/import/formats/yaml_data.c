// YAML as a JSON tree, through libyaml. An alias is left empty, so a small file stays small.
#include "base/error.h"
#include "base/word_list.h"
#include "import/extract/snippet.h"
#include "import/formats/reader.h"

#include <yaml.h>

enum { DEEPEST_NESTING = 100 };

typedef struct {
    cJSON *open[DEEPEST_NESTING + 1];
    int depth;
    char *key; // of the member whose value comes next
} YamlTree;

static cJSON *scalar_of(const yaml_event_t *event) {
    const char *text = (const char *)event->data.scalar.value;
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)event->data.scalar.length);
    bool is_plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (is_plain && word_list_has("true false", valid))
        return cJSON_CreateBool(*valid == 't');
    if (is_plain && g_ascii_isdigit(*valid) && !valid[1])
        return cJSON_CreateNumber(*valid - '0'); // perhaps an option's index
    return cJSON_CreateString(valid);
}

static void attach(YamlTree *tree, cJSON *value, const yaml_event_t *event) {
    cJSON *parent = tree->open[tree->depth];
    bool starts_below =
        event->type == YAML_SCALAR_EVENT && event->data.scalar.style >= YAML_LITERAL_SCALAR_STYLE;
    json_set_line(value, (int)event->start_mark.line + 1 + starts_below);
    if (cJSON_IsArray(parent))
        cJSON_AddItemToArray(parent, value);
    else
        cJSON_AddItemToObject(parent, tree->key ? tree->key : "", value);
    g_clear_pointer(&tree->key, g_free);
}

// False when it nests too deeply.
static bool take_event(YamlTree *tree, const yaml_event_t *event) {
    bool is_mapping = event->type == YAML_MAPPING_START_EVENT;
    if (event->type == YAML_SCALAR_EVENT && cJSON_IsObject(tree->open[tree->depth]) && !tree->key) {
        tree->key = g_strdup((const char *)event->data.scalar.value);
    } else if (event->type == YAML_SCALAR_EVENT || event->type == YAML_ALIAS_EVENT) {
        attach(tree, event->type == YAML_ALIAS_EVENT ? cJSON_CreateNull() : scalar_of(event),
               event);
    } else if (is_mapping || event->type == YAML_SEQUENCE_START_EVENT) {
        if (tree->depth == DEEPEST_NESTING)
            return false;
        cJSON *value = is_mapping ? cJSON_CreateObject() : cJSON_CreateArray();
        attach(tree, value, event);
        tree->open[++tree->depth] = value;
    } else if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT) {
        tree->depth--;
        g_clear_pointer(&tree->key, g_free);
    }
    return true;
}

cJSON *yaml_data_read(const char *text, const char *path, GError **error) {
    g_autoptr(cJSON) documents = cJSON_CreateArray();
    YamlTree tree = {.open = {documents}};
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, strlen(text));
    const char *problem = NULL;
    yaml_mark_t place = {0};
    for (bool has_ended = false; !has_ended && !problem;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&parser, &event)) {
            problem = parser.problem ? parser.problem : "it is too large";
            place = parser.problem_mark;
            break;
        }
        has_ended = event.type == YAML_STREAM_END_EVENT;
        problem = take_event(&tree, &event) ? NULL : "it nests more than 100 deep";
        place = event.start_mark;
        yaml_event_delete(&event);
    }
    if (problem)
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                    "%s:%zu:%zu: This cannot be read as YAML: %s. Put code below `code: |`, "
                    "indented with spaces.",
                    path, place.line + 1, place.column + 1, problem);
    yaml_parser_delete(&parser);
    g_free(tree.key);
    return problem ? NULL : g_steal_pointer(&documents);
}

bool yaml_data_fits(const char *text) {
    for (const char *line = text; line; line = snippet_next_line(line)) {
        size_t length = strcspn(line, ":\n");
        if (!word_list_starts("|: >\n|: >-\n", line + length) &&
            !g_str_has_prefix(line + length, ": |"))
            continue;
        g_autofree char *key = g_strndup(line, length);
        if (collection_is_code_key(key))
            return !markdown_has_fence(text) || strstr(text, "  ```") != NULL;
    }
    return false;
}
