// Shows every node to each part of the rewrite.
#include "syntax/rewrite/rewriter.h"

char *rewrite_source(const char *code, int first_line, SourceKind kind, bool reads_stacks) {
    g_autoptr(Tree) tree =
        tree_new_javascript(code, kind == SOURCE_MODULE ? GOAL_MODULE : GOAL_SCRIPT);
    if (!tree->parsed)
        return NULL;
    Rewriter rewriter = {.tree = tree,
                         .edits = edits_new(tree),
                         .first_line = first_line,
                         .kind = kind,
                         .traps = -1,
                         .reads_stacks = reads_stacks};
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
