// Inserts the tracer's hooks, as rewrite.h lists them.
#include "syntax/rewrite/rewriter.h"

#define ENTER ";const __ld_call=__ld_enter(%d);try{"
#define LEAVE "}catch(e){throw __ld_throw(__ld_call,e)}finally{__ld_leave(__ld_call,%d)}"

static bool is_plain_async(const Node *function) {
    return function && function->flags & IS_ASYNC && !is_async_generator(function);
}

// Passes `value` through a hook that takes the call and the line of `construct` too.
static void hook_value(Rewriter *rewriter, const char *hook, const Node *construct,
                       const Node *value) {
    edits_before(rewriter->edits, value->first, "%s(%s,%d,(", hook,
                 rewriter_call(rewriter, construct->function),
                 rewriter_line(rewriter, construct->first));
    edits_after(rewriter->edits, value->last, "))");
}

static void hook_async_function(Rewriter *rewriter, const Node *function) {
    const Node *body = node_last_child(function);
    int line = rewriter_line(rewriter, function->first);
    int last_line = rewriter_line(rewriter, body->last);
    if (body->kind == NODE_BLOCK) {
        edits_after(rewriter->edits, rewriter_body_start(rewriter, body), ENTER, line);
        edits_before(rewriter->edits, body->last, LEAVE, last_line);
    } else {
        hook_value(rewriter, "__ld_return", body, body);
        edits_before(rewriter->edits, body->first, "{" ENTER "return ", line);
        edits_after(rewriter->edits, body->last, LEAVE "}", last_line);
    }
}

// QuickJS merges a call with the `return` that follows it, and gives both the line of the `return`.
// Anything between the two keeps the last link of a returned chain on its own line.
static void keep_call_line(Rewriter *rewriter, const Node *value, int returning) {
    const Node *call = node_ungrouped(value);
    if (call->kind == NODE_CALL &&
        rewriter_line(rewriter, call->pivot) != rewriter_line(rewriter, returning))
        edits_around(rewriter->edits, value, "[", "][0]");
}

static bool is_relative_path(const Tree *tree, const Node *node) {
    const Token *token = tree_token(tree, node->first);
    return node->first == node->last &&
           (token->kind == TOKEN_STRING || token->kind == TOKEN_TEMPLATE) &&
           tree->code[token->start + 1] == '.';
}

// The engine would run a file too soon, so that call stays in a function that nothing calls.
static void hook_import(Rewriter *rewriter, const Node *call) {
    const Node *specifier = call->child->sibling;
    if (specifier && !specifier->sibling && is_relative_path(rewriter->tree, specifier))
        edits_before(rewriter->edits, call->first, "__ld_sibling(%d,%n,()=>",
                     rewriter_line(rewriter, call->first), specifier);
    else
        edits_before(rewriter->edits, call->first, "__ld_import(");
    edits_after(rewriter->edits, call->last, ")");
}

void rewrite_for_tracing(Rewriter *rewriter, const Node *node) {
    switch (node->kind) {
    case NODE_FUNCTION:
        if (is_plain_async(node) && rewriter_can_wrap(rewriter, node))
            hook_async_function(rewriter, node);
        break;
    case NODE_AWAIT:
        hook_value(rewriter, "__ld_await", node, node->child);
        break;
    case NODE_RETURN:
        if (is_plain_async(node->function) && node->child->kind != NODE_NOTHING)
            hook_value(rewriter, "__ld_return", node, node->child);
        else
            keep_call_line(rewriter, node->child, node->first);
        break;
    case NODE_CALL:
        if (node->child->kind == NODE_IMPORTER)
            hook_import(rewriter, node);
        break;
    case NODE_NEW:
        if (tree_is_name(rewriter->tree, node->child, "Promise"))
            edits_around(rewriter->edits, node->child, "(__ld_promise(", "))");
        break;
    default:
        break;
    }
}
