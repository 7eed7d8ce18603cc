#include "tutor/answer/literals.h"

#include "base/text.h"
#include "syntax/parse/tokens.h"
#include "tutor/answer/answer.h"

typedef struct {
    const char *code;
    Token *tokens; // without comments
    int count;
    GArray *literals;
} Scan;

static bool is_one_of(const Scan *scan, int at, const char *const *words) {
    for (; at >= 0 && at < scan->count && *words; words++)
        if (token_is(scan->code, &scan->tokens[at], *words))
            return true;
    return false;
}
#define IS(scan, at, ...) is_one_of(scan, at, (const char *const[]){__VA_ARGS__, NULL})

static bool is_text(const Scan *scan, int at) {
    return at < scan->count &&
           (scan->tokens[at].kind == TOKEN_STRING || scan->tokens[at].kind == TOKEN_TEMPLATE);
}

static bool is_whole_string(const Scan *scan, int at) {
    return is_text(scan, at) && scan->code[scan->tokens[at].start] != '}' &&
           scan->code[scan->tokens[at].end - 1] != '{';
}

static bool is_a_name(const Scan *scan, int at) {
    if (IS(scan, at - 1, "from", "import") || IS(scan, at, "'use strict'", "\"use strict\"",
                                                 "'utf8'", "\"utf8\"", "'utf-8'", "\"utf-8\""))
        return true;
    return IS(scan, at - 1, "(") &&
           IS(scan, at - 2, "require", "import", "on", "once", "off", "emit", "addListener",
              "removeListener", "prependListener", "addEventListener", "removeEventListener",
              "Event", "CustomEvent", "querySelector", "querySelectorAll", "getElementById",
              "createElement", "setAttribute", "fetch", "readFile", "readFileSync");
}

static void add(Scan *scan, LiteralKind kind, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (char **line = lines; *line; line++) {
        if (*g_strstrip(*line)) {
            Literal literal = {kind, g_strdup(*line)};
            g_array_append_val(scan->literals, literal);
        }
    }
}

// Takes a logging call whose arguments, from `first`, are all strings. Returns the index of its
// last token, or `first` for anything else.
static int add_logged(Scan *scan, int first) {
    if (!IS(scan, first - 1, "(") ||
        !IS(scan, first - 2, "log", "info", "warn", "error", "debug", "alert", "print", "say"))
        return first;
    g_autoptr(GString) joined = g_string_new("");
    int at = first;
    while (is_whole_string(scan, at)) {
        g_autofree char *value = token_string_value(scan->code, &scan->tokens[at++]);
        g_string_append_printf(joined, "%s ", value);
        if (!IS(scan, at, ","))
            break;
        at++;
    }
    if (!IS(scan, at, ")"))
        return first;
    add(scan, LITERAL_LOGGED, joined->str);
    return at;
}

static void clear_literal(void *literal) {
    g_free(((Literal *)literal)->text);
}

GArray *literals_of(const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    Scan scan = {code, tokens->items, 0, g_array_new(FALSE, FALSE, sizeof(Literal))};
    g_array_set_clear_func(scan.literals, clear_literal);
    for (int i = 0; i < tokens->count; i++)
        if (tokens->items[i].kind != TOKEN_COMMENT)
            scan.tokens[scan.count++] = tokens->items[i];

    for (int i = 0; i < scan.count; i++) {
        if (!is_text(&scan, i) || is_a_name(&scan, i))
            continue;
        int last = add_logged(&scan, i);
        if (last == i) {
            g_autofree char *value = token_string_value(code, &scan.tokens[i]);
            add(&scan, is_whole_string(&scan, i) ? LITERAL_WHOLE : LITERAL_FRAGMENT, value);
        }
        i = last;
    }
    return scan.literals;
}

static int compare_literals(const void *a, const void *b) {
    return strcmp(((const Literal *)a)->text, ((const Literal *)b)->text);
}

// Readline writes a completion to the terminal as it is.
static bool is_typable(const char *text) {
    g_autofree char *safe = text_safe_line(text);
    return strcmp(safe, text) == 0;
}

char **answer_completions(const char *code) {
    g_autoptr(GArray) literals = literals_of(code);
    g_array_sort(literals, compare_literals);
    g_autoptr(GStrvBuilder) completions = g_strv_builder_new();
    const char *previous = "";
    for (guint i = 0; i < literals->len; i++) {
        const char *text = g_array_index(literals, Literal, i).text;
        if (strcmp(text, previous) != 0 && is_typable(text))
            g_strv_builder_add(completions, text);
        previous = text;
    }
    return g_strv_builder_end(completions);
}
