#include "syntax/facts/top_level.h"

#include "base/text.h"
#include "syntax/facts/bundle.h"
#include "syntax/parse/tree.h"

// In `if (x) y`, it is the inner statement that lacks one.
static bool lacks_semicolon(const Node *statement) {
    for (const Node *node = statement; node && node->last == statement->last;
         node = node_last_child(node))
        if (node->flags & LACKS_SEMICOLON)
            return true;
    return false;
}

static int last_line_of(const Tree *tree, const Token *token) {
    return token->line + text_count_breaks(tree->code + token->start, tree->code + token->end);
}

GArray *statements_top_level(const char *code) {
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    if (!tree->parsed || bundle_has_files(code))
        return NULL;
    GArray *statements = g_array_new(false, false, sizeof(Statement));
    for (const Node *node = tree->program->child; node; node = node->sibling) {
        const Token *first = tree_token(tree, node->first);
        const Token *last = tree_token(tree, node->last);
        Statement statement = {first->start, last->end, first->line, last_line_of(tree, last),
                               lacks_semicolon(node)};
        g_array_append_val(statements, statement);
    }
    return statements;
}
