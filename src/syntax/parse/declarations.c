// TypeScript's own statements. Those that Node can strip are marked as types; the rest are refused.
#include "syntax/parse/types.h"

// Whether one of the `words` is next, with a name after it on the same line.
static bool sees_named(Parser *parser, const char *words) {
    if (!parser_at_any(parser, words))
        return false;
    Lexeme name = parser_peek(parser, 1);
    return !name.follows_break && name.token.kind == TOKEN_NAME && !name.is_reserved &&
           !tree_token_in(parser->tree, parser->index + 1, "as satisfies");
}

static bool sees_pair(Parser *parser, const char *word, const char *followers) {
    return parser_at(parser, word) && !parser_peek(parser, 1).follows_break &&
           tree_token_in(parser->tree, parser->index + 1, followers);
}

static void pass_keyword_and_name(Parser *parser) {
    parser_advance_as(parser, TOKEN_KEYWORD);
    parser_advance(parser);
}

static void parse_alias(Parser *parser, Mark mark) {
    pass_keyword_and_name(parser);
    types_accept(parser, TYPE_PARAMETERS);
    parser_expect(parser, "=");
    types_pass(parser, TYPE_PLAIN);
    parser_finish_statement(parser, mark, NODE_EMPTY);
}

static void parse_interface(Parser *parser) {
    pass_keyword_and_name(parser);
    types_accept(parser, TYPE_PARAMETERS);
    if (parser_accept(parser, "extends"))
        types_pass(parser, TYPE_HERITAGE);
    if (!parser_at(parser, "{"))
        parser_fail(parser);
    types_pass(parser, TYPE_PLAIN);
}

static void parse_enum(Parser *parser, Mark mark) {
    if (!parser->is_ambient)
        parser_refuse(parser, mark.first, UNERASABLE_ENUM);
    parser_accept(parser, "const");
    pass_keyword_and_name(parser);
    types_pass(parser, TYPE_BRACES);
}

static void parse_namespace(Parser *parser, Mark mark) {
    if (!parser->is_ambient && parser_at(parser, "module"))
        parser_refuse(parser, mark.first, UNERASABLE_NAMESPACE);
    if (!parser_accept(parser, "global"))
        pass_keyword_and_name(parser);
    while (parser_accept(parser, "."))
        parser_advance(parser);
    if (parser->is_ambient && !parser_at(parser, "{")) {
        parser_finish_statement(parser, mark, NODE_EMPTY);
        return;
    }
    parse_block(parser);
    if (parser->is_ambient || !parser->tree->parsed)
        return;
    for (const Node *inner = parser->newest->child; inner; inner = inner->sibling)
        if (inner->kind != NODE_EMPTY)
            parser_refuse(parser, mark.first, UNERASABLE_NAMESPACE);
}

static void parse_ambient(Parser *parser) {
    bool outer = parser->is_ambient;
    parser->is_ambient = true;
    parser_accept(parser, "declare");
    parse_statement(parser);
    parser->is_ambient = outer;
}

bool parse_sees_type_declaration(Parser *parser) {
    return parser->tree->is_typescript &&
           (sees_named(parser, "interface") || sees_pair(parser, "abstract", "class"));
}

bool parse_type_declaration(Parser *parser) {
    Mark mark = parser_mark(parser);
    if (sees_pair(parser, "abstract", "class")) {
        parser_accept_type(parser, "abstract");
        parse_class(parser, IS_STATEMENT);
        if (parser->tree->parsed)
            parser->newest->first = mark.first;
        return true;
    }
    if (sees_named(parser, "type"))
        parse_alias(parser, mark);
    else if (sees_named(parser, "interface"))
        parse_interface(parser);
    else if (sees_named(parser, "enum") || sees_pair(parser, "const", "enum"))
        parse_enum(parser, mark);
    else if (sees_named(parser, "namespace module") ||
             (parser->is_ambient && parser_at_any(parser, "global module")))
        parse_namespace(parser, mark);
    else if (sees_pair(parser, "declare",
                       "const let var function async class abstract enum type interface namespace "
                       "module global"))
        parse_ambient(parser);
    else
        return false;
    parser_erase(parser, mark);
    return true;
}
