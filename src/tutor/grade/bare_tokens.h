// A program's tokens, without the comments and the punctuation that a formatter adds or takes away.
#pragma once

#include "syntax/parse/tokens.h"

typedef struct {
    const char *code; // borrowed
    Tokens *tokens;
} BareTokens;

BareTokens bare_tokens_new(const char *code);
void bare_tokens_clear(BareTokens *bare);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BareTokens, bare_tokens_clear)

// Whether the token is one of the space-separated `words`. The index may be out of range.
bool bare_tokens_has(const BareTokens *bare, int index, const char *words);
// The text of a string or a template's piece, and any other token as written. Free with g_free.
char *bare_tokens_value(const BareTokens *bare, int index);
