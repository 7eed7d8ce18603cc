#include "import/repeats.h"

#include "syntax/facts/prints.h"

// `call` is the token that opens the arguments around it. A value that the program works on, as in
// `'abc'.length`, is no label.
static bool is_label(const char *code, const Tokens *tokens, int index, int call) {
    const Token *token = &tokens->items[index];
    if (token->kind != TOKEN_STRING && token->kind != TOKEN_TEMPLATE && token->kind != TOKEN_NUMBER)
        return false;
    bool is_alone = call == index - 1 && scripts_token_in(code, tokens, index + 1, ")");
    if (!prints_opens_echo(code, tokens, call))
        return is_alone && scripts_is_whole_string(code, token) &&
               scripts_token_in(code, tokens, call - 1, "resolve reject Error");
    if (token->kind == TOKEN_NUMBER)
        return is_alone;
    return !scripts_is_whole_string(code, token) ||
           (scripts_token_in(code, tokens, index - 1, "( , +") &&
            scripts_token_in(code, tokens, index + 1, ") , +"));
}

// Each label becomes a number, in order of first appearance, so equal labels stay equal.
static void append_label(GString *out, const char *code, const Token *token, GHashTable *numbers) {
    char *label = token->kind == TOKEN_NUMBER
                      ? g_strndup(code + token->start, token->end - token->start)
                      : token_string_value(code, token);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(numbers, label));
    number = number ? number : g_hash_table_size(numbers) + 1;
    g_hash_table_insert(numbers, label, GUINT_TO_POINTER(number));
    bool is_piece = token->kind == TOKEN_TEMPLATE;
    g_string_append_printf(out, "%c#%u%s", is_piece ? code[token->start] : '`', number,
                           is_piece && code[token->end - 1] == '{' ? "${" : "`");
}

static char *with_plain_labels(const char *code, Form form) {
    g_autoptr(Tokens) tokens = scripts_tokens(code, form);
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) calls = g_array_new(false, false, sizeof(int)); // the open parentheses
    GString *out = g_string_new(NULL);
    int copied = 0;
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        if (token_is(code, token, "(")) {
            g_array_append_val(calls, i);
        } else if (calls->len && token_is(code, token, ")")) {
            g_array_set_size(calls, calls->len - 1);
        } else if (calls->len &&
                   is_label(code, tokens, i, g_array_index(calls, int, calls->len - 1))) {
            g_string_append_len(out, code + copied, token->start - copied);
            append_label(out, code, token, numbers);
            copied = token->end;
        }
    }
    return g_string_free(g_string_append(out, code + copied), false);
}

bool repeats_add(GHashTable *repeats, const Puzzle *puzzle) {
    g_autofree char *code = with_plain_labels(puzzle->code, puzzle->form);
    // The same code is another puzzle on the other host, or as a module.
    gint64 place = 2 * puzzle->host + (puzzle->form == FORM_MODULE);
    gint64 key = fingerprint_of(&(Puzzle){.code = code, .form = puzzle->form}) ^ place;
    return g_hash_table_add(repeats, g_memdup2(&key, sizeof key));
}

static bool add_entry(Entry *entry, void *repeats) {
    repeats_add(repeats, entry->puzzle);
    return true;
}

GHashTable *repeats_new(Bank *bank, GError **error) {
    g_autoptr(GHashTable) repeats =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Filter own = {.origin = ORIGIN_OWN, .kinds = KIND_BIT(PUZZLE_ORDER)};
    return bank_list(bank, own, add_entry, repeats, error) ? g_steal_pointer(&repeats) : NULL;
}
