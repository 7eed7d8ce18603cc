// Inserts the hooks for errors, and for code that cannot be run.
#include "syntax/parse/site.h"
#include "syntax/rewrite/rewriter.h"

#define REFUSE_USING "__ld_refuse('`using` declarations')"

static void hook_catch(Rewriter *rewriter, const Node *handler) {
    const Node *pattern = handler->child;
    if (pattern->kind == NODE_BINDING)
        edits_after(rewriter->edits, pattern->sibling->first, "__ld_error(%n);", pattern);
    else if (pattern->kind != NODE_NOTHING) // it reads the error before the block starts
        edits_around(rewriter->edits, handler->parent->child, "{try",
                     "catch(e){throw __ld_error(e)}}");
}

// The engine's own error has no place, and does not tell null from undefined.
static void hook_destructuring(Rewriter *rewriter, const Node *pattern) {
    const Node *value = pattern->sibling;
    if (value->kind == NODE_NOTHING)
        return;
    if (pattern->kind == NODE_OBJECT || pattern->kind == NODE_ARRAY)
        edits_around(rewriter->edits, value, "__ld_unpack(", ")");
}

// The engine would call it a syntax error.
static void refuse_using(Rewriter *rewriter, const Node *declaration) {
    for (int word = declaration->first; word < declaration->child->first; word++)
        edits_hide(rewriter->edits, word);
    const Node *loop = declaration->parent;
    if (loop->kind == NODE_FOR_OF && loop->child == declaration) {
        edits_before(rewriter->edits, declaration->first, "const ");
        edits_before(rewriter->edits, declaration->sibling->first, REFUSE_USING "?0:");
    } else {
        edits_before(rewriter->edits, declaration->first, "const{}=" REFUSE_USING ",");
    }
}

// Code that is made while the program runs is not rewritten, so the runtime looks it over.
static void hook_made_code(Rewriter *rewriter, const Node *call) {
    const Node *callee = call->child;
    int name = callee->kind == NODE_GROUP ? callee->last - 1 : callee->last;
    if (!tree_token_in(rewriter->tree, name, "eval Function AsyncFunction AsyncGeneratorFunction"))
        return;
    for (const Node *argument = callee->sibling; argument; argument = argument->sibling)
        if (argument->kind != NODE_SPREAD)
            edits_around(rewriter->edits, argument, "__ld_code(", ")");
}

static void hook_call(Rewriter *rewriter, const Node *call) {
    hook_made_code(rewriter, call);
    bool is_callee = call->parent->kind == NODE_NEW && call->parent->child == call;
    if (rewriter->reads_stacks && !is_callee && site_makes_error(rewriter->tree, call))
        edits_around(rewriter->edits, call, "__ld_error(", ")");
}

// As the object in `[{ ...rest }] = list` is.
static bool is_assigned_to(const Node *node) {
    while (node->parent->kind == NODE_OBJECT || node->parent->kind == NODE_ARRAY ||
           node->parent->kind == NODE_PROPERTY || node->parent->kind == NODE_SPREAD)
        node = node->parent;
    NodeKind user = node->parent->kind;
    return (user == NODE_ASSIGN || user == NODE_FOR_IN || user == NODE_FOR_OF) &&
           node->parent->child == node;
}

// The object whose keys `for...in` or a spread goes through, or NULL.
static const Node *listed_object(const Node *node) {
    if (node->kind == NODE_FOR_IN)
        return node->child->sibling;
    bool spreads = node->kind == NODE_SPREAD && node->parent->kind == NODE_OBJECT &&
                   node->child->kind != NODE_BINDING && !is_assigned_to(node);
    return spreads ? node->child : NULL;
}

void rewrite_faults(Rewriter *rewriter, const Node *node) {
    if (node->kind == NODE_CATCH)
        hook_catch(rewriter, node);
    else if (rewriter->kind == SOURCE_LIBRARY)
        return;
    else if (listed_object(node))
        edits_around(rewriter->edits, listed_object(node), "__ld_keys((", "))");
    else if (node->kind == NODE_DECLARATOR)
        hook_destructuring(rewriter, node->child);
    else if (node->kind == NODE_CALL || node->kind == NODE_NEW)
        hook_call(rewriter, node);
    else if (node->kind == NODE_DECLARATION &&
             tree_token_is(rewriter->tree, node->child->first - 1, "using"))
        refuse_using(rewriter, node);
}
