// It errs one way only: anything that it does not understand may be a way out. A flag, which only
// ever takes literals, has too few values to count with, so a test of flags is no way out.
#include "syntax/facts/exits.h"

#include "syntax/parse/tree.h"

typedef struct {
    const Tree *tree;
    GHashTable *changing; // the names of variables and properties that are not flags
    bool awaits_at_top;
} ExitFinder;

static const Node *first_within(const Node *node) {
    while (node->child)
        node = node->child;
    return node;
}

static bool is_constant(const Node *value) {
    return value->kind == NODE_LITERAL || value->kind == NODE_NOTHING;
}

static void note_change(ExitFinder *finder, const Node *node) {
    const Node *parent = node->parent, *target = NULL;
    if (node->kind == NODE_BINDING &&
        !(parent->kind == NODE_DECLARATOR && parent->parent->parent->kind != NODE_FOR_OF &&
          is_constant(node->sibling)))
        target = node;
    else if (node->kind == NODE_UPDATE ||
             (node->kind == NODE_ASSIGN && !(tree_token_is(finder->tree, node->pivot, "=") &&
                                             is_constant(node->child->sibling))))
        target = node->child;
    else if (node->kind == NODE_PROPERTY && !(node->child && is_constant(node->child)))
        target = node;
    for (int i = target ? target->first : 0; target && i <= target->last; i++) {
        g_hash_table_add(finder->changing, tree_text(finder->tree, i, i));
        if (target->kind == NODE_PROPERTY && !tree_token_in(finder->tree, i, "get static"))
            break;
    }
}

static bool is_steady(const ExitFinder *finder, const Node *test) {
    if (test->kind == NODE_NAME || test->kind == NODE_MEMBER) {
        g_autofree char *name = tree_text(finder->tree, test->last, test->last);
        return !g_hash_table_contains(finder->changing, name) &&
               (test->kind == NODE_NAME || !tree_token_in(finder->tree, test->last, "length size"));
    }
    if (test->kind != NODE_UNARY && test->kind != NODE_BINARY && test->kind != NODE_GROUP)
        return is_constant(test);
    for (const Node *operand = test->child; operand; operand = operand->sibling)
        if (!is_steady(finder, operand))
            return false;
    return true;
}

static bool does_more_than_print(const Tree *tree, const Node *node) {
    switch (node->kind) {
    case NODE_CALL:
        return !tree_token_in(tree, node->first, "console Math Date") &&
               !tree_token_in(tree, node->child->last, "write toFixed toLocaleString");
    case NODE_ASSIGN:
    case NODE_UPDATE:
    case NODE_JUMP:
    case NODE_RETURN:
    case NODE_THROW:
    case NODE_AWAIT:
    case NODE_YIELD:
    case NODE_NEW:
    case NODE_TAGGED:
        return true;
    default:
        return false;
    }
}

// Whether nothing comes of the construct but prints.
static bool is_idle(const Tree *tree, const Node *construct, const Node *test) {
    const Node *user = construct;
    while (user->kind >= NODE_NAME &&
           !(user->kind == NODE_CALL && tree_token_is(tree, user->first, "console")))
        user = user->parent;
    if (user->kind == NODE_FUNCTION || user->kind == NODE_PROPERTY || user->kind == NODE_RETURN ||
        user->kind == NODE_DECLARATOR)
        return false;
    bool is_for = construct->kind == NODE_FOR;
    const Node *scope = is_for                    ? node_last_child(construct)
                        : user->kind == NODE_CALL ? construct
                                                  : user;
    for (const Node *node = first_within(scope); node != scope; node = node->following)
        if ((node->first < test->first || node->last > test->last) &&
            does_more_than_print(tree, node))
            return false;
    return true;
}

// What decides whether, or how, the construct goes on; NULL if nothing does.
static const Node *test_of(const Tree *tree, const Node *node) {
    switch (node->kind) {
    case NODE_IF:
    case NODE_WHILE:
    case NODE_SWITCH:
    case NODE_CONDITIONAL:
        return node->child;
    case NODE_FOR:
    case NODE_FOR_IN:
    case NODE_FOR_OF:
    case NODE_DO:
    case NODE_INDEX:
        return node->child->sibling;
    case NODE_BINARY:
    case NODE_ASSIGN:
        if (tree_token_in(tree, node->pivot, "&& || ?? &&= ||= ?\?="))
            return node->child;
        return NULL;
    case NODE_MEMBER: // it walks along a list or a generator
        if (tree_token_in(tree, node->last, "next shift pop") ||
            tree_token_is(tree, node->pivot, "?."))
            return node->parent;
        return NULL;
    default:
        return NULL;
    }
}

static bool is_exit(const ExitFinder *finder, const Node *node) {
    const Node *test = test_of(finder->tree, node);
    if (!test || (!node->function && !finder->awaits_at_top))
        return false;
    if (node->kind == NODE_MEMBER || (node->kind == NODE_FOR_OF && node->flags & IS_ASYNC))
        return true;
    return (node->kind == NODE_FOR_OF || !is_steady(finder, test)) &&
           !is_idle(finder->tree, node, test);
}

int exits_find_line(const char *code) {
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    if (!tree->parsed)
        return 1;
    g_autoptr(GHashTable) changing = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ExitFinder finder = {tree, changing, false};
    for (const Node *node = tree->nodes; node; node = node->following) {
        note_change(&finder, node);
        finder.awaits_at_top |=
            !node->function &&
            (node->kind == NODE_AWAIT || (node->kind == NODE_FOR_OF && node->flags & IS_ASYNC));
    }
    for (const Node *node = tree->nodes; node; node = node->following)
        if (is_exit(&finder, node))
            return tree_token(tree, node->first)->line;
    return 0;
}
