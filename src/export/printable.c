#include "export/printable.h"

#include "base/text.h"
#include "syntax/facts/scripts.h"

static bool is_line_break(gunichar c) {
    return c == '\r' || c == 0x2028 || c == 0x2029;
}

static bool ends_in_escape(const GString *out) {
    size_t count = 0;
    while (count < out->len && out->str[out->len - 1 - count] == '\\')
        count++;
    return count % 2;
}

static void spell_in_literal(GString *out, gunichar c, const char *escape) {
    bool is_escaped = ends_in_escape(out);
    if (is_escaped && is_line_break(c))
        g_string_append_c(out, '\n');
    else
        g_string_append(out, escape + is_escaped);
}

// String.raw reads no escapes, so there the character goes in as a substitution.
static void spell_in_raw_template(GString *out, const char *escape) {
    bool is_escaped = ends_in_escape(out);
    g_string_truncate(out, out->len - is_escaped);
    g_string_append_printf(out, "${'%s%s'}", is_escaped ? "\\\\" : "", escape);
}

// Goes back to the piece that opens the template, past any templates inside it.
static bool is_in_raw_template(const char *code, const Tokens *tokens, int index) {
    for (int open = code[tokens->items[index].start] == '}'; open > 0 && index > 0;) {
        const Token *token = &tokens->items[--index];
        if (token->kind == TOKEN_TEMPLATE)
            open += (code[token->start] == '}') - (code[token->end - 1] == '{');
    }
    return scripts_token_in(code, tokens, index - 1, "raw");
}

// Outside tokens there is only white space, or a page's markup.
static void spell_between_tokens(GString *out, gunichar c) {
    if (is_line_break(c))
        g_string_append_c(out, '\n');
    else if (c == '\f' || c == '\v')
        g_string_append_c(out, ' ');
    else
        g_string_append_printf(out, "&#%u;", c);
}

char *printable_code(const char *code, Form form) {
    g_autofree char *safe = text_safe(code);
    if (strcmp(safe, code) == 0)
        return g_steal_pointer(&safe);
    g_autoptr(Tokens) tokens = scripts_tokens(code, form);
    GString *out = g_string_new(NULL);
    int index = 0;
    for (const char *at = code; *at; at = g_utf8_next_char(at)) {
        while (index < tokens->count && code + tokens->items[index].end <= at)
            index++;
        bool in_token = index < tokens->count && code + tokens->items[index].start <= at;
        gunichar c = g_utf8_get_char(at);
        g_autofree char *character = g_utf8_substring(at, 0, 1), *escape = text_safe(character);
        if (c == '\r')
            g_string_append(out, at[1] == '\n' ? "" : "\n");
        else if (strcmp(escape, character) == 0)
            g_string_append(out, character);
        else if (!in_token)
            spell_between_tokens(out, c);
        else if (tokens->items[index].kind == TOKEN_COMMENT)
            g_string_append(out, is_line_break(c) ? "\n" : escape);
        else if (tokens->items[index].kind == TOKEN_TEMPLATE &&
                 is_in_raw_template(code, tokens, index))
            spell_in_raw_template(out, escape);
        else
            spell_in_literal(out, c, escape);
    }
    return g_string_free(out, FALSE);
}
