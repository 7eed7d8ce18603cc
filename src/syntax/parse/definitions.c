// Functions, classes, object literals and patterns. A pattern is read as the expression that it
// looks like, since an arrow's parameters are known to be such only afterwards.
#include "syntax/parse/parser.h"

static void bind_names(Parser *parser, Node *pattern) {
    switch (pattern->kind) {
    case NODE_NAME:
        pattern->kind = NODE_BINDING;
        break;
    case NODE_ASSIGN:
    case NODE_SPREAD:
        bind_names(parser, pattern->child);
        break;
    case NODE_PROPERTY:
        bind_names(parser, pattern->child->sibling ? pattern->child->sibling : pattern->child);
        break;
    case NODE_ARRAY:
    case NODE_OBJECT:
    case NODE_PARAMETERS:
        for (Node *child = pattern->child; child; child = child->sibling)
            bind_names(parser, child);
        break;
    case NODE_NOTHING:
        break;
    default:
        parser_fail(parser);
    }
}

// Turns the newest node into a pattern. After a fault it may be incomplete, and stays as it is.
static void bind_newest(Parser *parser) {
    if (parser->tree->parsed)
        bind_names(parser, parser->newest);
}

static void parse_identifier(Parser *parser, NodeKind kind) {
    Mark mark = parser_mark(parser);
    if (!parser_is_identifier(parser, &parser->current)) {
        parser_fail(parser);
        return;
    }
    parser_advance(parser);
    parser_finish(parser, mark, kind);
}

void parse_binding(Parser *parser) {
    parse_identifier(parser, NODE_BINDING);
}

void parse_pattern(Parser *parser) {
    if (parser_at(parser, "["))
        parse_array(parser);
    else if (parser_at(parser, "{"))
        parse_object(parser);
    else
        parse_identifier(parser, NODE_NAME);
    bind_newest(parser);
}

static void parse_parameters_and_body(Parser *parser, Mark mark, NodeFlags flags) {
    NodeFlags outer = parser->context;
    parser->context = flags;
    Mark parameters = parser_mark(parser);
    parser_expect(parser, "(");
    parse_list(parser, ")");
    parser_finish(parser, parameters, NODE_PARAMETERS);
    bind_newest(parser);
    parse_block(parser);
    parser->context = outer;
    parser_finish(parser, mark, NODE_FUNCTION)->flags = flags;
}

bool parse_sees_function(Parser *parser) {
    return parser_at(parser, "function") ||
           (parser_at(parser, "async") && parser_next_is(parser, "function") &&
            !parser_peek(parser, 1).follows_break);
}

void parse_function(Parser *parser, NodeFlags flags) {
    Mark mark = parser_mark(parser);
    flags |= parser_accept(parser, "async") ? IS_ASYNC : 0;
    parser_expect(parser, "function");
    flags |= parser_accept(parser, "*") ? IS_GENERATOR : 0;
    NodeFlags outer = parser->context;
    if (!(flags & IS_STATEMENT))
        parser->context = flags;
    if (parser_at(parser, "("))
        parser_add_nothing(parser);
    else
        parse_binding(parser);
    parser->context = outer;
    parse_parameters_and_body(parser, mark, flags);
}

// Turns the newest node, `x`, `(x, y)` or `async (x, y)`, into an arrow's parameters.
static void convert_to_parameters(Parser *parser, Mark mark, bool is_async) {
    Node *head = parser->newest;
    if (head->kind == NODE_NAME) {
        parser_finish(parser, (Mark){head->first, mark.newest}, NODE_PARAMETERS);
    } else if (head->kind == NODE_GROUP) {
        head->kind = NODE_PARAMETERS;
    } else if (head->kind == NODE_CALL && is_async && head->pivot == mark.first + 1) {
        head->kind = NODE_PARAMETERS;
        head->first = head->pivot;
        head->child->kind = NODE_NOTHING;
    } else {
        parser_fail(parser);
    }
    bind_newest(parser);
}

void parse_arrow(Parser *parser, Mark mark, InRule rule) {
    bool is_async =
        parser->index > mark.first + 1 && tree_token_is(parser->tree, mark.first, "async");
    if (is_async)
        g_array_index(parser->tree->lexemes, Lexeme, mark.first).token.kind = TOKEN_KEYWORD;
    convert_to_parameters(parser, mark, is_async);
    parser_advance(parser);
    NodeFlags flags = IS_ARROW | (is_async ? IS_ASYNC : 0);
    NodeFlags outer = parser->context;
    parser->context = flags;
    if (parser_at(parser, "{"))
        parse_block(parser);
    else
        parse_assignment(parser, rule);
    parser->context = outer;
    parser_finish(parser, mark, NODE_FUNCTION)->flags = flags;
}

// Passes `word` if it modifies a member, rather than names one.
static bool accept_modifier(Parser *parser, const char *word) {
    if (!parser_at(parser, word))
        return false;
    Lexeme next = parser_peek(parser, 1);
    bool is_accessor = strcmp(word, "get") == 0 || strcmp(word, "set") == 0;
    bool precedes_key = next.token.kind != TOKEN_PUNCTUATOR || parser_next_is(parser, "[") ||
                        (!is_accessor && parser_next_is(parser, "*"));
    if (!precedes_key || (next.follows_break && strcmp(word, "async") == 0))
        return false;
    return parser_accept(parser, word);
}

static void parse_key(Parser *parser) {
    TokenKind kind = parser->current.token.kind;
    if (parser_accept(parser, "[")) {
        parse_assignment(parser, WITH_IN);
        parser_expect(parser, "]");
    } else if (kind == TOKEN_NAME || kind == TOKEN_STRING || kind == TOKEN_NUMBER) {
        parser_advance_as(parser, TOKEN_NAME);
    } else {
        parser_fail(parser);
    }
}

// Reads a member's key, and returns whether it was a method, which is then read too.
static bool parse_key_or_method(Parser *parser) {
    NodeFlags flags = accept_modifier(parser, "async") ? IS_ASYNC : 0;
    flags |= parser_accept(parser, "*") ? IS_GENERATOR : 0;
    bool is_accessor = !flags && (accept_modifier(parser, "get") || accept_modifier(parser, "set"));
    parse_key(parser);
    if (!flags && !is_accessor && !parser_at(parser, "("))
        return false;
    parse_parameters_and_body(parser, parser_mark(parser), flags);
    return true;
}

static bool sees_shorthand(Parser *parser) {
    return parser->current.token.kind == TOKEN_NAME &&
           (parser_next_is(parser, ",") || parser_next_is(parser, "}") ||
            parser_next_is(parser, "="));
}

static void parse_property(Parser *parser) {
    Mark mark = parser_mark(parser);
    bool spreads = parser_accept(parser, "...");
    if (spreads || sees_shorthand(parser)) {
        parse_assignment(parser, WITH_IN);
    } else if (!parse_key_or_method(parser)) {
        parser_expect(parser, ":");
        parse_assignment(parser, WITH_IN);
    }
    parser_finish(parser, mark, spreads ? NODE_SPREAD : NODE_PROPERTY);
}

void parse_object(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_expect(parser, "{");
    while (parser_before(parser, "}")) {
        parse_property(parser);
        if (!parser_accept(parser, ","))
            break;
    }
    parser_expect(parser, "}");
    parser_finish(parser, mark, NODE_OBJECT);
}

// A field's value and a static block run as if in a plain method.
static void parse_member(Parser *parser) {
    Mark mark = parser_mark(parser);
    NodeFlags outer = parser->context;
    if (parser_at(parser, "static") && parser_next_is(parser, "{")) {
        parser_accept(parser, "static");
        parser->context = 0;
        parse_block(parser);
    } else {
        accept_modifier(parser, "static");
        if (parse_key_or_method(parser)) {
            parser_finish(parser, mark, NODE_PROPERTY);
        } else {
            parser->context = 0;
            if (parser_accept(parser, "="))
                parse_assignment(parser, WITH_IN);
            parser_finish_statement(parser, mark, NODE_PROPERTY);
        }
    }
    parser->context = outer;
}

void parse_class(Parser *parser, NodeFlags flags) {
    Mark mark = parser_mark(parser);
    if (!parser_descend(parser))
        return;
    parser_advance(parser);
    if (parser_at(parser, "{") || parser_at(parser, "extends"))
        parser_add_nothing(parser);
    else
        parse_binding(parser);
    if (parser_accept(parser, "extends"))
        parse_postfix(parser);
    else
        parser_add_nothing(parser);
    parser_expect(parser, "{");
    while (parser_before(parser, "}"))
        if (!parser_accept(parser, ";"))
            parse_member(parser);
    parser_expect(parser, "}");
    parser_finish(parser, mark, NODE_CLASS)->flags = flags;
    parser_ascend(parser);
}
