#include "syntax/parse/lexer.h"

enum { BYTE_ORDER_MARK = 0xFEFF, LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

// The reserved words by length, run together.
static const char *const RESERVED[] = {
    [2] = "doifin",
    [3] = "fornewtryvar",
    [4] = "caseelseenumnullthistruevoidwith",
    [5] = "breakcatchclassconstfalsesuperthrowwhile",
    [6] = "deleteexportimportreturnswitchtypeof",
    [7] = "defaultextendsfinally",
    [8] = "continuedebuggerfunction",
    [9] = "",
    [10] = "instanceof",
};

static bool is_reserved(const char *word, size_t length) {
    if (length < 2 || length >= G_N_ELEMENTS(RESERVED))
        return false;
    for (const char *entry = RESERVED[length]; *entry; entry += length)
        if (*entry == *word && memcmp(entry, word, length) == 0)
            return true;
    return false;
}

// Reads one character and returns what follows it. A malformed byte reads as U+FFFD.
static const char *decode(const char *at, gunichar *character) {
    if ((guchar)*at < 0x80) {
        *character = (guchar)*at;
        return at + 1;
    }
    *character = g_utf8_get_char_validated(at, -1);
    if (g_unichar_validate(*character))
        return g_utf8_next_char(at);
    *character = 0xFFFD;
    return at + 1;
}

static bool is_line_end(const char *at) {
    if ((guchar)*at < 0x80)
        return *at == '\n' || *at == '\r';
    gunichar character;
    decode(at, &character);
    return character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR;
}

static bool is_space(gunichar character) {
    if (character < 0x80)
        return character == ' ' || (character >= '\t' && character <= '\r');
    return character == BYTE_ORDER_MARK || g_unichar_isspace(character);
}

static bool is_word_character(gunichar character) {
    if (character < 0x80)
        return g_ascii_isalnum(character) || character == '_' || character == '$';
    switch (g_unichar_type(character)) {
    case G_UNICODE_LETTER_NUMBER:
    case G_UNICODE_CONNECT_PUNCTUATION:
    case G_UNICODE_UNASSIGNED: // perhaps a letter that is newer than GLib's tables
        return true;
    default:
        return g_unichar_isalnum(character) || g_unichar_ismark(character) || character == 0x200C ||
               character == 0x200D || character == 0xB7; // joiners
    }
}

// Each scan_ function returns the end of what starts at `at`.

static const char *scan_word(const char *at) {
    for (;;) {
        gunichar character;
        const char *next = decode(at, &character);
        if (is_word_character(character)) {
            at = next;
        } else if (at[0] == '\\' && at[1] == 'u') {
            at += 2;
            if (*at == '{') {
                at += 1 + strspn(at + 1, "0123456789abcdefABCDEF");
                at += *at == '}';
            }
        } else {
            return at;
        }
    }
}

static const char *scan_digits(const char *at) {
    while (g_ascii_isdigit(*at) || *at == '_')
        at++;
    return at;
}

static const char *scan_number(const char *at) {
    if (at[0] == '0' && at[1] && strchr("xXoObB", at[1]))
        return scan_word(at);
    bool is_legacy_octal =
        at[0] == '0' && at + strspn(at, "01234567") == scan_digits(at) && g_ascii_isdigit(at[1]);
    at = scan_digits(at);
    if (*at == '.' && !is_legacy_octal)
        at = scan_digits(at + 1);
    if (*at == 'e' || *at == 'E')
        at = scan_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    return at + (*at == 'n');
}

static const char *scan_string(const char *at, TokenKind *kind) {
    char quote = *at++;
    for (; *at && *at != quote && *at != '\n' && *at != '\r'; at++)
        if (*at == '\\' && at[1])
            at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
    *kind = *at == quote ? TOKEN_STRING : TOKEN_INVALID;
    return at + (*at == quote);
}

static void open_brace(Lexer *lexer, guint8 is_template) {
    g_byte_array_append(lexer->braces, &is_template, 1);
}

// Returns whether the brace resumes a template.
static bool close_brace(Lexer *lexer) {
    GByteArray *braces = lexer->braces;
    if (braces->len == 0)
        return false;
    bool is_template = braces->data[braces->len - 1];
    g_byte_array_set_size(braces, braces->len - 1);
    return is_template;
}

static const char *scan_template(Lexer *lexer, const char *at, TokenKind *kind) {
    *kind = TOKEN_TEMPLATE;
    for (at++; *at; at++) {
        if (*at == '`')
            return at + 1;
        if (at[0] == '$' && at[1] == '{') {
            open_brace(lexer, true);
            return at + 2;
        }
        at += *at == '\\' && at[1];
    }
    *kind = TOKEN_INVALID;
    return at;
}

// Returns `at` when no punctuator starts there.
static const char *scan_punctuator(const char *at) {
    switch (*at) {
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
    case ';':
    case ',':
    case ':':
    case '~':
        return at + 1;
    case '.':
        return at + (at[1] == '.' && at[2] == '.' ? 3 : 1);
    case '=':
    case '!':
        if (at[0] == '=' && at[1] == '>')
            return at + 2;
        return at + (at[1] != '=' ? 1 : at[2] != '=' ? 2 : 3);
    case '+':
    case '-':
        return at + 1 + (at[1] == at[0] || at[1] == '=');
    case '?':
        if (at[1] == '?')
            return at + 2 + (at[2] == '=');
        return at + 1 + (at[1] == '.' && !g_ascii_isdigit(at[2]));
    case '>':
    case '<':
    case '*':
    case '&':
    case '|': {
        int length = at[1] != at[0] ? 1 : at[0] == '>' && at[2] == '>' ? 3 : 2;
        // `>=>` is no JavaScript: it is a return type's last `>`, and an arrow.
        return at + length + (at[length] == '=' && at[length + 1] != '>');
    }
    case '/':
    case '%':
    case '^':
        return at + 1 + (at[1] == '=');
    default:
        return at;
    }
}

static const char *scan_token(Lexer *lexer, const char *at, TokenKind *kind) {
    if (*at == '"' || *at == '\'')
        return scan_string(at, kind);
    if (*at == '`' || (*at == '}' && close_brace(lexer)))
        return scan_template(lexer, at, kind);
    if (*at == '{')
        open_brace(lexer, false);
    *kind = TOKEN_NUMBER;
    if (g_ascii_isdigit(at[*at == '.']))
        return scan_number(at);
    *kind = TOKEN_PUNCTUATOR;
    const char *end = scan_punctuator(at);
    if (end > at)
        return end;
    *kind = TOKEN_NAME;
    const char *word = at + (*at == '#');
    end = scan_word(word);
    if (end > word)
        return end;
    *kind = TOKEN_INVALID;
    gunichar stray;
    return *at ? decode(at, &stray) : at;
}

// Returns `at` when no comment starts there. Scripts also accept HTML's comment marks.
static const char *scan_comment(const Lexer *lexer, const char *at, bool starts_line) {
    if (at[0] == '/' && at[1] == '*') {
        for (at += 2; *at; at++)
            if (at[0] == '*' && at[1] == '/')
                return at + 2;
        return at;
    }
    if ((at[0] == '/' && at[1] == '/') || (at == lexer->code && at[0] == '#' && at[1] == '!') ||
        (at[0] == '<' && strncmp(at, "<!--", 4) == 0) ||
        (at[0] == '-' && starts_line && strncmp(at, "-->", 3) == 0))
        while (*at && !is_line_end(at))
            at++;
    return at;
}

// Moves to `end`, and returns the token that was passed over.
static Token take(Lexer *lexer, TokenKind kind, const char *end) {
    Token token = {kind, lexer->offset, (int)(end - lexer->code), lexer->line};
    if (kind != TOKEN_NAME)
        for (const char *at = lexer->code + token.start; at < end; at++)
            lexer->line += *at == '\n';
    lexer->offset = token.end;
    return token;
}

// Returns whether a line ended.
static bool skip_space_and_comments(Lexer *lexer) {
    bool is_first = lexer->offset == 0;
    bool line_ended = false;
    for (;;) {
        const char *at = lexer->code + lexer->offset;
        gunichar character;
        const char *end = decode(at, &character);
        if (is_space(character)) {
            line_ended |= is_line_end(at);
            take(lexer, TOKEN_INVALID, end);
            continue;
        }
        end = scan_comment(lexer, at, is_first || line_ended);
        if (end == at)
            return line_ended;
        for (; at < end && !line_ended; at++)
            line_ended = is_line_end(at);
        Token comment = take(lexer, TOKEN_COMMENT, end);
        if (lexer->comments)
            g_array_append_val(lexer->comments, comment);
    }
}

void lexer_init(Lexer *lexer, const char *code, GArray *comments) {
    *lexer = (Lexer){.code = code, .line = 1, .braces = g_byte_array_new(), .comments = comments};
}

void lexer_clear(Lexer *lexer) {
    g_byte_array_unref(lexer->braces);
}

Lexeme lexer_next(Lexer *lexer) {
    Lexeme lexeme = {.follows_break = skip_space_and_comments(lexer)};
    const char *start = lexer->code + lexer->offset;
    TokenKind kind;
    const char *end = scan_token(lexer, start, &kind);
    lexeme.token = take(lexer, kind, end);
    lexeme.is_reserved = kind == TOKEN_NAME && is_reserved(start, end - start);
    return lexeme;
}

bool lexer_reread_as_regex(Lexer *lexer, Token *token) {
    const char *at = lexer->code + token->start + 1;
    for (bool in_class = false; *at && !is_line_end(at) && (in_class || *at != '/'); at++) {
        if (*at == '\\' && at[1] && !is_line_end(at + 1))
            at++;
        else if (*at == '[' || *at == ']')
            in_class = *at == '[';
    }
    bool closes = *at == '/';
    lexer->offset = token->start;
    *token = take(lexer, closes ? TOKEN_REGEX : TOKEN_INVALID, closes ? scan_word(at + 1) : at);
    return closes;
}
