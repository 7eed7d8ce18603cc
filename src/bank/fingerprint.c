#include "bank/puzzles.h"

#include "syntax/facts/scripts.h"

#include <string.h>

// 64-bit FNV-1a.
static const guint64 OFFSET_BASIS = 0xcbf29ce484222325, PRIME = 0x100000001b3;

// Ends with a byte that UTF-8 never has, so that "ab", "c" differs from "a", "bc".
static void add_piece(guint64 *hash, const char *piece, size_t length) {
    for (size_t i = 0; i < length; i++)
        *hash = (*hash ^ (guchar)piece[i]) * PRIME;
    *hash = (*hash ^ 0xff) * PRIME;
}

static void add_text(guint64 *hash, const char *text) {
    add_piece(hash, text, strlen(text));
}

static void add_ignoring_layout(guint64 *hash, const char *text, size_t length) {
    g_autoptr(GString) kept = g_string_sized_new(length);
    for (size_t i = 0; i < length; i++) {
        if (!g_ascii_isspace(text[i]))
            g_string_append_c(kept, text[i] == '\'' ? '"' : text[i]);
    }
    add_text(hash, kept->str);
}

static void add_prose(guint64 *hash, const char *text) {
    if (text)
        add_ignoring_layout(hash, text, strlen(text));
}

static void add_token(guint64 *hash, const char *code, const Token *token) {
    const char *text = code + token->start;
    int length = token->end - token->start;
    if (scripts_is_whole_string(code, token)) {
        g_autofree char *value = token_string_value(code, token);
        add_text(hash, "\"");
        add_text(hash, value);
    } else if (token->kind != TOKEN_COMMENT) {
        add_piece(hash, text, length);
    } else if (g_strstr_len(text, length, CLICK_DIRECTIVE)) {
        add_ignoring_layout(hash, text, length);
    }
}

// The few places where a line break changes what a program means.
static bool breaks_statement(const char *code, const Token *token, const Token *next) {
    return token->kind == TOKEN_KEYWORD && next->line > token->line && !token_is(code, next, "}") &&
           (token_is(code, token, "return") || token_is(code, token, "async") ||
            token_is(code, token, "yield"));
}

static void add_program(guint64 *hash, const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        add_token(hash, code, token);
        if (i + 1 < tokens->count && breaks_statement(code, token, token + 1))
            add_text(hash, "\n");
    }
}

gint64 fingerprint_of(const Puzzle *puzzle) {
    guint64 hash = OFFSET_BASIS;
    if (puzzle->code && puzzle->form != FORM_PAGE)
        add_program(&hash, puzzle->code);
    else
        add_prose(&hash, puzzle->code);
    add_prose(&hash, puzzle->question);
    add_prose(&hash, puzzle->right);
    for (char **step = puzzle->sequence; step && *step; step++)
        add_prose(&hash, *step);
    if (puzzle->exercise || puzzle->points)
        add_text(&hash, puzzle_kind_id(puzzle->kind));
    if (puzzle->exercise)
        add_prose(&hash, puzzle->exercise->solution);
    return (gint64)hash;
}
