#include "syntax/rewrite/rewriter.h"

int rewriter_line(const Rewriter *rewriter, int lexeme) {
    if (rewriter->kind == SOURCE_LIBRARY)
        return 0;
    return rewriter->first_line + tree_token(rewriter->tree, lexeme)->line - 1;
}

bool rewriter_can_wrap(Rewriter *rewriter, const Node *function) {
    if (!rewriter->clashes)
        rewriter->clashes = clashes_find(rewriter->tree);
    return !g_hash_table_contains(rewriter->clashes, function);
}

const char *rewriter_call(Rewriter *rewriter, const Node *function) {
    bool has_call =
        function && !is_async_generator(function) && rewriter_can_wrap(rewriter, function);
    return has_call ? "__ld_call" : "-1";
}

const Node *rewriter_skip_directives(const Rewriter *rewriter, const Node *block) {
    const Node *statement = block->child;
    while (statement && statement->kind == NODE_EXPRESSION &&
           statement->child->kind == NODE_LITERAL &&
           tree_token(rewriter->tree, statement->first)->kind == TOKEN_STRING)
        statement = statement->sibling;
    return statement;
}

int rewriter_body_start(const Rewriter *rewriter, const Node *block) {
    const Node *statement = rewriter_skip_directives(rewriter, block);
    return (statement ? statement->first : block->last) - 1;
}

const Node *rewriter_labelled(const Node *node) {
    if (!node->parent || node->parent->kind == NODE_LABEL)
        return NULL;
    while (node->kind == NODE_LABEL)
        node = node->child;
    return node;
}
