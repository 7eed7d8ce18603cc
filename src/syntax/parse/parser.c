#include "syntax/parse/parser.h"

enum { MAX_DEPTH = 3000, NODES_PER_BLOCK = 128 }; // a bracket costs up to three levels

Lexeme *parser_lexeme(Parser *parser, int index) {
    GArray *lexemes = parser->tree->lexemes;
    while ((int)lexemes->len <= index) {
        Lexeme next = lexer_next(&parser->lexer);
        g_array_append_val(lexemes, next);
    }
    return &g_array_index(lexemes, Lexeme, index);
}

void parser_fail(Parser *parser) {
    if (parser->tree->parsed)
        parser->tree->fault = parser->index;
    parser->tree->parsed = false;
    parser->current = (Lexeme){.token.kind = TOKEN_INVALID};
}

void parser_advance_as(Parser *parser, TokenKind kind) {
    if (parser->current.token.kind == TOKEN_INVALID) {
        parser_fail(parser);
        return;
    }
    if (parser->current.token.kind == TOKEN_NAME)
        g_array_index(parser->tree->lexemes, Lexeme, parser->index).token.kind = kind;
    parser->current = *parser_lexeme(parser, ++parser->index);
}

void parser_advance(Parser *parser) {
    parser_advance_as(parser, parser->current.is_reserved ? TOKEN_KEYWORD : TOKEN_NAME);
}

void parser_advance_regex(Parser *parser) {
    if (lexer_reread_as_regex(&parser->lexer, &parser_lexeme(parser, parser->index)->token))
        parser_advance(parser);
    else
        parser_fail(parser);
}

void parser_expect(Parser *parser, const char *text) {
    if (!parser_accept(parser, text))
        parser_fail(parser);
}

Lexeme parser_peek(Parser *parser, int distance) {
    return parser_at_end(parser) ? parser->current
                                 : *parser_lexeme(parser, parser->index + distance);
}

bool parser_next_is(Parser *parser, const char *text) {
    Lexeme next = parser_peek(parser, 1);
    return lexeme_is(parser->tree->code, &next, text);
}

bool parser_is_identifier(const Parser *parser, const Lexeme *lexeme) {
    const char *code = parser->tree->code;
    return lexeme->token.kind == TOKEN_NAME && !lexeme->is_reserved &&
           !(parser->context & IS_ASYNC && lexeme_is(code, lexeme, "await")) &&
           !(parser->context & IS_GENERATOR && lexeme_is(code, lexeme, "yield"));
}

bool parser_descend(Parser *parser) {
    if (parser->depth == MAX_DEPTH || parser_at_end(parser)) {
        parser_fail(parser);
        return false;
    }
    parser->depth++;
    return true;
}

void parser_ascend(Parser *parser) {
    parser->depth--;
}

static Node *allocate_node(Parser *parser) {
    if (parser->spare_count == 0) {
        parser->spare = g_new(Node, NODES_PER_BLOCK);
        parser->spare_count = NODES_PER_BLOCK;
        g_ptr_array_add(parser->tree->blocks, parser->spare);
    }
    parser->spare_count--;
    return parser->spare++;
}

Node *parser_finish(Parser *parser, Mark mark, NodeKind kind) {
    Node *node = allocate_node(parser);
    *node = (Node){.kind = kind,
                   .first = mark.first,
                   .last = parser->index - 1,
                   .pivot = mark.first,
                   .sibling = mark.newest};
    *(parser->newest ? &parser->newest->following : &parser->tree->nodes) = node;
    while (parser->newest && parser->newest != mark.newest) {
        Node *child = parser->newest;
        parser->newest = child->sibling;
        child->parent = node;
        child->sibling = node->child;
        node->child = child;
    }
    parser->newest = node;
    return node;
}

void parser_add_nothing(Parser *parser) {
    parser_finish(parser, parser_mark(parser), NODE_NOTHING);
}

Node *parser_finish_statement(Parser *parser, Mark mark, NodeKind kind) {
    bool has_semicolon = parser_accept(parser, ";");
    if (!has_semicolon && kind != NODE_DO && !parser->current.follows_break &&
        parser_before(parser, "}"))
        parser_fail(parser);
    if (!has_semicolon && parser->current.follows_break && parser->index > mark.first &&
        parser_lexeme(parser, parser->index - 1)->is_type)
        parser_lexeme(parser, parser->index - 1)->stand_in = ';';
    Node *node = parser_finish(parser, mark, kind);
    node->flags = has_semicolon ? 0 : LACKS_SEMICOLON;
    return node;
}

void parser_mark_types(Parser *parser, int first) {
    for (int i = first; i < parser->index; i++) {
        parser_lexeme(parser, i)->is_type = true;
        parser_lexeme(parser, i)->stand_in = 0;
    }
}

bool parser_accept_type(Parser *parser, const char *text) {
    if (!parser->tree->is_typescript || !parser_accept(parser, text))
        return false;
    parser_mark_types(parser, parser->index - 1);
    return true;
}

void parser_separate(Parser *parser, int first) {
    // After a type there is a `;` already, if one is needed.
    if (first > 0 && !parser_lexeme(parser, first - 1)->is_type &&
        !tree_token_in(parser->tree, first - 1, "; {"))
        parser_lexeme(parser, first)->stand_in = ';';
}

void parser_erase(Parser *parser, Mark mark) {
    if (!parser->tree->parsed)
        return;
    NodeFlags flags = parser->newest != mark.newest ? parser->newest->flags & LACKS_SEMICOLON : 0;
    parser_mark_types(parser, mark.first);
    parser_separate(parser, mark.first);
    parser->newest = mark.newest;
    parser_finish(parser, mark, NODE_EMPTY)->flags = flags;
}

void parser_refuse(Parser *parser, int lexeme, Unerasable what) {
    if (!parser->tree->parsed)
        return;
    parser_fail(parser);
    parser->tree->fault = lexeme;
    parser->tree->unerasable = what;
}

// Whether a `/` after this lexeme probably divides.
static bool ends_operand(const Tree *tree, int index) {
    const Token *token = tree_token(tree, index);
    char last = tree->code[token->end - 1];
    if (token->kind == TOKEN_PUNCTUATOR)
        return strchr(")]}<", last) || tree_token_is(tree, index, "++"); // `<` for a closing tag
    if (token->kind == TOKEN_KEYWORD)
        return tree_token_is(tree, index, "this");
    return token->kind != TOKEN_TEMPLATE || last == '`';
}

// Reads the tokens from a fault onwards, without the grammar's help.
static void guess_remaining_tokens(Parser *parser) {
    const Tree *tree = parser->tree;
    int index = parser->index;
    for (; !lexeme_is_end(parser_lexeme(parser, index)); index++) {
        Lexeme *lexeme = parser_lexeme(parser, index);
        bool is_latest = index == (int)tree->lexemes->len - 1;
        if (lexeme->is_reserved && !(index > 0 && tree_token_is(tree, index - 1, ".")))
            lexeme->token.kind = TOKEN_KEYWORD;
        else if (is_latest && tree->code[lexeme->token.start] == '/' &&
                 !(index > 0 && ends_operand(tree, index - 1)))
            lexer_reread_as_regex(&parser->lexer, &lexeme->token);
    }
    g_array_set_size(tree->lexemes, index + 1);
}

// Visits parents before children, without recursion: a chain of operators can be very deep.
static void link_functions(Node *program) {
    Node *node = program->child;
    while (node) {
        node->function =
            node->parent->kind == NODE_FUNCTION ? node->parent : node->parent->function;
        if (node->child) {
            node = node->child;
            continue;
        }
        while (node != program && !node->sibling)
            node = node->parent;
        node = node->sibling;
    }
}

static void start_parser(Parser *parser, const char *code, bool is_typescript, guint lexemes) {
    Tree *tree = g_new(Tree, 1);
    *tree = (Tree){.code = code,
                   .lexemes = g_array_sized_new(false, false, sizeof(Lexeme), lexemes),
                   .comments = g_array_new(false, false, sizeof(Token)),
                   .blocks = g_ptr_array_new_with_free_func(g_free),
                   .parsed = true,
                   .is_typescript = is_typescript};
    parser->tree = tree;
    lexer_init(&parser->lexer, code, tree->comments);
    parser->current = *parser_lexeme(parser, 0);
}

// It takes a parser of its own to find the body's end. That one tries no further bodies, or the
// time would double with each that is nested.
bool parser_colon_follows_body(Parser *parser, int arrow) {
    if (parser->is_trial)
        return true;
    Parser trial = {.context = IS_ASYNC, .depth = parser->depth, .is_trial = true};
    start_parser(&trial, parser->tree->code + tree_token(parser->tree, arrow)->end, true, 0);
    if (parser_at(&trial, "{"))
        parse_block(&trial);
    else
        parse_assignment(&trial, BEFORE_COLON);
    bool follows = parser_at(&trial, ":");
    lexer_clear(&trial.lexer);
    tree_free(trial.tree);
    return follows;
}

// A list in parentheses is known to hold no parameters only afterwards.
static void check_annotations(Parser *parser) {
    for (const Node *node = parser->tree->nodes; node; node = node->following)
        if (node->flags & IS_ANNOTATED && node->parent->kind != NODE_PARAMETERS)
            parser_refuse(parser, node->first, UNERASABLE_NONE);
}

Tree *parser_run(const char *code, bool allows_await, bool is_typescript) {
    Parser parser = {.context = allows_await ? IS_ASYNC : 0};
    start_parser(&parser, code, is_typescript, strlen(code) / 3);
    Tree *tree = parser.tree;

    Mark start = parser_mark(&parser);
    while (!parser_at_end(&parser))
        parse_statement(&parser);
    tree->program = parser_finish(&parser, start, NODE_PROGRAM);
    if (is_typescript)
        check_annotations(&parser);
    if (is_typescript && !tree->parsed && tree_token_is(tree, tree->fault, "@"))
        tree->unerasable = UNERASABLE_DECORATOR;

    guess_remaining_tokens(&parser);
    link_functions(tree->program);
    lexer_clear(&parser.lexer);
    return tree;
}
