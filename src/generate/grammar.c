#include "generate/grammar.h"

#include "base/assets.h"
#include "model/puzzle.h"

#include <string.h>

// The files are part of the program, so a fault in one is a broken invariant.

static Topic topic_named(const char *id) {
    Topic topic;
    if (!topic_from_id(id, &topic))
        g_error("a pattern names the unknown topic %s", id);
    return topic;
}

static MisconceptionSet misconceptions_named(char *ids) {
    MisconceptionSet set = 0;
    for (const char *id; (id = strsep(&ids, ","));) {
        Misconception belief;
        if (!misconception_from_id(id, &belief))
            g_error("a pattern names the unknown misconception %s", id);
        set |= MISCONCEPTION_BIT(belief);
    }
    return set;
}

static void read_attribute(Production *production, char *attribute) {
    const char *key = strsep(&attribute, "=");
    char *value = attribute;
    if (g_str_equal(key, "racy")) {
        production->racy = true;
    } else if (g_str_equal(key, "shuffle")) {
        production->shuffle = true;
    } else if (g_str_equal(key, "helper")) {
        production->helper = true;
    } else if (!value) {
        g_error("the pattern attribute %s has no value", key);
    } else if (g_str_equal(key, "level")) {
        production->min_level = g_ascii_digit_value(value[0]);
        if (value[1] == '-')
            production->max_level = g_ascii_digit_value(value[2]);
    } else if (g_str_equal(key, "weight")) {
        production->weight = g_ascii_digit_value(value[0]);
    } else if (g_str_equal(key, "repeats")) {
        production->repeats = g_ascii_digit_value(value[0]);
    } else if (g_str_equal(key, "values")) {
        production->passes = g_str_equal(value, "numbers") ? PASSES_NUMBERS : PASSES_WORDS;
    } else if (g_str_equal(key, "with")) {
        production->with = value;
    } else if (g_str_equal(key, "topic")) {
        production->topics |= TOPIC_BIT(topic_named(value));
    } else if (g_str_equal(key, "without")) {
        production->without |= TOPIC_BIT(topic_named(value));
    } else if (g_str_equal(key, "aims")) {
        production->aims = misconceptions_named(value);
    } else if (!g_str_equal(key, "host") || !host_from_id(value, &production->host)) {
        g_error("a pattern has the unknown attribute %s=%s", key, value);
    }
}

static Production *add_production(GHashTable *rules, char *name, const char *text) {
    GArray *rule = g_hash_table_lookup(rules, name);
    if (!rule) {
        rule = g_array_new(false, false, sizeof(Production));
        g_hash_table_insert(rules, name, rule);
    }
    Production production = {
        .text = text, .min_level = PUZZLE_LEVEL_MIN, .max_level = PUZZLE_LEVEL_MAX, .weight = 1};
    g_array_append_val(rule, production);
    return &g_array_index(rule, Production, rule->len - 1);
}

static bool ends_text(const char *line) {
    return !*line || *line == '#' || g_str_has_prefix(line, "== ") || g_str_has_prefix(line, ":: ");
}

// Cuts off the lines at `*rest` that are a production's text.
static char *take_text(char **rest) {
    char *text = *rest;
    while (!ends_text(*rest))
        *rest = strchr(*rest, '\n') + 1;
    (*rest)[-1] = '\0';
    return g_strchomp(text);
}

// Cuts `file` up in place, and the rules point into it.
static void read_file(GHashTable *rules, char *file) {
    for (char *line; (line = strsep(&file, "\n"));) {
        const char *mark = strsep(&line, " ");
        char *name = strsep(&line, " ");
        if (g_str_equal(mark, "::")) {
            while (line)
                add_production(rules, name, strsep(&line, " "));
        } else if (g_str_equal(mark, "==")) {
            Production *production = add_production(rules, name, take_text(&file));
            while (line)
                read_attribute(production, strsep(&line, " "));
        }
    }
}

const GArray *grammar_rule(const char *name) {
    static GHashTable *rules;
    static GStringChunk *files;
    if (!rules) {
        rules = g_hash_table_new(g_str_hash, g_str_equal);
        files = g_string_chunk_new(1);
        for (const Asset *asset = embedded_data; asset->path; asset++) {
            if (g_str_has_prefix(asset->path, "src/generate/patterns/"))
                read_file(rules, g_string_chunk_insert(files, asset->data));
        }
    }
    const GArray *rule = g_hash_table_lookup(rules, name);
    if (!rule)
        g_error("the patterns have no rule %s", name);
    return rule;
}
