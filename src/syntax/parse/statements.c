// The grammar of statements.
#include "syntax/parse/types.h"

void parse_block(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_expect(parser, "{");
    while (parser_before(parser, "}"))
        parse_statement(parser);
    parser_expect(parser, "}");
    parser_finish(parser, mark, NODE_BLOCK);
}

static void parse_condition(Parser *parser) {
    parser_expect(parser, "(");
    parse_expression(parser, WITH_IN);
    parser_expect(parser, ")");
}

// Whether `using x` starts this many lexemes ahead.
static bool sees_using(Parser *parser, int distance) {
    Lexeme word = parser_peek(parser, distance);
    if (!lexeme_is(parser->tree->code, &word, "using"))
        return false;
    Lexeme name = parser_peek(parser, distance + 1);
    return !name.follows_break && parser_is_identifier(parser, &name) &&
           !lexeme_is(parser->tree->code, &name, "of");
}

static bool sees_declaration(Parser *parser) {
    if (parser_at(parser, "let")) {
        Lexeme next = parser_peek(parser, 1);
        return (next.token.kind == TOKEN_NAME && !next.is_reserved) ||
               parser_next_is(parser, "[") || parser_next_is(parser, "{");
    }
    return parser_at(parser, "const") || parser_at(parser, "var") ||
           (parser_at(parser, "using") && sees_using(parser, 0)) ||
           (parser_at(parser, "await") && sees_using(parser, 1));
}

static void parse_declarators(Parser *parser, InRule rule) {
    parser_accept(parser, "await");
    parser_advance_as(parser, TOKEN_KEYWORD);
    do {
        Mark mark = parser_mark(parser);
        parse_pattern(parser);
        if (!parser->current.follows_break)
            parser_accept_type(parser, "!");
        types_accept(parser, TYPE_ANNOTATION);
        if (parser_accept(parser, "="))
            parse_assignment(parser, rule);
        else
            parser_add_nothing(parser);
        parser_finish(parser, mark, NODE_DECLARATOR);
    } while (parser_accept(parser, ","));
}

static void parse_optional_expression(Parser *parser, const char *closer, InRule rule) {
    if (parser_at(parser, closer))
        parser_add_nothing(parser);
    else
        parse_expression(parser, rule);
}

// Each rule below starts after its keyword, which is at the mark.

static void parse_for(Parser *parser, Mark mark) {
    NodeFlags flags = parser->context & IS_ASYNC && parser_accept(parser, "await") ? IS_ASYNC : 0;
    parser_expect(parser, "(");
    Mark start = parser_mark(parser);
    if (sees_declaration(parser)) {
        parse_declarators(parser, WITHOUT_IN);
        parser_finish(parser, start, NODE_DECLARATION);
    } else {
        parse_optional_expression(parser, ";", WITHOUT_IN);
    }
    NodeKind kind = NODE_FOR;
    if (parser_accept(parser, "of")) {
        kind = NODE_FOR_OF;
        parse_assignment(parser, WITH_IN);
    } else if (parser_accept(parser, "in")) {
        kind = NODE_FOR_IN;
        parse_expression(parser, WITH_IN);
    } else {
        parser_expect(parser, ";");
        parse_optional_expression(parser, ";", WITH_IN);
        parser_expect(parser, ";");
        parse_optional_expression(parser, ")", WITH_IN);
    }
    parser_expect(parser, ")");
    parse_statement(parser);
    parser_finish(parser, mark, kind)->flags = flags;
}

static void parse_if(Parser *parser, Mark mark) {
    parse_condition(parser);
    parse_statement(parser);
    if (parser_accept(parser, "else"))
        parse_statement(parser);
    parser_finish(parser, mark, NODE_IF);
}

static void parse_while(Parser *parser, Mark mark) {
    parse_condition(parser);
    parse_statement(parser);
    bool is_with = tree_token_is(parser->tree, mark.first, "with");
    parser_finish(parser, mark, is_with ? NODE_WITH : NODE_WHILE);
}

static void parse_do(Parser *parser, Mark mark) {
    parse_statement(parser);
    parser_expect(parser, "while");
    parse_condition(parser);
    parser_finish_statement(parser, mark, NODE_DO);
}

static void parse_return(Parser *parser, Mark mark) {
    if (parser->current.follows_break || !parser_before(parser, "}"))
        parser_add_nothing(parser);
    else
        parse_optional_expression(parser, ";", WITH_IN);
    parser_finish_statement(parser, mark, NODE_RETURN);
}

static void parse_throw(Parser *parser, Mark mark) {
    parse_expression(parser, WITH_IN);
    parser_finish_statement(parser, mark, NODE_THROW);
}

static void parse_jump(Parser *parser, Mark mark) {
    if (!parser->current.follows_break && parser_is_identifier(parser, &parser->current))
        parser_advance(parser);
    parser_finish_statement(parser, mark, NODE_JUMP);
}

static void parse_debugger(Parser *parser, Mark mark) {
    parser_finish_statement(parser, mark, NODE_EMPTY);
}

static void parse_try(Parser *parser, Mark mark) {
    parse_block(parser);
    Mark handler = parser_mark(parser);
    if (parser_accept(parser, "catch")) {
        if (parser_accept(parser, "(")) {
            parse_pattern(parser);
            types_accept(parser, TYPE_ANNOTATION);
            parser_expect(parser, ")");
        } else {
            parser_add_nothing(parser);
        }
        parse_block(parser);
        parser_finish(parser, handler, NODE_CATCH);
    } else if (!parser_at(parser, "finally")) {
        parser_fail(parser);
    }
    if (parser_accept(parser, "finally"))
        parse_block(parser);
    parser_finish(parser, mark, NODE_TRY);
}

static void parse_switch(Parser *parser, Mark mark) {
    parse_condition(parser);
    parser_expect(parser, "{");
    while (parser_before(parser, "}")) {
        if (parser_accept(parser, "case")) {
            parse_expression(parser, BEFORE_COLON);
            parser_expect(parser, ":");
        } else if (parser_accept(parser, "default")) {
            parser_expect(parser, ":");
        } else {
            parse_statement(parser);
        }
    }
    parser_expect(parser, "}");
    parser_finish(parser, mark, NODE_SWITCH);
}

static const struct {
    const char *keyword;
    void (*parse)(Parser *parser, Mark mark);
} RULES[] = {
    {"return", parse_return}, {"if", parse_if},         {"for", parse_for},
    {"try", parse_try},       {"throw", parse_throw},   {"while", parse_while},
    {"break", parse_jump},    {"continue", parse_jump}, {"do", parse_do},
    {"switch", parse_switch}, {"with", parse_while},    {"debugger", parse_debugger},
};

static bool parse_by_keyword(Parser *parser, Mark mark) {
    for (size_t i = 0; parser->current.is_reserved && i < G_N_ELEMENTS(RULES); i++) {
        if (parser_accept(parser, RULES[i].keyword)) {
            RULES[i].parse(parser, mark);
            return true;
        }
    }
    return false;
}

void parse_statement(Parser *parser) {
    Mark mark = parser_mark(parser);
    if (!parser_descend(parser))
        return;
    if (parser->tree->is_typescript && parse_type_declaration(parser)) {
        parser_ascend(parser);
        return;
    }
    if (sees_declaration(parser)) {
        parse_declarators(parser, WITH_IN);
        parser_finish_statement(parser, mark, NODE_DECLARATION);
    } else if (parse_sees_function(parser)) {
        parse_function(parser, IS_STATEMENT);
    } else if (parser_at(parser, "class")) {
        parse_class(parser, IS_STATEMENT);
    } else if (parser_at(parser, "{")) {
        parse_block(parser);
    } else if (parser_accept(parser, ";")) {
        parser_finish(parser, mark, NODE_EMPTY);
    } else if (parser_at(parser, "export")) {
        parse_export(parser);
    } else if (parser_at(parser, "import") && !parser_next_is(parser, "(") &&
               !parser_next_is(parser, ".")) {
        parse_import(parser);
    } else if (parser_is_identifier(parser, &parser->current) && parser_next_is(parser, ":")) {
        parser_advance(parser);
        parser_advance(parser);
        parse_statement(parser);
        parser_finish(parser, mark, NODE_LABEL);
    } else if (!parse_by_keyword(parser, mark)) {
        parse_expression(parser, WITH_IN);
        parser_finish_statement(parser, mark, NODE_EXPRESSION);
    }
    parser_ascend(parser);
}
