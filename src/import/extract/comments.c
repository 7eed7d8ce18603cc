#include "import/extract/comments.h"

#include "import/extract/snippet.h"
#include "syntax/parse/tokens.h"

char *comments_text(const char *comment, int length) {
    bool is_closed = length >= 4 && comment[1] == '*' && comment[length - 1] == '/';
    g_autofree char *inside = g_strndup(comment + 2, length - (is_closed ? 4 : 2));
    g_auto(GStrv) lines = g_strsplit(inside, "\n", -1);
    for (char **line = lines; *line; line++) {
        size_t margin = strspn(*line, " \t*/");
        memmove(*line, *line + margin, strlen(*line + margin) + 1);
    }
    return g_strjoinv("\n", lines);
}

// The 3 of "3", "(3)", "#3", "3. promise" or "③"; else 0.
static int leading_number(const char *text) {
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    const char *at = plain + strspn(plain, " (#[");
    return g_ascii_isdigit(*at) ? (int)MIN(g_ascii_strtoll(at, NULL, 10), G_MAXINT) : 0;
}

static void add_rank(Candidate *candidate, int line, const char *text) {
    Rank rank = {line, leading_number(text)};
    if (!rank.number)
        return;
    if (!candidate->ranks)
        candidate->ranks = g_array_new(FALSE, FALSE, sizeof(Rank));
    g_array_append_val(candidate->ranks, rank);
}

static bool has_comment_mark(const char *code) {
    return strstr(code, "//") || strstr(code, "/*");
}

// Code that was commented out is another puzzle, and the comments after it are about that one.
static void add_group(Candidate *candidate, GString *group, bool is_last) {
    PassageKind kind = is_last ? PASSAGE_ANSWER : PASSAGE_NEAR;
    candidate_add_passage(candidate, snippet_is_code(group->str) ? PASSAGE_FAR : kind, group->str);
    g_string_truncate(group, 0);
}

void comments_read(Candidate *candidate) {
    const char *code = candidate->puzzle->code;
    if (!has_comment_mark(code))
        return;
    g_autoptr(Tokens) tokens = tokens_new(code);
    g_autoptr(GString) group = g_string_new(NULL);
    for (int i = 0; i < tokens->count; i++) {
        const Token *token = &tokens->items[i];
        if (token->kind != TOKEN_COMMENT) {
            if (group->len)
                add_group(candidate, group, false);
            continue;
        }
        g_autofree char *text = comments_text(code + token->start, token->end - token->start);
        if (i > 0 && token[-1].kind != TOKEN_COMMENT && token[-1].line == token->line) {
            add_rank(candidate, token->line, text);
            candidate_add_passage(candidate, PASSAGE_NEAR, text);
        } else {
            g_string_append_c(g_string_append(group, text), '\n');
        }
    }
    add_group(candidate, group, true);
}
