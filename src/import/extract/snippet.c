#include "import/extract/snippet.h"

#include "base/word_list.h"
#include "syntax/facts/prints.h"
#include "syntax/parse/tree.h"

bool snippet_parses(const char *text) {
    g_autoptr(Tree) tree = tree_new(text, GOAL_EITHER);
    return tree->parsed;
}

// With its strings and comments blanked out. Free with g_free.
static char *bare_code(const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    char *bare = g_strdup(code);
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++)
        if (token->kind == TOKEN_STRING || token->kind == TOKEN_TEMPLATE ||
            token->kind == TOKEN_COMMENT)
            memset(bare + token->start, '"', token->end - token->start);
    return bare;
}

bool snippet_prints(const char *code) {
    g_autofree char *bare = prints_mentioned(code) ? bare_code(code) : NULL;
    return bare && prints_mentioned(bare);
}

bool snippet_has_function(const char *code) {
    g_autofree char *bare = bare_code(code);
    return word_list_occurs("=> function", bare);
}

int snippet_print_count(const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    int prints = 0;
    bool loops = false;
    for (int i = 0; i < tokens->count; i++) {
        prints += scripts_token_in(code, tokens, i, "console alert");
        loops |= scripts_token_in(code, tokens, i, "for while forEach setInterval");
    }
    return prints + loops;
}

int snippet_strict_length(const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    int first = 0;
    while (first < tokens->count && tokens->items[first].kind == TOKEN_COMMENT)
        first++;
    if (!scripts_token_in(code, tokens, first, "|'use strict'|\"use strict\""))
        return 0;
    const char *next = snippet_next_line(code + tokens->items[first].end);
    return (int)(next ? next - code : (ptrdiff_t)strlen(code));
}

bool snippet_is_comments(const char *code) {
    g_autoptr(Tokens) tokens = tokens_new(code);
    for (int i = 0; i < tokens->count; i++)
        if (tokens->items[i].kind != TOKEN_COMMENT)
            return false;
    return true;
}

// As `name(` or `object.name(`, with nothing between the name and its bracket.
static bool starts_with_call(const char *line) {
    const char *at = line;
    while (g_ascii_isalnum(*at) || (*at && strchr("_$.", *at)))
        at++;
    return at > line && !g_ascii_isdigit(*line) && *at == '(';
}

// Only the first line of `line` counts.
bool snippet_line_is_code(const char *line) {
    static const char keywords[] = "|const |let |var |function|async |await |class |import |export "
                                   "|new |for (|for(|while (|if (|interface |type |enum |try {"
                                   "|(async|(function|(() =>";
    line += strspn(line, " \t");
    size_t length = strcspn(line, "\n");
    while (length && g_ascii_isspace(line[length - 1]))
        length--;
    if (!length)
        return false;
    if (word_list_starts(keywords, line))
        return strcspn(line, "=({;\n") < length && line[length - 1] != '.';
    if (starts_with_call(line))
        return g_str_has_prefix(line, "console.") || strchr(";{(,)", line[length - 1]) ||
               memchr(line, '{', length);
    return strchr("})", *line) || line[length - 1] == '{';
}

bool snippet_is_code(const char *text) {
    const char *line = text;
    do {
        // An object that was printed over several lines has brackets at their ends too.
        if (strcspn(line, "(=\n") < strcspn(line, "\n") && snippet_line_is_code(line))
            return true;
    } while ((line = snippet_next_line(line)));
    return prints_mentioned(text) && strchr(text, '(') && snippet_parses(text);
}

bool snippet_is_typescript(const char *text) {
    static const char marks[] =
        "|: string|: number|: boolean|: void|: any|: unknown|Promise<|Array<"
        "|<T>| as const|interface |enum |:string|:number";
    g_autofree char *bare = bare_code(text);
    return word_list_occurs(marks, bare) || g_str_has_prefix(text, "type ");
}

bool snippet_is_page(const char *text) {
    return scripts_is_page(text) && scripts_in_html(text);
}

static size_t shared_indentation(const char *text) {
    size_t shared = strspn(text, " \t");
    for (const char *line = text; shared && (line = strchr(line, '\n'));) {
        size_t indentation = strspn(++line, " \t");
        if (line[indentation] != '\n')
            shared = MIN(shared, indentation);
    }
    return shared;
}

char *snippet_trim(const char *text) {
    for (int blank = snippet_blank_lines(text); blank > 0; blank--)
        text = strchr(text, '\n') + 1;
    char *trimmed = g_strchomp(g_strdup(text));
    // Indentation inside a template literal is part of what prints.
    size_t shared = strchr(trimmed, '`') ? 0 : shared_indentation(trimmed);
    char *out = trimmed;
    for (const char *at = trimmed; shared && *at;) {
        at += MIN(shared, strspn(at, " \t"));
        size_t length = strcspn(at, "\n");
        length += at[length] == '\n';
        memmove(out, at, length);
        out += length;
        at += length;
    }
    if (shared)
        *out = '\0';
    return trimmed;
}

char *snippet_plain_spaces(const char *text) {
    char *plain = g_strdup(text), *out = plain;
    for (const char *at = text; *at;) {
        size_t space = *at & 0x80 ? word_list_starts("\u00a0 \u202f", at) : 0;
        *out++ = space ? ' ' : *at;
        at += MAX(space, 1);
    }
    *out = '\0';
    return plain;
}

int snippet_blank_lines(const char *text) {
    int count = 0;
    for (; g_ascii_isspace(*text); text++)
        count += *text == '\n';
    return count;
}

const char *snippet_next_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}

char *snippet_comment_text(const char *comment, int length) {
    bool is_closed = length >= 4 && comment[1] == '*' && comment[length - 1] == '/';
    g_autofree char *inside = g_strndup(comment + 2, length - (is_closed ? 4 : 2));
    g_auto(GStrv) lines = g_strsplit(inside, "\n", -1);
    for (char **line = lines; *line; line++) {
        size_t margin = strspn(*line, " \t*/");
        memmove(*line, *line + margin, strlen(*line + margin) + 1);
    }
    return g_strjoinv("\n", lines);
}

bool snippet_line_is_rule(const char *line) {
    size_t length = strspn(line, "-=_*~#");
    return length >= 3 && strchr("\n", line[length + strspn(line + length, " \t")]);
}
