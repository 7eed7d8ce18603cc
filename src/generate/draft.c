#include "generate/draft.h"

#include "base/shuffle.h"
#include "generate/label_styles.h"
#include "model/puzzle.h"

#include <string.h>

// Stands for a label until the statements are in their places.
#define LABEL_MARK '\1'

enum { MAX_BINDINGS = 8, MAX_NAME = 24, MAX_TRIES = 8 };

static const struct {
    int least, most;
} LABELS_AT_LEVEL[PUZZLE_LEVEL_MAX + 1] = {{0, 0}, {3, 4}, {4, 6}, {6, 8}, {7, 10}, {9, 12}};

typedef struct {
    GRand *rand;
    int level;
    TopicSet allowed, used;
    GPtrArray *taken_words;
    int labels;
} Writer;

// The numbered words of one use of a production.
typedef struct {
    struct {
        const GArray *rule;
        char number;
        const char *word;
    } items[MAX_BINDINGS];
    int count;
} Bindings;

static int weight_of(const Writer *writer, const Production *production) {
    bool usable = production->min_level <= writer->level &&
                  writer->level <= production->max_level &&
                  !(production->topics & ~writer->allowed);
    return usable ? production->weight : 0;
}

static const Production *choose(Writer *writer, const GArray *rule) {
    const Production *chosen = NULL;
    int total = 0;
    for (guint i = 0; i < rule->len; i++) {
        const Production *each = &g_array_index(rule, Production, i);
        int weight = weight_of(writer, each);
        total += weight;
        if (weight && g_rand_int_range(writer->rand, 0, total) < weight)
            chosen = each;
    }
    g_assert(chosen);
    writer->used |= chosen->topics;
    return chosen;
}

static const char *bound_word(Writer *writer, Bindings *bindings, const GArray *rule, char number) {
    for (int i = 0; i < bindings->count; i++) {
        if (bindings->items[i].rule == rule && bindings->items[i].number == number)
            return bindings->items[i].word;
    }
    const char *word;
    do
        word = choose(writer, rule)->text;
    while (g_ptr_array_find_with_equal_func(writer->taken_words, word, g_str_equal, NULL));
    g_ptr_array_add(writer->taken_words, (char *)word);

    g_assert(bindings->count < MAX_BINDINGS);
    int last = bindings->count++;
    bindings->items[last].rule = rule;
    bindings->items[last].number = number;
    return bindings->items[last].word = word;
}

static int indent_of_last_line(const GString *out) {
    const char *line = strrchr(out->str, '\n');
    return strspn(line ? line + 1 : out->str, " ");
}

static void expand(Writer *writer, const char *text, GString *out);

// `text` is just past an @. Returns the end of the reference.
static const char *expand_reference(Writer *writer, Bindings *bindings, const char *text,
                                    GString *out) {
    char name[MAX_NAME];
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz");
    g_strlcpy(name, text, MIN(length + 1, sizeof name));
    text += length;
    if (g_str_equal(name, "label")) {
        g_string_append_c(out, LABEL_MARK);
        writer->labels++;
    } else if (g_ascii_isdigit(*text)) {
        g_string_append(out, bound_word(writer, bindings, grammar_rule(name), *text++));
    } else {
        expand(writer, choose(writer, grammar_rule(name))->text, out);
    }
    return text;
}

// Every line of the expansion lines up under the line on which it starts.
static void expand(Writer *writer, const char *text, GString *out) {
    Bindings bindings = {.count = 0};
    int indent = indent_of_last_line(out);
    while (*text) {
        char next = *text++;
        if (next == '@') {
            text = expand_reference(writer, &bindings, text, out);
            continue;
        }
        g_string_append_c(out, next);
        for (int i = 0; next == '\n' && i < indent; i++)
            g_string_append_c(out, ' ');
    }
}

static char *expansion(Writer *writer, const char *text) {
    GString *out = g_string_sized_new(256);
    expand(writer, text, out);
    return g_string_free(out, false);
}

// The pattern's head, which may be empty, and then its parts.
static GPtrArray *write_parts(Writer *writer, const Production *pattern) {
    g_autofree char *text = expansion(writer, pattern->text);
    g_autofree char **pieces = g_strsplit(text, "--\n", -1);
    GPtrArray *parts = g_ptr_array_new_with_free_func(g_free);
    for (char **piece = pieces; *piece; piece++)
        g_ptr_array_add(parts, g_strchomp(*piece));
    if (pattern->shuffle)
        shuffle_pointers(writer->rand, parts->pdata + 1, parts->len - 1);
    return parts;
}

static bool is_plain_print(const GPtrArray *parts, guint index) {
    return index < parts->len && g_str_has_prefix(parts->pdata[index], "console.log");
}

static void scatter_extras(Writer *writer, GPtrArray *parts, int least, int most) {
    int wanted = g_rand_int_range(writer->rand, least, most + 1);
    for (int misses = 0; writer->labels < wanted && misses < MAX_TRIES;) {
        Writer before = *writer;
        char *extra = expansion(writer, "@extra");
        guint place = g_rand_int_range(writer->rand, 1, parts->len + 1);
        g_ptr_array_insert(parts, place, extra);
        // Two prints in a row are more to type and nothing to think about.
        bool is_padding = is_plain_print(parts, place) &&
                          (is_plain_print(parts, place - 1) || is_plain_print(parts, place + 1));
        if (writer->labels > most || is_padding) {
            g_ptr_array_remove_index(parts, place);
            *writer = before;
            misses++;
        }
    }
}

// Sets off the head, and every part of several lines, with empty lines.
static GString *join_parts(const GPtrArray *parts) {
    GString *out = g_string_sized_new(512);
    bool after_block = false;
    for (guint i = 0; i < parts->len; i++) {
        const char *part = parts->pdata[i];
        bool is_block = i == 0 || strchr(part, '\n');
        if (out->len)
            g_string_append(out, is_block || after_block ? "\n\n" : "\n");
        g_string_append(out, part);
        after_block = is_block;
    }
    return out;
}

static guint64 mix(guint64 hash, guint64 value) {
    return (hash ^ value) * 0x100000001b3; // FNV-1a
}

// Hashes all but the letters, which leaves the nesting and the punctuation.
static guint64 shape_of(const GString *text) {
    guint64 hash = 1;
    for (const char *at = text->str; *at; at++) {
        if (!g_ascii_isalpha(*at))
            hash = mix(hash, *at);
    }
    return hash;
}

static bool needs_semicolons(const char *text) {
    return strstr(text, "\n(") || strstr(text, "\n[");
}

// Puts in the labels, and picks a style of quotes and semicolons.
static void dress(GRand *rand, const GString *text, Draft *draft) {
    // Numbers beside the values that a program computes would be hard to tell apart.
    bool computes = strstr(text->str, "\1, ") || draft->topics & TOPIC_BIT(TOPIC_CLOSURES);
    LabelStyle style = g_rand_int_range(rand, 0, LABELS_STYLE_COUNT);
    if (style == LABELS_NUMBERS && computes)
        style = LABELS_WORDS;
    const char *labels[LABELS_MAX];
    label_styles_choose(rand, style, labels);
    const char *quote = g_rand_int_range(rand, 0, 4) ? "'" : "\"";
    const char *label_quote = style == LABELS_NUMBERS && g_rand_boolean(rand) ? "" : quote;
    bool semicolons = g_rand_int_range(rand, 0, 4) || needs_semicolons(text->str);

    GString *out = g_string_sized_new(text->len * 2);
    const char **label = labels;
    draft->wording = g_str_hash(text->str);
    for (const char *at = text->str; *at; at++) {
        if (*at == LABEL_MARK) {
            draft->wording = mix(draft->wording, g_str_hash(*label));
            g_string_append(g_string_append(g_string_append(out, label_quote), *label++),
                            label_quote);
        } else if (*at != ';' || semicolons || at[1] == ' ') {
            g_string_append_c(out, *at == '\'' ? *quote : *at);
        }
    }
    draft->code = g_string_free(out, false);
}

// What a learner who has reached this topic and level can be expected to know.
static TopicSet known_topics(Topic topic, int level) {
    TopicSet known = TOPIC_BIT(topic) | TOPIC_BIT(TOPIC_TIMERS);
    if (level >= 3)
        known |= TOPIC_BIT(TOPIC_MICROTASKS);
    if (level >= 4)
        known |= TOPIC_BIT(TOPIC_EXECUTORS) | TOPIC_BIT(TOPIC_ASYNC_AWAIT);
    for (int each = TOPIC_COUNT - 1; each >= 0; each--) {
        if (known & TOPIC_BIT(each))
            known |= topic_prerequisites(each);
    }
    return known;
}

Draft draft_write(GRand *rand, const Production *pattern, Topic topic, int level, bool minimal) {
    TopicSet allowed = known_topics(topic, level) & ~pattern->without;
    if (pattern->host != HOST_NODE)
        allowed &= ~TOPIC_BIT(TOPIC_NEXT_TICK);
    int least = LABELS_AT_LEVEL[level].least, most = LABELS_AT_LEVEL[level].most;

    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_autoptr(GPtrArray) parts = NULL;
    Writer writer;
    for (int tries = 0; !parts || (writer.labels > most && tries < MAX_TRIES); tries++) {
        g_clear_pointer(&parts, g_ptr_array_unref);
        g_ptr_array_set_size(words, 0);
        writer = (Writer){.rand = rand, .level = level, .allowed = allowed, .taken_words = words};
        parts = write_parts(&writer, pattern);
    }
    scatter_extras(&writer, parts, least, minimal ? least : most);
    g_assert(writer.labels <= LABELS_MAX);

    g_autoptr(GString) text = join_parts(parts);
    Draft draft = {.pattern = pattern,
                   .topics = TOPIC_BIT(topic) | (writer.used & (TOPIC_BIT(topic) - 1)),
                   .level = level,
                   .shape = shape_of(text)};
    dress(rand, text, &draft);
    return draft;
}
