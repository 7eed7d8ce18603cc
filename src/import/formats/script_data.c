// Reads the data out of JavaScript without running it: whatever is not a literal is passed over.
#include "import/formats/reader.h"
#include "syntax/facts/prints.h"

enum { DEEPEST_NESTING = 100 };

typedef struct {
    const char *code;
    const Token *at, *end;
} TokenCursor;

// Returns NULL at the end.
static const Token *peek(TokenCursor *cursor) {
    while (cursor->at < cursor->end && cursor->at->kind == TOKEN_COMMENT)
        cursor->at++;
    return cursor->at < cursor->end ? cursor->at : NULL;
}

static bool next_is(TokenCursor *cursor, const char *punctuators) {
    const Token *token = peek(cursor);
    return token && token->kind == TOKEN_PUNCTUATOR && token->end == token->start + 1 &&
           strchr(punctuators, cursor->code[token->start]);
}

static char *spelling(const TokenCursor *cursor, const Token *token) {
    return scripts_is_whole_string(cursor->code, token)
               ? token_string_value(cursor->code, token)
               : g_strndup(cursor->code + token->start, token->end - token->start);
}

// One string, or several joined with `+`. NULL if anything else is joined to them.
static cJSON *read_text(TokenCursor *cursor) {
    g_autoptr(GString) text = g_string_new(NULL);
    while (peek(cursor) && scripts_is_whole_string(cursor->code, cursor->at)) {
        g_autofree char *piece = spelling(cursor, cursor->at++);
        g_string_append(text, piece);
        if (!next_is(cursor, "+"))
            return cJSON_CreateString(text->str);
        cursor->at++;
    }
    return NULL;
}

static cJSON *read_brackets(TokenCursor *cursor, int depth);

// Takes at least one token. Returns NULL for what is no literal.
static cJSON *read_value(TokenCursor *cursor, int depth) {
    const Token *token = peek(cursor);
    cJSON *value = NULL;
    // A tag such as `js` or `dedent` only marks the text as code.
    if (token->kind == TOKEN_NAME && token + 1 < cursor->end && token[1].kind == TOKEN_TEMPLATE &&
        !token_is(cursor->code, token, "raw"))
        token = ++cursor->at;
    if (next_is(cursor, "{[(") && depth < DEEPEST_NESTING) {
        value = read_brackets(cursor, depth + 1);
    } else if (scripts_is_whole_string(cursor->code, token)) {
        value = read_text(cursor);
    } else {
        cursor->at++;
        if (token->kind == TOKEN_NUMBER)
            return cJSON_CreateNumber(g_ascii_strtod(cursor->code + token->start, NULL));
        return token_is(cursor->code, token, "true") ? cJSON_CreateTrue() : NULL;
    }
    json_set_line(value, token->line);
    return value;
}

// Between braces a value without a key is kept too, so that literals inside functions are found.
// Of `["a", "b"].join("\n")`, the member is the array.
static void read_members(TokenCursor *cursor, cJSON *parent, int depth) {
    while (peek(cursor) && !(depth && next_is(cursor, "}])"))) {
        g_autofree char *key = NULL;
        if (cJSON_IsObject(parent) && cursor->at + 2 < cursor->end &&
            token_is(cursor->code, cursor->at + 1, ":")) {
            key = spelling(cursor, cursor->at);
            cursor->at += 2;
        }
        cJSON *value = peek(cursor) ? read_value(cursor, depth) : NULL;
        if (!value)
            continue;
        if (key)
            cJSON_AddItemToObject(parent, key, value);
        else if (cJSON_IsObject(parent) && value->child)
            cJSON_AddItemToObject(parent, "", value);
        else if (cJSON_IsArray(parent) && (depth || value->child))
            cJSON_AddItemToArray(parent, value);
        else
            cJSON_Delete(value);
    }
}

static cJSON *read_brackets(TokenCursor *cursor, int depth) {
    cJSON *parent = next_is(cursor, "[") ? cJSON_CreateArray() : cJSON_CreateObject();
    cursor->at++;
    read_members(cursor, parent, depth);
    if (peek(cursor))
        cursor->at++;
    return parent;
}

// Whether it has code inside a string, as a quiz app's list of questions has.
static bool quotes_code(const char *code, const Tokens *tokens) {
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++) {
        bool is_text = token->kind == TOKEN_STRING || token->kind == TOKEN_TEMPLATE;
        g_autofree char *text = is_text ? token_string_value(code, token) : NULL;
        if (text && strchr(text, '(') && strstr(text, "console.") && prints_mentioned(text))
            return true;
    }
    return false;
}

cJSON *script_data_read(const char *code, Form form) {
    g_autoptr(Tokens) tokens = prints_mentioned(code) ? scripts_tokens(code, form) : NULL;
    if (!tokens || !quotes_code(code, tokens))
        return NULL;
    cJSON *literals = cJSON_CreateArray();
    read_members(&(TokenCursor){code, tokens->items, tokens->items + tokens->count}, literals, 0);
    return literals;
}
