#include "generate/lexicon.h"

#include "generate/grammar.h"

#include <string.h>

static const char *const PART_NAMES[LEXICON_PART_COUNT] = {
    [LEXICON_NOUN] = "noun",       [LEXICON_ACTION] = "action",   [LEXICON_THING] = "thing",
    [LEXICON_QUALITY] = "quality", [LEXICON_TROUBLE] = "trouble",
};

bool lexicon_part_named(const char *name, LexiconPart *part) {
    for (*part = 0; *part < LEXICON_PART_COUNT; ++*part) {
        if (g_str_equal(name, PART_NAMES[*part]))
            return true;
    }
    return false;
}

static Lexicon read_lexicon(const char *text) {
    Lexicon lexicon = {0};
    g_autofree char *copy = g_strdup(text);
    for (char *rest = copy, *line; (line = strsep(&rest, "\n"));) {
        const char *name = strsep(&line, " ");
        LexiconPart part;
        if (!lexicon_part_named(name, &part))
            g_error("a lexicon has the unknown part %s", name);
        int count = 0;
        while (line) {
            g_assert(count < LEXICON_MAX_WORDS);
            lexicon.parts[part].words[count++] = g_intern_string(strsep(&line, " "));
        }
        lexicon.parts[part].count = lexicon.parts[part].left = count;
    }
    return lexicon;
}

const GArray *lexicon_all(void) {
    static GArray *lexicons;
    if (!lexicons) {
        lexicons = g_array_new(false, false, sizeof(Lexicon));
        const GArray *rule = grammar_rule("lexicon");
        for (guint i = 0; i < rule->len; i++) {
            Lexicon lexicon = read_lexicon(g_array_index(rule, Production, i).text);
            g_array_append_val(lexicons, lexicon);
        }
    }
    return lexicons;
}

const char *lexicon_take(Lexicon *lexicon, GRand *rand, LexiconPart part) {
    const char **words = lexicon->parts[part].words;
    int *left = &lexicon->parts[part].left;
    if (!*left)
        *left = lexicon->parts[part].count;
    int index = g_rand_int_range(rand, 0, *left);
    const char *word = words[index];
    words[index] = words[--*left];
    return words[*left] = word;
}

bool lexicon_take_labels(Lexicon *lexicon, GRand *rand, int count, const char **labels) {
    const int *actions = &lexicon->parts[LEXICON_ACTION].left;
    const int *things = &lexicon->parts[LEXICON_THING].left;
    if (*actions + *things < count)
        return false;
    // Words of one part read as a list, where a mixture reads as noise.
    bool prefers_things = *things >= count && g_rand_int_range(rand, 0, 3) == 0;
    for (int i = 0; i < count; i++)
        labels[i] = lexicon_take(lexicon, rand,
                                 prefers_things || !*actions ? LEXICON_THING : LEXICON_ACTION);
    return true;
}
