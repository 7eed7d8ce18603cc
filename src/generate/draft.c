#include "generate/draft.h"

#include "base/shuffle.h"
#include "generate/expansion.h"
#include "generate/label_styles.h"
#include "model/puzzle.h"

#include <string.h>

enum { MAX_TRIES = 6 };

static const struct {
    int least, most; // prints
    int lettered;    // how many in ten have letters for labels, which suit a count of ticks
} LEVELS[PUZZLE_LEVEL_MAX + 1] = {
    [1] = {3, 4, 0}, [2] = {3, 5, 1}, [3] = {4, 6, 3}, [4] = {4, 7, 5}, [5] = {6, 9, 7},
};

static int occurrences(const char *text, const char *piece) {
    int count = 0;
    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}

static int labels_in(const char *text) {
    return occurrences(text, (char[]){EXPANSION_LABEL, '\0'});
}

// An estimate, since the program has not run.
static int print_count(const Expansion *expansion, const GPtrArray *parts) {
    int calls = occurrences(expansion->declarations, "console.log");
    int labels = labels_in(expansion->declarations);
    for (guint i = 0; i < parts->len; i++) {
        calls += occurrences(parts->pdata[i], "console.log");
        labels += labels_in(parts->pdata[i]);
    }
    return MAX(calls, labels) + expansion->repeats;
}

// The pattern's head, which may be empty, and then its parts.
static GPtrArray *write_parts(Expansion *expansion, const Production *pattern) {
    g_autofree char *text = g_strconcat("\n", pattern->text, NULL);
    g_auto(GStrv) pieces = g_strsplit(text, "\n--", -1);
    GPtrArray *parts = g_ptr_array_new();
    BoundWords numbered = {.count = 0};
    for (char **piece = pieces; *piece; piece++) {
        if (**piece == ' ' && g_ascii_digit_value((*piece)[1]) > expansion->level)
            continue;
        const char *body = strchr(*piece, '\n');
        g_ptr_array_add(parts, (char *)expansion_of(expansion, body ? body + 1 : "", &numbered));
    }
    if (pattern->shuffle)
        shuffle_pointers(expansion->rand, parts->pdata + 1, parts->len - 1);
    return parts;
}

static bool is_plain_print(const char *part) {
    return g_str_has_prefix(part, "console.log");
}

// Adds a statement for the pattern's work to be ordered against, unless it makes too many prints.
static bool add_extra(Expansion *expansion, GPtrArray *parts, int most) {
    Expansion before = *expansion;
    const char *extra = expansion_of(expansion, "@extra", &(BoundWords){.count = 0});
    // A plain print tests something only at the end, and a second one there tests nothing.
    guint last = parts->len - 1;
    bool ends_in_print = is_plain_print(parts->pdata[last]);
    guint end = MAX(1, parts->len - ends_in_print);
    guint place = g_rand_boolean(expansion->rand) ? end : 1;
    if (is_plain_print(extra))
        place = parts->len;
    g_ptr_array_insert(parts, place, (char *)extra);
    if (print_count(expansion, parts) <= most && !(ends_in_print && is_plain_print(extra)))
        return true;
    g_ptr_array_remove_index(parts, place);
    *expansion = before;
    return false;
}

// One extra at most: more would bury the pattern.
static void lengthen(Expansion *expansion, GPtrArray *parts, bool minimal) {
    int least = LEVELS[expansion->level].least, most = LEVELS[expansion->level].most;
    int wanted = least + (!minimal && g_rand_int_range(expansion->rand, 0, 5) == 0);
    if (print_count(expansion, parts) >= wanted)
        return;
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        if (add_extra(expansion, parts, minimal ? least : most))
            return;
    }
}

// An empty line follows the helpers, and another the head.
static GString *join_parts(const char *declarations, const GPtrArray *parts) {
    GString *out = g_string_new(declarations);
    for (guint i = 0; i < parts->len; i++) {
        const char *part = parts->pdata[i];
        if (out->len && *part)
            g_string_append(out, i <= 1 ? "\n\n" : "\n");
        g_string_append(out, part);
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

static char *with_labels(Expansion *expansion, const char *text) {
    GRand *rand = expansion->rand;
    const char *labels[LABELS_MAX];
    int count = labels_in(text);
    g_assert(count <= LABELS_MAX);
    if (g_rand_int_range(rand, 0, 10) < LEVELS[expansion->level].lettered ||
        !lexicon_take_labels(&expansion->lexicon, rand, count, labels))
        label_styles_choose(rand, LABELS_CAPITALS, labels);

    GString *out = g_string_sized_new(512);
    for (const char **label = labels; *text; text++) {
        if (*text == EXPANSION_LABEL)
            g_string_append_c(g_string_append(g_string_append_c(out, '\''), *label++), '\'');
        else
            g_string_append_c(out, *text);
    }
    return g_string_free(out, false);
}

static guint64 wording_of(const char *code) {
    guint64 hash = 2;
    for (; *code; code++)
        hash = mix(hash, *code);
    return hash;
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
    g_autoptr(GStringChunk) strings = g_string_chunk_new(4096);
    const GArray *lexicons = lexicon_all();
    Expansion start = {
        .rand = rand,
        .strings = strings,
        .level = level,
        .allowed = known_topics(topic, level) & ~pattern->without,
        .used = pattern->topics,
        .passes = pattern->passes,
        .lexicon = g_array_index(lexicons, Lexicon, g_rand_int_range(rand, 0, lexicons->len)),
        .declarations = "",
        .repeats = pattern->repeats,
    };
    if (pattern->host != HOST_NODE)
        start.allowed &= ~TOPIC_BIT(TOPIC_NEXT_TICK);
    if (!start.passes)
        start.passes = g_rand_int_range(rand, 0, 3) ? PASSES_WORDS : PASSES_NUMBERS;

    Expansion expansion = start;
    g_autoptr(GPtrArray) parts = write_parts(&expansion, pattern);
    for (int tries = 1; tries < MAX_TRIES && print_count(&expansion, parts) > LEVELS[level].most;
         tries++) {
        g_ptr_array_unref(parts);
        expansion = start;
        parts = write_parts(&expansion, pattern);
    }
    lengthen(&expansion, parts, minimal);

    g_autoptr(GString) text = join_parts(expansion.declarations, parts);
    char *code = with_labels(&expansion, text->str);
    return (Draft){.code = code,
                   .pattern = pattern,
                   .topics = TOPIC_BIT(topic) | (expansion.used & (TOPIC_BIT(topic) - 1)),
                   .level = level,
                   .shape = shape_of(text),
                   .wording = wording_of(code)};
}
