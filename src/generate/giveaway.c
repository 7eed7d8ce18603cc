#include "generate/giveaway.h"

#include <stdlib.h>

enum { MOST_PRINTS = 100 };

static const char *const ORDINALS[][2] = {
    {"first", "one"},  {"second", "two"}, {"third", "three"},   {"fourth", "four"},
    {"fifth", "five"}, {"sixth", "six"},  {"seventh", "seven"}, {"eighth", "eight"},
    {"ninth", "nine"}, {"tenth", "ten"},
};

// The place that a word names, or NONE.
static long rank_of_word(const char *word) {
    for (size_t i = 0; i < G_N_ELEMENTS(ORDINALS); i++)
        if (!g_ascii_strcasecmp(word, ORDINALS[i][0]) || !g_ascii_strcasecmp(word, ORDINALS[i][1]))
            return (long)i + 1;
    return g_ascii_strcasecmp(word, "last") ? NONE : G_MAXINT;
}

// The first number or ordinal in a text, or a letter that is all of it; NONE if there is none.
// `length` receives how much of the text it takes to say so.
static long rank_of(const char *text, size_t *length) {
    *length = 1;
    if (g_ascii_isalpha(text[0]) && !text[1])
        return g_ascii_tolower(text[0]);
    for (const char *at = text; *at;) {
        char *end = (char *)at;
        long rank = g_ascii_isdigit(*at) ? strtol(at, &end, 10) : NONE;
        if (g_ascii_isalpha(*at)) {
            while (g_ascii_isalpha(*end))
                end++;
            g_autofree char *word = g_strndup(at, end - at);
            rank = rank_of_word(word);
        }
        *length = end - text;
        if (rank != NONE)
            return rank;
        at = MAX(end, at + 1);
    }
    return NONE;
}

// Where a string or an argument starts with that much of the text. NULL for a computed one.
static const char *find_written(const char *code, const char *text, size_t length) {
    g_autofree char *start = g_strndup(text, length);
    for (const char *at = code; (at = strstr(at, start)); at++)
        if (at > code && !g_ascii_isalnum(at[length]) &&
            (strchr("'\"`", at[-1]) ||
             (at[-1] == '(' && at[length] == ')' && g_ascii_isdigit(*at))))
            return at;
    return NULL;
}

bool giveaway_in_labels(const char *code, const Order *order) {
    const char *last_place = code;
    long last_rank = NONE;
    int ranked = 0;
    bool follows_code = true;
    for (int i = 0; i < MIN(order->print_count, MOST_PRINTS); i++) {
        size_t length;
        long rank = rank_of(order->prints[i].text, &length);
        const char *place = rank == NONE ? NULL : find_written(code, order->prints[i].text, length);
        if (!place)
            continue;
        if (rank <= last_rank)
            return false;
        follows_code &= place > last_place;
        last_place = place;
        last_rank = rank;
        ranked++;
    }
    return !follows_code && 2 * ranked > order->print_count;
}
