#include "syntax/rewrite/clashes.h"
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

char *rewrite_source(const char *code, int first_line, SourceKind kind) {
    g_autoptr(Tree) tree = tree_new(code, kind == SOURCE_MODULE ? GOAL_MODULE : GOAL_SCRIPT);
    if (!tree->parsed)
        return NULL;
    Rewriter rewriter = {.tree = tree,
                         .edits = edits_new(tree),
                         .first_line = first_line,
                         .kind = kind,
                         .traps = -1,
                         .reads_stacks = kind != SOURCE_LIBRARY && strstr(code, "stack")};
    for (const Node *node = tree->nodes; node; node = node->following) {
        rewrite_faults(&rewriter, node);
        rewrite_for_tracing(&rewriter, node);
        rewrite_async_iteration(&rewriter, node);
        rewrite_loops(&rewriter, node);
        // A `(` on the next line could not continue `await x++`, but would call a hook's result.
        if (node->flags & LACKS_SEMICOLON && node->kind != NODE_DO &&
            edits_just_followed(rewriter.edits, node->last))
            edits_after(rewriter.edits, node->last, ";");
    }
    g_clear_pointer(&rewriter.clashes, g_hash_table_unref);
    return edits_apply(rewriter.edits);
}
