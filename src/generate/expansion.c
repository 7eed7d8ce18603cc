#include "generate/expansion.h"

#include <string.h>

static const char *word_for(const BoundWords *words, const char *reference) {
    for (int i = 0; i < words->count; i++) {
        if (g_str_equal(words->items[i].reference, reference))
            return words->items[i].word;
    }
    return NULL;
}

static const char *bind_word(BoundWords *words, const char *reference, const char *word) {
    g_assert(words->count < EXPANSION_MAX_WORDS);
    words->items[words->count].reference = reference;
    return words->items[words->count++].word = word;
}

static int weight_of(const Expansion *expansion, const Production *production) {
    bool usable = production->min_level <= expansion->level &&
                  expansion->level <= production->max_level &&
                  !(production->topics & ~expansion->allowed) &&
                  (!production->passes || production->passes == expansion->passes) &&
                  (!production->with || word_for(&expansion->helpers, production->with));
    return usable ? production->weight : 0;
}

static const Production *choose(Expansion *expansion, const char *name) {
    const GArray *rule = grammar_rule(name);
    const Production *chosen = NULL;
    int total = 0;
    for (guint i = 0; i < rule->len; i++) {
        const Production *each = &g_array_index(rule, Production, i);
        int weight = weight_of(expansion, each);
        total += weight;
        if (weight && g_rand_int_range(expansion->rand, 0, total) < weight)
            chosen = each;
    }
    if (!chosen)
        g_error("no production of %s suits level %d", name, expansion->level);
    expansion->used |= chosen->topics;
    expansion->repeats += chosen->repeats;
    return chosen;
}

// `text` is a helper's, expanded. Returns its name.
static const char *declare(Expansion *expansion, const char *rule, const char *text) {
    const char *declaration = strchr(text, '\n');
    const char *before = expansion->declarations;
    g_autofree char *all = g_strconcat(before, declaration + !*before, NULL);
    expansion->declarations = g_string_chunk_insert(expansion->strings, all);
    return bind_word(&expansion->helpers, rule,
                     g_string_chunk_insert_len(expansion->strings, text, declaration - text));
}

static const char *any_text(Expansion *expansion, const char *name) {
    static const char label[] = {EXPANSION_LABEL, '\0'};
    if (g_str_equal(name, "label"))
        return label;
    LexiconPart part;
    if (lexicon_part_named(name, &part))
        return lexicon_take(&expansion->lexicon, expansion->rand, part);
    const char *helper = word_for(&expansion->helpers, name);
    if (helper)
        return helper;
    const Production *production = choose(expansion, name);
    const char *text = expansion_of(expansion, production->text, &(BoundWords){.count = 0});
    return production->helper ? declare(expansion, name, text) : text;
}

static const char *unused_word(Expansion *expansion, const char *name) {
    LexiconPart part;
    if (lexicon_part_named(name, &part))
        return lexicon_take(&expansion->lexicon, expansion->rand, part);
    const char *word;
    do
        word = choose(expansion, name)->text;
    while (word_for(&expansion->taken, word));
    return bind_word(&expansion->taken, word, word);
}

// `*text` is just past an @, and moves to the end of the reference.
static const char *read_reference(Expansion *expansion, const char **text, BoundWords *numbered) {
    const char *start = *text;
    *text += strspn(start, "abcdefghijklmnopqrstuvwxyz");
    const char *name = g_string_chunk_insert_len(expansion->strings, start, *text - start);
    if (!g_ascii_isdigit(**text))
        return any_text(expansion, name);
    const char *reference = g_string_chunk_insert_len(expansion->strings, start, ++*text - start);
    const char *word = word_for(numbered, reference);
    return word ? word : bind_word(numbered, reference, unused_word(expansion, name));
}

// Every line of `text` lines up under the line on which it starts.
static void append_aligned(GString *out, const char *text) {
    const char *line = strrchr(out->str, '\n');
    size_t indent = strspn(line ? line + 1 : out->str, " ");
    for (; *text; text++) {
        g_string_append_c(out, *text);
        for (size_t i = 0; *text == '\n' && i < indent; i++)
            g_string_append_c(out, ' ');
    }
}

const char *expansion_of(Expansion *expansion, const char *text, BoundWords *numbered) {
    g_autoptr(GString) out = g_string_sized_new(128);
    while (*text) {
        char next = *text++;
        if (next == '@')
            append_aligned(out, read_reference(expansion, &text, numbered));
        else
            g_string_append_c(out, next);
    }
    return g_string_chunk_insert(expansion->strings, out->str);
}
