// `import` and `export` declarations.
#include "syntax/parse/parser.h"

static void parse_exported_name(Parser *parser) {
    TokenKind kind = parser->current.token.kind;
    if (kind != TOKEN_NAME && kind != TOKEN_STRING)
        parser_fail(parser);
    parser_advance_as(parser, TOKEN_NAME);
}

// 'node:fs' with { type: 'json' }
static void parse_source(Parser *parser) {
    if (parser->current.token.kind != TOKEN_STRING)
        parser_fail(parser);
    parser_advance(parser);
    if (parser_accept(parser, "with"))
        parse_object(parser);
}

static void parse_import_specifier(Parser *parser) {
    if (!parser_at(parser, "/") && parser_next_is(parser, "as")) {
        parse_exported_name(parser);
        parser_accept(parser, "as");
    }
    parse_binding(parser);
}

static void parse_export_specifier(Parser *parser) {
    parse_exported_name(parser);
    if (parser_accept(parser, "as"))
        parse_exported_name(parser);
}

// Passes the `type` of `{ type A }`, but not that of `{ type }` or `{ type as A }`.
static bool accept_specifier_type(Parser *parser) {
    if (!parser->tree->is_typescript || !parser_at(parser, "type") ||
        parser_peek(parser, 1).token.kind == TOKEN_PUNCTUATOR)
        return false;
    bool is_renamed = parser_next_is(parser, "as") &&
                      parser_peek(parser, 2).token.kind != TOKEN_PUNCTUATOR &&
                      parser_peek(parser, 3).token.kind == TOKEN_PUNCTUATOR;
    return !is_renamed && parser_accept(parser, "type");
}

// Starts after the opening brace.
static void parse_specifiers(Parser *parser, void (*parse_specifier)(Parser *parser)) {
    while (parser_before(parser, "}")) {
        int first = parser->index;
        bool is_type = accept_specifier_type(parser);
        parse_specifier(parser);
        bool continues = parser_accept(parser, ",");
        if (is_type)
            parser_mark_types(parser, first);
        if (!continues)
            break;
    }
    parser_expect(parser, "}");
}

// Passes the `type` of `import type A from`, but not that of `import type from`.
static bool accept_import_type(Parser *parser) {
    if (!parser->tree->is_typescript || !parser_at(parser, "type") || parser_next_is(parser, ",") ||
        parser_next_is(parser, "/") ||
        (parser_next_is(parser, "from") && parser_peek(parser, 2).token.kind == TOKEN_STRING))
        return false;
    return parser_accept(parser, "type");
}

// After the `=` of `import a = b` or `export = a`.
static void parse_module_assignment(Parser *parser, Mark mark, bool is_type) {
    if (!is_type && !parser->is_ambient)
        parser_refuse(parser, mark.first, UNERASABLE_MODULE_ASSIGNMENT);
    parse_assignment(parser, WITH_IN);
    parser_finish_statement(parser, mark, NODE_EMPTY);
    parser_erase(parser, mark);
}

void parse_import(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_advance(parser);
    bool is_type = accept_import_type(parser);
    if (parser->current.token.kind != TOKEN_STRING) {
        do {
            if (parser_accept(parser, "{")) {
                parse_specifiers(parser, parse_import_specifier);
                break;
            }
            if (parser_accept(parser, "*"))
                parser_expect(parser, "as");
            parse_binding(parser);
        } while (parser_accept(parser, ","));
        if (parser_accept_type(parser, "=")) {
            parse_module_assignment(parser, mark, is_type);
            return;
        }
        parser_expect(parser, "from");
    }
    parse_source(parser);
    parser_finish_statement(parser, mark, NODE_IMPORT);
    if (is_type)
        parser_erase(parser, mark);
}

void parse_export(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_advance(parser);
    if (parser_accept_type(parser, "=")) {
        parse_module_assignment(parser, mark, false);
        return;
    }
    bool is_type = parser_at(parser, "type") &&
                   (parser_next_is(parser, "{") || parser_next_is(parser, "*")) &&
                   parser_accept_type(parser, "type");
    bool is_default = parser_accept(parser, "default");
    if (is_default && !parse_sees_type_declaration(parser) && !parse_sees_function(parser) &&
        !parser_at(parser, "class")) {
        parse_assignment(parser, WITH_IN);
    } else if (parser_accept(parser, "*")) {
        if (parser_accept(parser, "as"))
            parse_exported_name(parser);
        parser_expect(parser, "from");
        parse_source(parser);
    } else if (parser_accept(parser, "{")) {
        parse_specifiers(parser, parse_export_specifier);
        if (parser_accept(parser, "from"))
            parse_source(parser);
    } else {
        parse_statement(parser);
        if (parser_just_erased(parser))
            parser_erase(parser, mark);
        else
            parser_finish(parser, mark, NODE_EXPORT);
        return;
    }
    parser_finish_statement(parser, mark, NODE_EXPORT);
    if (is_type)
        parser_erase(parser, mark);
}
