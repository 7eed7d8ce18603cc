// The grammar of expressions.
#include "syntax/parse/types.h"

enum { RELATION_PRECEDENCE = 7, EXPONENT_PRECEDENCE = 11 };

static const char *current_text(const Parser *parser) {
    return parser->tree->code + parser->current.token.start;
}

static int current_length(const Parser *parser) {
    return parser->current.token.end - parser->current.token.start;
}

static bool at_assignment_operator(const Parser *parser) {
    const char *text = current_text(parser);
    int length = current_length(parser);
    if (parser->current.token.kind != TOKEN_PUNCTUATOR || text[length - 1] != '=')
        return false;
    bool compares = text[0] == '=' || text[0] == '!' || (length == 2 && strchr("<>", text[0]));
    return length == 1 || !compares;
}

// 0 when the current token is not a binary operator.
static int binary_precedence(const Parser *parser, InRule rule) {
    if (parser->current.is_reserved)
        return parser_at(parser, "instanceof") || (rule != WITHOUT_IN && parser_at(parser, "in"))
                   ? RELATION_PRECEDENCE
                   : 0;
    if (parser->current.token.kind != TOKEN_PUNCTUATOR || at_assignment_operator(parser))
        return 0;
    const char *text = current_text(parser);
    bool is_doubled = current_length(parser) > 1 && text[1] == text[0];
    switch (text[0]) {
    case '?':
        return is_doubled ? 1 : 0;
    case '|':
        return is_doubled ? 1 : 3;
    case '&':
        return is_doubled ? 2 : 5;
    case '^':
        return 4;
    case '=':
    case '!':
        return text[1] == '=' ? 6 : 0;
    case '<':
    case '>':
        return is_doubled ? 8 : RELATION_PRECEDENCE;
    case '+':
    case '-':
        return is_doubled ? 0 : 9;
    case '*':
        return is_doubled ? EXPONENT_PRECEDENCE : 10;
    case '/':
    case '%':
        return 10;
    default:
        return 0;
    }
}

// Passes `this: T,`, and refuses `private x`. Returns whether it passed anything.
static bool parse_special_parameter(Parser *parser) {
    int first = parser->index;
    if (parser_at_any(parser, "public private protected readonly override") &&
        parser_peek(parser, 1).token.kind == TOKEN_NAME &&
        !tree_token_in(parser->tree, first + 1, "as satisfies in instanceof"))
        parser_refuse(parser, first, UNERASABLE_PARAMETER_PROPERTY);
    if (!parser_at(parser, "this") || !parser_next_is(parser, ":"))
        return false;
    parser_advance(parser);
    types_pass(parser, TYPE_ANNOTATION);
    parser_accept(parser, ",");
    parser_mark_types(parser, first);
    return true;
}

// The `?: T = value` after what was read since the mark.
static void parse_parameter_type(Parser *parser, Mark mark) {
    bool is_optional = parser_accept_type(parser, "?");
    if ((!types_accept(parser, TYPE_ANNOTATION) && !is_optional) || !parser->tree->parsed)
        return;
    int pivot = parser->index;
    if (parser_accept(parser, "=")) {
        parse_assignment(parser, WITH_IN);
        parser_finish(parser, mark, NODE_ASSIGN)->pivot = pivot;
    }
    parser->newest->flags |= IS_ANNOTATED;
}

static void parse_element(Parser *parser) {
    Mark mark = parser_mark(parser);
    bool spreads = parser_accept(parser, "...");
    parse_assignment(parser, WITH_IN);
    if (spreads)
        parser_finish(parser, mark, NODE_SPREAD);
    if (parser->tree->is_typescript)
        parse_parameter_type(parser, mark);
}

void parse_list(Parser *parser, const char *closer) {
    bool allows_holes = *closer == ']';
    while (parser_before(parser, closer)) {
        if (parser->tree->is_typescript && !allows_holes && parse_special_parameter(parser))
            continue;
        if (!allows_holes || !parser_at(parser, ","))
            parse_element(parser);
        if (!parser_accept(parser, ","))
            break;
    }
    parser_expect(parser, closer);
}

void parse_array(Parser *parser) {
    Mark mark = parser_mark(parser);
    parser_expect(parser, "[");
    parse_list(parser, "]");
    parser_finish(parser, mark, NODE_ARRAY);
}

static bool at_template(const Parser *parser, char opener) {
    return parser->current.token.kind == TOKEN_TEMPLATE && *current_text(parser) == opener;
}

static void parse_template(Parser *parser) {
    Mark mark = parser_mark(parser);
    while (!parser_at_end(parser) && current_text(parser)[current_length(parser) - 1] == '{') {
        parser_advance(parser);
        parse_expression(parser, WITH_IN);
        if (!at_template(parser, '}'))
            parser_fail(parser);
    }
    parser_advance(parser);
    parser_finish(parser, mark, NODE_TEMPLATE);
}

static void parse_property_name(Parser *parser) {
    if (parser->current.token.kind != TOKEN_NAME)
        parser_fail(parser);
    parser_advance_as(parser, TOKEN_NAME);
}

static void parse_primary(Parser *parser);

// Passes type arguments in TypeScript, and in JavaScript notes what looks like them.
static bool accept_type_arguments(Parser *parser) {
    Tree *tree = parser->tree;
    if (*current_text(parser) != '<')
        return false;
    Doubt doubt = {parser->index, types_arguments_end(parser)};
    if (!doubt.end)
        return false;
    if (tree->is_typescript) {
        types_pass(parser, TYPE_ARGUMENTS);
        return true;
    }
    if (!tree->doubts)
        tree->doubts = g_array_new(false, false, sizeof(Doubt));
    g_array_append_val(tree->doubts, doubt);
    return false;
}

// Accesses and calls on what was read since the mark.
static void parse_suffixes(Parser *parser, Mark mark, bool allows_calls) {
    for (;;) {
        bool is_optional = parser_accept(parser, "?.");
        while (accept_type_arguments(parser) ||
               (!parser->current.follows_break && parser_accept_type(parser, "!")))
            is_optional = is_optional || parser_accept(parser, "?.");
        int pivot = parser->index;
        NodeKind kind;
        if (parser_accept(parser, "[")) {
            kind = NODE_INDEX;
            parse_expression(parser, WITH_IN);
            parser_expect(parser, "]");
        } else if (allows_calls && parser_accept(parser, "(")) {
            kind = NODE_CALL;
            parse_list(parser, ")");
        } else if (is_optional || parser_accept(parser, ".")) {
            kind = NODE_MEMBER;
            pivot = parser->index - 1;
            parse_property_name(parser);
        } else if (at_template(parser, '`')) {
            kind = NODE_TAGGED;
            parse_template(parser);
        } else {
            return;
        }
        parser_finish(parser, mark, kind)->pivot = pivot;
    }
}

static void parse_new(Parser *parser) {
    Mark mark = parser_mark(parser);
    if (!parser_descend(parser))
        return;
    parser_advance(parser);
    Mark callee = parser_mark(parser);
    parse_primary(parser);
    parse_suffixes(parser, callee, false);
    int pivot = parser_at(parser, "(") ? parser->index : mark.first;
    if (parser_accept(parser, "("))
        parse_list(parser, ")");
    parser_finish(parser, mark, NODE_NEW)->pivot = pivot;
    parser_ascend(parser);
}

// NODE_NOTHING when the current token is not a whole expression.
static NodeKind kind_of_single_token(const Parser *parser) {
    TokenKind kind = parser->current.token.kind;
    if (parser_is_identifier(parser, &parser->current))
        return *current_text(parser) == '#' ? NODE_LITERAL : NODE_NAME; // as in `#x in object`
    if (kind == TOKEN_NUMBER || kind == TOKEN_STRING || parser_at(parser, "true") ||
        parser_at(parser, "false") || parser_at(parser, "null"))
        return NODE_LITERAL;
    if (parser_at(parser, "this"))
        return NODE_THIS;
    if (parser_at(parser, "super"))
        return NODE_SUPER;
    return parser_at(parser, "import") ? NODE_IMPORTER : NODE_NOTHING;
}

// An operand that starts with `<` is an element if a tag closes after it, and else `<T>value`.
static void refuse_angle(Parser *parser, int angle) {
    const char *text = parser->tree->code + tree_token(parser->tree, angle)->start;
    if (!g_ascii_isalpha(text[1]) && text[1] != '>')
        parser_fail(parser);
    else if (strstr(text, "</") || strstr(text, "/>"))
        parser_refuse(parser, angle, UNERASABLE_JSX);
    else
        parser_refuse(parser, angle,
                      types_end(parser, angle, TYPE_ARGUMENTS) ? UNERASABLE_ASSERTION
                                                               : UNERASABLE_NONE);
}

static void parse_primary(Parser *parser) {
    Mark mark = parser_mark(parser);
    NodeKind single = kind_of_single_token(parser);
    if (parse_sees_function(parser)) {
        parse_function(parser, 0);
    } else if ((parser_at(parser, "new") || single == NODE_IMPORTER) &&
               parser_next_is(parser, ".")) {
        parser_advance(parser);
        parser_advance(parser);
        parse_property_name(parser);
        parser_finish(parser, mark, NODE_META);
    } else if (single != NODE_NOTHING) {
        parser_advance(parser);
        parser_finish(parser, mark, single);
    } else if (parser_accept(parser, "(")) {
        parse_list(parser, ")");
        parser_finish(parser, mark, NODE_GROUP);
    } else if (parser_at(parser, "[")) {
        parse_array(parser);
    } else if (parser_at(parser, "{")) {
        parse_object(parser);
    } else if (parser_at(parser, "new")) {
        parse_new(parser);
    } else if (parser_at(parser, "class")) {
        parse_class(parser, 0);
    } else if (at_template(parser, '`')) {
        parse_template(parser);
    } else if (parser_at(parser, "/") || parser_at(parser, "/=")) {
        parser_advance_regex(parser);
        parser_finish(parser, mark, NODE_LITERAL);
    } else if (parser->tree->is_typescript && parser_at(parser, "<")) {
        refuse_angle(parser, mark.first);
    } else {
        parser_fail(parser);
    }
}

static bool at_update_operator(const Parser *parser) {
    return parser_at(parser, "++") || parser_at(parser, "--");
}

void parse_postfix(Parser *parser) {
    Mark mark = parser_mark(parser);
    parse_primary(parser);
    parse_suffixes(parser, mark, true);
    if (at_update_operator(parser) && !parser->current.follows_break) {
        parser_advance(parser);
        parser_finish(parser, mark, NODE_UPDATE)->pivot = parser->index - 1;
    }
}

// NODE_NOTHING when the current token is not a prefix operator.
static NodeKind kind_of_prefix(const Parser *parser) {
    if (parser->current.token.kind == TOKEN_PUNCTUATOR) {
        if (current_length(parser) == 1)
            return strchr("+-!~", *current_text(parser)) ? NODE_UNARY : NODE_NOTHING;
        return at_update_operator(parser) ? NODE_UPDATE : NODE_NOTHING;
    }
    if (parser_at(parser, "typeof") || parser_at(parser, "void") || parser_at(parser, "delete"))
        return NODE_UNARY;
    return parser->context & IS_ASYNC && parser_at(parser, "await") ? NODE_AWAIT : NODE_NOTHING;
}

static void parse_unary(Parser *parser) {
    Mark mark = parser_mark(parser);
    NodeKind kind = kind_of_prefix(parser);
    if (kind == NODE_NOTHING) {
        parse_postfix(parser);
    } else if (parser_descend(parser)) {
        parser_advance_as(parser, TOKEN_KEYWORD);
        parse_unary(parser);
        parser_finish(parser, mark, kind);
        parser_ascend(parser);
    }
}

// Passes any `as T` and `satisfies T`, which bind as `<` does.
static int next_precedence(Parser *parser, int floor, InRule rule) {
    while (parser->tree->is_typescript && floor < RELATION_PRECEDENCE &&
           !parser->current.follows_break &&
           (parser_accept_type(parser, "as") || parser_accept_type(parser, "satisfies")))
        types_pass(parser, TYPE_PLAIN);
    return binary_precedence(parser, rule);
}

// Reads operators that bind more tightly than `floor`.
static void parse_binary(Parser *parser, int floor, InRule rule) {
    Mark mark = parser_mark(parser);
    if (!parser_descend(parser))
        return;
    parse_unary(parser);
    for (int precedence; (precedence = next_precedence(parser, floor, rule)) > floor;) {
        int pivot = parser->index;
        parser_advance(parser);
        parse_binary(parser, precedence - (precedence == EXPONENT_PRECEDENCE), rule);
        parser_finish(parser, mark, NODE_BINARY)->pivot = pivot;
    }
    parser_ascend(parser);
}

static void parse_yield(Parser *parser, InRule rule) {
    Mark mark = parser_mark(parser);
    parser_advance_as(parser, TOKEN_KEYWORD);
    bool stands_alone = parser->current.follows_break || parser_at_end(parser) ||
                        strchr(")]},;:", *current_text(parser)) || parser_at(parser, "in");
    bool delegates = !stands_alone && parser_accept(parser, "*");
    if (stands_alone)
        parser_add_nothing(parser);
    else
        parse_assignment(parser, rule);
    parser_finish(parser, mark, NODE_YIELD)->flags = delegates ? IS_GENERATOR : 0;
}

// Whether `async x =>` comes next.
static bool sees_short_async_arrow(Parser *parser) {
    if (!parser_at(parser, "async"))
        return false;
    Lexeme name = parser_peek(parser, 1);
    if (name.follows_break || !parser_is_identifier(parser, &name))
        return false;
    Lexeme arrow = parser_peek(parser, 2);
    return lexeme_is(parser->tree->code, &arrow, "=>");
}

// Passes the `<T>` or `async <T>` before an arrow's `(`. Returns the lexeme of the `<`, or -1.
static int accept_arrow_type_parameters(Parser *parser) {
    int angle = parser->index + parser_at(parser, "async");
    if (!lexeme_is(parser->tree->code, parser_lexeme(parser, angle), "<"))
        return -1;
    int end = types_end(parser, angle, TYPE_PARAMETERS);
    if (!end || !lexeme_is(parser->tree->code, parser_lexeme(parser, end), "("))
        return -1;
    parser_accept(parser, "async");
    types_pass(parser, TYPE_PARAMETERS);
    // No line may end after `async` or `return`, so the `(` moves up.
    if (tree_token(parser->tree, end)->line > tree_token(parser->tree, angle)->line) {
        parser_lexeme(parser, angle)->stand_in = '(';
        parser_lexeme(parser, end)->stand_in = ' ';
    }
    return angle;
}

static void accept_arrow_return_type(Parser *parser, Mark mark, InRule rule) {
    if (!parser_at(parser, ":"))
        return;
    const Node *head = parser->newest;
    int closer = parser->index - 1;
    bool is_async = head->kind == NODE_CALL && head->pivot == mark.first + 1 &&
                    tree_token_is(parser->tree, mark.first, "async");
    int arrow = head->kind == NODE_GROUP || is_async
                    ? types_end(parser, parser->index, TYPE_ANNOTATION)
                    : 0;
    if (!arrow || !lexeme_is(parser->tree->code, parser_lexeme(parser, arrow), "=>") ||
        (rule == BEFORE_COLON && !parser_colon_follows_body(parser, arrow)))
        return;
    types_pass(parser, TYPE_ANNOTATION);
    // No line may end before `=>`, so the `)` moves down.
    if (tree_token(parser->tree, arrow)->line > tree_token(parser->tree, closer)->line) {
        parser_lexeme(parser, closer)->stand_in = ' ';
        parser_lexeme(parser, arrow - 1)->stand_in = ')';
    }
}

static bool sees_optional_mark(Parser *parser) {
    if (!parser->tree->is_typescript || !parser_at(parser, "?"))
        return false;
    parser_peek(parser, 1);
    return tree_token_in(parser->tree, parser->index + 1, ": , )");
}

static void parse_operation(Parser *parser, InRule rule) {
    Mark mark = parser_mark(parser);
    bool is_typescript = parser->tree->is_typescript;
    int angle = is_typescript ? accept_arrow_type_parameters(parser) : -1;
    if (sees_short_async_arrow(parser))
        parser_advance(parser);
    if (angle < 0)
        parse_binary(parser, 0, rule);
    else
        parse_primary(parser);
    if (is_typescript)
        accept_arrow_return_type(parser, mark, rule);
    int pivot = parser->index;
    if (parser_at(parser, "=>")) {
        parse_arrow(parser, mark, rule);
    } else if (angle >= 0) {
        refuse_angle(parser, angle);
    } else if (!sees_optional_mark(parser) && parser_accept(parser, "?")) {
        parse_assignment(parser, BEFORE_COLON);
        parser_expect(parser, ":");
        parse_assignment(parser, rule);
        parser_finish(parser, mark, NODE_CONDITIONAL)->pivot = pivot;
    } else if (at_assignment_operator(parser)) {
        parser_advance(parser);
        parse_assignment(parser, rule);
        parser_finish(parser, mark, NODE_ASSIGN)->pivot = pivot;
    }
}

void parse_assignment(Parser *parser, InRule rule) {
    if (!parser_descend(parser))
        return;
    if (parser->context & IS_GENERATOR && parser_at(parser, "yield"))
        parse_yield(parser, rule);
    else
        parse_operation(parser, rule);
    parser_ascend(parser);
}

void parse_expression(Parser *parser, InRule rule) {
    Mark mark = parser_mark(parser);
    parse_assignment(parser, rule);
    if (!parser_at(parser, ","))
        return;
    while (parser_accept(parser, ","))
        parse_assignment(parser, rule);
    parser_finish(parser, mark, NODE_SEQUENCE);
}
