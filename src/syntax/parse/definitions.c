// Functions, classes, object literals and patterns. A pattern is read as the expression that it
// looks like, since an arrow's parameters are known to be such only afterwards.
#include "base/word_list.h"
#include "syntax/parse/types.h"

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

// An overload or an abstract method has no body, and is erased from `whole` on.
static void parse_parameters_and_body(Parser *parser, Mark mark, NodeFlags flags,
                                      const Mark *whole) {
    NodeFlags outer = parser->context;
    parser->context = flags;
    types_accept(parser, TYPE_PARAMETERS);
    Mark parameters = parser_mark(parser);
    parser_expect(parser, "(");
    parse_list(parser, ")");
    parser_finish(parser, parameters, NODE_PARAMETERS);
    bind_newest(parser);
    types_accept(parser, TYPE_ANNOTATION);
    if (whole && parser->tree->is_typescript && !parser_at(parser, "{")) {
        parser_finish_statement(parser, mark, NODE_EMPTY);
        parser_erase(parser, *whole);
    } else {
        parse_block(parser);
        parser_finish(parser, mark, NODE_FUNCTION)->flags = flags;
    }
    parser->context = outer;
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
    if (parser_at(parser, "(") || parser_at(parser, "<"))
        parser_add_nothing(parser);
    else
        parse_binding(parser);
    parser->context = outer;
    parse_parameters_and_body(parser, mark, flags, flags & IS_STATEMENT ? &mark : NULL);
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
// `member` is where it starts in a class, and NULL in an object.
static bool parse_key_or_method(Parser *parser, const Mark *member) {
    NodeFlags flags = accept_modifier(parser, "async") ? IS_ASYNC : 0;
    flags |= parser_accept(parser, "*") ? IS_GENERATOR : 0;
    bool is_accessor = !flags && (accept_modifier(parser, "get") || accept_modifier(parser, "set"));
    parse_key(parser);
    if (member && !parser_accept_type(parser, "?"))
        parser_accept_type(parser, "!");
    if (!flags && !is_accessor && !parser_at(parser, "(") && !parser_at(parser, "<"))
        return false;
    parse_parameters_and_body(parser, parser_mark(parser), flags, member);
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
    } else if (!parse_key_or_method(parser, NULL)) {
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

// Returns whether they say that the member exists only as a type.
static bool parse_modifiers(Parser *parser) {
    static const char *const TYPED[] = {"declare",   "abstract", "public",  "private",
                                        "protected", "override", "readonly"};
    int first = parser->index;
    bool is_type = false, is_static = false;
    for (int before = -1; before < parser->index;) {
        before = parser->index;
        is_static = is_static || accept_modifier(parser, "static");
        for (size_t i = 0; parser->tree->is_typescript && i < G_N_ELEMENTS(TYPED); i++) {
            if (!parser_at(parser, TYPED[i]) || parser_peek(parser, 1).follows_break ||
                !accept_modifier(parser, TYPED[i]))
                continue;
            is_type |= word_list_has("declare abstract", TYPED[i]);
            parser_mark_types(parser, parser->index - 1);
            if (parser->index == first + 1)
                parser_separate(parser, first);
        }
    }
    return is_type;
}

static bool sees_index_signature(Parser *parser) {
    if (!parser->tree->is_typescript || !parser_at(parser, "[") ||
        parser_peek(parser, 1).token.kind != TOKEN_NAME)
        return false;
    Lexeme colon = parser_peek(parser, 2);
    return lexeme_is(parser->tree->code, &colon, ":");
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
        bool is_type = parse_modifiers(parser);
        if (sees_index_signature(parser)) {
            is_type = true;
            types_pass(parser, TYPE_MEMBER);
            parser_finish_statement(parser, mark, NODE_EMPTY);
        } else if (parse_key_or_method(parser, &mark)) {
            if (!parser_just_erased(parser))
                parser_finish(parser, mark, NODE_PROPERTY);
        } else {
            types_accept(parser, TYPE_ANNOTATION);
            parser->context = 0;
            if (parser_accept(parser, "="))
                parse_assignment(parser, WITH_IN);
            parser_finish_statement(parser, mark, NODE_PROPERTY);
        }
        if (is_type)
            parser_erase(parser, mark);
    }
    parser->context = outer;
}

void parse_class(Parser *parser, NodeFlags flags) {
    Mark mark = parser_mark(parser);
    if (!parser_descend(parser))
        return;
    parser_advance(parser);
    if (parser_at(parser, "{") || parser_at_any(parser, "extends implements <"))
        parser_add_nothing(parser);
    else
        parse_binding(parser);
    types_accept(parser, TYPE_PARAMETERS);
    if (parser_accept(parser, "extends"))
        parse_postfix(parser);
    else
        parser_add_nothing(parser);
    types_accept(parser, TYPE_ARGUMENTS);
    if (parser_accept_type(parser, "implements"))
        types_pass(parser, TYPE_HERITAGE);
    parser_expect(parser, "{");
    while (parser_before(parser, "}"))
        if (!parser_accept(parser, ";"))
            parse_member(parser);
    parser_expect(parser, "}");
    parser_finish(parser, mark, NODE_CLASS)->flags = flags;
    parser_ascend(parser);
}
