// Points that need the code as well as the trace. The trace gives lines, and the tree says what
// stands on them.
#pragma once

#include "syntax/facts/variables.h"
#include "tutor/explain/point_search.h"

typedef struct {
    PointSearch *search;
    const Tree *tree;
    const Variables *variables;
} CodeSearch;

static inline int code_line(const CodeSearch *code, const Node *node) {
    return tree_token(code->tree, node->first)->line;
}

// The line on which the trace places a call.
static inline int code_call_line(const CodeSearch *code, const Node *call) {
    return tree_token(code->tree, call->pivot)->line;
}

// Whether the node calls a function or method whose name is in the word list.
static inline bool code_calls(const CodeSearch *code, const Node *node, const char *names) {
    return node && node->kind == NODE_CALL &&
           (node->child->kind == NODE_NAME || node->child->kind == NODE_MEMBER) &&
           tree_token_in(code->tree, node->child->last, names);
}

// A lexeme's text, which lives as long as the narrator.
static inline const char *code_word(const CodeSearch *code, int lexeme) {
    g_autofree char *text = tree_text(code->tree, lexeme, lexeme);
    return narrator_plain(code->search->narrator, text);
}

// In point_variables.c: what the call that makes a print reads, and what any call passes to the
// timer that makes it.
void variables_offer_reads(const CodeSearch *code, const Node *call, int print);
void variables_offer_argument(const CodeSearch *code, const Node *call, int print);
// The test of an `if`, where it is a variable that a timer changes.
void variables_offer_test(const CodeSearch *code, const Node *test);
