#include "tutor/grade/bare_tokens.h"

#include "syntax/facts/scripts.h"

bool bare_tokens_has(const BareTokens *bare, int index, const char *words) {
    return scripts_token_in(bare->code, bare->tokens, index, words);
}

// A bracket of `(x) =>`.
static bool wraps_parameter(const BareTokens *all, int index) {
    int open = bare_tokens_has(all, index, "(") ? index : index - 2;
    return index != open + 1 && bare_tokens_has(all, open, "(") &&
           bare_tokens_has(all, open + 2, ")") && bare_tokens_has(all, open + 3, "=>");
}

BareTokens bare_tokens_new(const char *code) {
    g_auto(BareTokens) all = {code, tokens_new(code)};
    Tokens *kept = tokens_new("");
    kept->items = g_renew(Token, kept->items, all.tokens->count + 1);
    kept->parsed = all.tokens->parsed;
    for (int i = 0; i < all.tokens->count; i++)
        if (all.tokens->items[i].kind != TOKEN_COMMENT && !bare_tokens_has(&all, i, ";") &&
            !(bare_tokens_has(&all, i, ",") && bare_tokens_has(&all, i + 1, ") ] }")) &&
            !wraps_parameter(&all, i))
            kept->items[kept->count++] = all.tokens->items[i];
    return (BareTokens){code, kept};
}

void bare_tokens_clear(BareTokens *bare) {
    g_clear_pointer(&bare->tokens, tokens_free);
}

char *bare_tokens_value(const BareTokens *bare, int index) {
    const Token *token = &bare->tokens->items[index];
    return token->kind == TOKEN_STRING || token->kind == TOKEN_TEMPLATE
               ? token_string_value(bare->code, token)
               : g_strndup(bare->code + token->start, token->end - token->start);
}
