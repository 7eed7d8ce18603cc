// Lists and searches the puzzles.
#include "bank/rows.h"

#define TAG_SQL                                                                                    \
    "(?7 IS NULL OR EXISTS "                                                                       \
    "(SELECT 1 FROM json_each(puzzle.tags) WHERE value = ?7 COLLATE NOCASE))"

static const char LIST_BY_SCAN[] =
    "SELECT " ENTRY_COLUMNS " FROM card CROSS JOIN puzzle ON key = puzzle "
    "WHERE " FILTER_SQL " AND " TAG_SQL " AND (?8 IS NULL OR instr(code, ?8) OR instr(title, ?8) "
    "OR instr(question, ?8)) ORDER BY puzzle";

static const char LIST_BY_INDEX[] =
    "SELECT " ENTRY_COLUMNS " FROM search CROSS JOIN card ON puzzle = search.rowid "
    "CROSS JOIN puzzle ON key = puzzle "
    "WHERE search MATCH ?8 AND " FILTER_SQL " AND " TAG_SQL " ORDER BY search.rowid";

// The index knows only words, and cannot find them in scripts that are written without spaces.
static bool index_can_find(const char *text) {
    bool has_word = false;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_iswide(character))
            return false;
        has_word |= g_unichar_isalnum(character);
    }
    return has_word;
}

// The index holds each of these as one word, but people look for them by a part, such as "tick".
static const char *const COMPOUND_NAMES[] = {
    "nextTick",
    "setTimeout",
    "clearTimeout",
    "setInterval",
    "clearInterval",
    "setImmediate",
    "clearImmediate",
    "queueMicrotask",
    "allSettled",
    "withResolvers",
    "fromAsync",
    "readFile",
    "readFileSync",
    "createReadStream",
    "EventEmitter",
    "EventTarget",
    "addEventListener",
    "dispatchEvent",
    "AbortController",
    "MessageChannel",
    "postMessage",
    "MutationObserver",
    "requestAnimationFrame",
    "cancelAnimationFrame",
    "requestIdleCallback",
    "unhandledRejection",
    "uncaughtException",
    "beforeExit",
};

static bool starts_later_part(const char *name, const char *word) {
    for (const char *at = name + 1; *at; at++) {
        if (g_ascii_isupper(*at) && g_ascii_strncasecmp(at, word, strlen(word)) == 0)
            return true;
    }
    return false;
}

// The word is quoted, so that nothing in it is FTS5's syntax, and matches as a prefix.
static void append_word(GString *query, const char *word) {
    g_autoptr(GString) quoted = g_string_new(word);
    g_string_replace(quoted, "\"", "\"\"", 0);
    g_string_append_printf(query, "%s(\"%s\"*", query->len ? " AND " : "", quoted->str);
    for (size_t i = 0; i < G_N_ELEMENTS(COMPOUND_NAMES); i++) {
        if (starts_later_part(COMPOUND_NAMES[i], word))
            g_string_append_printf(query, " OR %s", COMPOUND_NAMES[i]);
    }
    g_string_append_c(query, ')');
}

// Punctuation on its own is passed over.
static char *index_query(const char *text) {
    GString *query = g_string_new(NULL);
    g_auto(GStrv) words = g_strsplit_set(text, " \t\n", -1);
    for (char **word = words; *word; word++) {
        if (index_can_find(*word))
            append_word(query, *word);
    }
    return g_string_free(query, FALSE);
}

static void list(Bank *bank, Filter filter, EntryHandler handle, void *data) {
    g_autofree char *text = filter.search ? g_strstrip(g_utf8_make_valid(filter.search, -1)) : NULL;
    g_autofree char *words = text && index_can_find(text) ? index_query(text) : NULL;
    g_auto(Query) query = query_start(
        bank, words ? LIST_BY_INDEX : LIST_BY_SCAN,
        VALUES(FILTER_VALUES(bank, filter), TEXT(filter.tag), TEXT(words ? words : text)));
    for (bool more = true; more && query_next(&query);) {
        g_autoptr(Entry) entry = rows_read(&query);
        more = !bank->failure && handle(entry, data);
    }
}

bool bank_list(Bank *bank, Filter filter, EntryHandler handle, void *data, GError **error) {
    list(bank, filter, handle, data);
    return bank_check(bank, error);
}
