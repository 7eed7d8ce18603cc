// The recursive-descent parser behind tree.h. After a fault it sees only the end of the code, so
// every rule runs out by itself and none needs to check for errors.
#pragma once

#include "syntax/parse/tree.h"

typedef struct {
    Tree *tree;
    Lexer lexer;
    Lexeme current;
    int index;         // of `current`
    int depth;         // of recursion
    NodeFlags context; // IS_ASYNC and IS_GENERATOR: whether `await` and `yield` are operators
    Node *newest;      // the nodes that have no parent yet, chained backwards through `sibling`
    Node *spare;       // unused memory for nodes
    int spare_count;
    bool is_ambient; // inside `declare`
    bool is_trial;   // see parser_colon_follows_body
} Parser;

// Where a construct starts.
typedef struct {
    int first;
    Node *newest;
} Mark;

Tree *parser_run(const char *code, bool allows_await, bool is_typescript);
// Reads the code up to that lexeme if need be. The pointer lasts until more is read.
Lexeme *parser_lexeme(Parser *parser, int index);

static inline bool parser_at(const Parser *parser, const char *text) {
    return lexeme_is(parser->tree->code, &parser->current, text);
}

static inline bool parser_at_end(const Parser *parser) {
    return lexeme_is_end(&parser->current);
}

static inline bool parser_at_any(const Parser *parser, const char *words) {
    return !parser_at_end(parser) && tree_token_in(parser->tree, parser->index, words);
}

// Whether a list goes on, up to its `closer`.
static inline bool parser_before(const Parser *parser, const char *closer) {
    return !parser_at(parser, closer) && !parser_at_end(parser);
}

// Passes a token. A reserved word becomes a keyword.
void parser_advance(Parser *parser);
// Passes a token as a keyword, or as a property's name, whatever word it is.
void parser_advance_as(Parser *parser, TokenKind kind);
void parser_fail(Parser *parser);

// Passes the punctuator or keyword if it is next.
static inline bool parser_accept(Parser *parser, const char *text) {
    if (!parser_at(parser, text))
        return false;
    parser_advance_as(parser, TOKEN_KEYWORD);
    return true;
}

void parser_expect(Parser *parser, const char *text);
// Looks ahead. It must not look past a `/`, which may start a regex.
Lexeme parser_peek(Parser *parser, int distance);
bool parser_next_is(Parser *parser, const char *text);
// Whether the lexeme can name a variable here.
bool parser_is_identifier(const Parser *parser, const Lexeme *lexeme);
// Passes the regex that starts at the current `/`.
void parser_advance_regex(Parser *parser);

// Bracket each rule that can recur. When parser_descend is false, return without ascending.
bool parser_descend(Parser *parser);
void parser_ascend(Parser *parser);

static inline Mark parser_mark(const Parser *parser) {
    return (Mark){parser->index, parser->newest};
}

// Makes a node of the tokens passed since the mark, whose children are the nodes made since.
Node *parser_finish(Parser *parser, Mark mark, NodeKind kind);
void parser_add_nothing(Parser *parser);
// Like parser_finish, after the `;` that may be left out.
Node *parser_finish_statement(Parser *parser, Mark mark, NodeKind kind);

// Marks the lexemes that were passed since `first` as types.
void parser_mark_types(Parser *parser, int first);
// In TypeScript, passes the punctuator or keyword as a type if it is next.
bool parser_accept_type(Parser *parser, const char *text);
// Makes a NODE_EMPTY of the statement or member since the mark, which is all types.
void parser_erase(Parser *parser, Mark mark);
static inline bool parser_just_erased(const Parser *parser) {
    return parser->tree->parsed && parser->newest->kind == NODE_EMPTY &&
           tree_lexeme(parser->tree, parser->newest->first)->is_type;
}

// Keeps what came before the type at `first` from running on into what follows it.
void parser_separate(Parser *parser, int first);
// Fails at an earlier lexeme.
void parser_refuse(Parser *parser, int lexeme, Unerasable what);
// Whether a `:` comes after the body of the arrow whose `=>` is that lexeme.
bool parser_colon_follows_body(Parser *parser, int arrow);

// expressions.c. In the head of a `for`, `in` is not an operator. BEFORE_COLON is WITH_IN where a
// `:` must follow, which may then not be taken for the start of a return type.
typedef enum { WITH_IN, WITHOUT_IN, BEFORE_COLON } InRule;
void parse_expression(Parser *parser, InRule rule);
void parse_assignment(Parser *parser, InRule rule);
void parse_postfix(Parser *parser);
void parse_array(Parser *parser);
// Comma-separated expressions and spreads, up to and including `closer`.
void parse_list(Parser *parser, const char *closer);

// definitions.c
void parse_binding(Parser *parser);
void parse_pattern(Parser *parser);
bool parse_sees_function(Parser *parser);
void parse_function(Parser *parser, NodeFlags flags);
// At the `=>` after what was read as an expression since the mark.
void parse_arrow(Parser *parser, Mark mark, InRule rule);
void parse_class(Parser *parser, NodeFlags flags);
void parse_object(Parser *parser);

// statements.c
void parse_statement(Parser *parser);
void parse_block(Parser *parser);

// declarations.c
// Reads a statement that only TypeScript has, if one is next.
bool parse_type_declaration(Parser *parser);
// Whether one that may follow `export default` is next.
bool parse_sees_type_declaration(Parser *parser);

// import_export.c
void parse_import(Parser *parser);
void parse_export(Parser *parser);
