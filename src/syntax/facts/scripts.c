#include "syntax/facts/scripts.h"

#include <string.h>

Tokens *scripts_tokens(const char *code, Form form) {
    if (form != FORM_PAGE)
        return tokens_new(code);
    g_autofree char *scripts = g_strnfill(strlen(code), '\n');
    for (const char *at = code; (at = strcasestr(at, "<script")) && (at = strchr(at, '>'));) {
        const char *end = strcasestr(++at, "</script");
        if (!end)
            break;
        memcpy(scripts + (at - code), at, end - at);
        at = end;
    }
    return tokens_new(scripts);
}

char *scripts_without_comments(const char *code, Form form, EmptiedLines lines) {
    g_autoptr(Tokens) tokens = scripts_tokens(code, form);
    GString *out = g_string_new(NULL);
    const char *rest = code;
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        const char *start = code + token->start, *end = code + token->end;
        if (token->kind != TOKEN_COMMENT || g_strstr_len(start, end - start, CLICK_DIRECTIVE))
            continue;
        g_string_append_len(out, rest, start - rest);
        rest = end;
        bool ends_line = !*end || *end == '\n' || *end == '\r';
        while (ends_line && out->len && strchr(" \t", out->str[out->len - 1]))
            g_string_truncate(out, out->len - 1);
        int breaks = 0;
        for (const char *at = start; at < end; at++)
            breaks += *at == '\n';
        if (lines == LINES_DROPPED)
            breaks = breaks && !ends_line; // one is kept, as it can end a statement
        if (!breaks && !ends_line)
            g_string_append_c(out, ' ');
        while (breaks--)
            g_string_append_c(out, '\n');
        if (lines == LINES_DROPPED && ends_line && (!out->len || out->str[out->len - 1] == '\n')) {
            rest += *rest == '\r';
            rest += *rest == '\n';
        }
    }
    return g_string_free(g_string_append(out, rest), false);
}
