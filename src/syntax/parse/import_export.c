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

// Starts after the opening brace.
static void parse_specifiers(Parser *parser, void (*parse_specifier)(Parser *parser)) {
    while (parser_before(parser, "}")) {
        parse_specifier(parser);
        if (!parser_accept(parser, ","))
            break;
    }
    parser_expect(parser, "}");
}

void parse_import(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_advance(parser);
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
        parser_expect(parser, "from");
    }
    parse_source(parser);
    parser_finish_statement(parser, mark, NODE_IMPORT);
}

void parse_export(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_advance(parser);
    bool is_default = parser_accept(parser, "default");
    if (is_default && !parse_sees_function(parser) && !parser_at(parser, "class")) {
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
        parser_finish(parser, mark, NODE_EXPORT);
        return;
    }
    parser_finish_statement(parser, mark, NODE_EXPORT);
}
