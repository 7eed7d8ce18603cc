// Edits to what async functions wait for, and to what a `try` can catch.
#include "syntax/twins/shapes.h"

// Whether the code takes what a call gives for a plain value.
static bool is_used_as_value(Splicer *splicer, const Node *call) {
    const Node *user = call->parent;
    if (user->kind == NODE_MEMBER)
        return !shape_next_link(splicer, call);
    return user->kind == NODE_DECLARATOR || user->kind == NODE_BINARY ||
           user->kind == NODE_TEMPLATE || user->kind == NODE_IF || user->kind == NODE_ASSIGN ||
           user->kind == NODE_UNARY || shape_prints(splicer, user);
}

// Whether a variable that holds the promise is handled as one further on.
static bool is_kept_as_promise(Splicer *splicer, const Node *call) {
    if (call->parent->kind != NODE_DECLARATOR)
        return false;
    const Node *scope = call->function ? call->function : splicer->tree->program;
    for (const Node *at = scope; at; at = shape_walk(scope, at))
        if (at->kind == NODE_NAME &&
            tree_tokens_match(splicer->tree, at->first, call->parent->first) &&
            !is_used_as_value(splicer, at))
            return true;
    return false;
}

static void add_await(Splicer *splicer, const Node *promise) {
    NodeKind user = promise->parent->kind;
    TwinEdit edit = EDIT_AWAIT_CALL;
    if (shape_guard(promise) && (user == NODE_EXPRESSION || user == NODE_RETURN))
        edit = EDIT_AWAIT_IN_TRY;
    else if (is_used_as_value(splicer, promise) && !is_kept_as_promise(splicer, promise))
        edit = EDIT_AWAIT_VALUE;
    else if (user != NODE_EXPRESSION)
        return;
    splicer_begin(splicer, edit);
    if (user == NODE_MEMBER)
        splicer_wrap(splicer, promise, "(await ", ")");
    else
        splicer_before(splicer, promise->first, "await ");
}

// The call of an async function gives its result, or throws, as a plain function's would.
static void drop_async(Splicer *splicer, const Node *call) {
    const Node *function = shape_definition(splicer, call->child);
    if (!shape_is(function, NODE_FUNCTION) || !(function->flags & IS_ASYNC))
        return;
    bool is_guarded = shape_guard(call) && call->parent->kind != NODE_AWAIT;
    bool throws = is_guarded && shape_own(function, NODE_THROW);
    if (!throws && (!is_used_as_value(splicer, call) || is_kept_as_promise(splicer, call)))
        return;
    int keyword =
        function->parent->kind == NODE_PROPERTY ? function->parent->first : function->first;
    while (!tree_token_is(splicer->tree, keyword, "async"))
        keyword++;
    splicer_begin(splicer, throws ? EDIT_THROW_WITHOUT_ASYNC : EDIT_RETURN_WITHOUT_ASYNC);
    splicer_drop(splicer, keyword);
    for (const Node *at = function; at; at = shape_walk(function, at)) {
        if (at->kind != NODE_AWAIT || at->function != function)
            continue;
        if (shape_calls_static(splicer, at->child, "resolve") && node_child(at->child, 1))
            splicer_replace(splicer, at->first, at->child->child->last, "");
        else
            splicer_drop(splicer, at->first);
    }
}

// A `catch` block as a function.
static const char *catcher_of(Splicer *splicer, const Node *guard) {
    const Node *parameter = node_child(guard, 1)->child;
    return splicer_format(splicer, "(%s) => %s",
                          parameter->kind == NODE_NOTHING ? "" : splicer_source(splicer, parameter),
                          splicer_source(splicer, parameter->sibling));
}

static void catch_later(Splicer *splicer, const Node *call, const Node *guard) {
    const Node *callback = node_child(call, 1);
    if (shape_calls_static(splicer, call, "reject") && callback) {
        splicer_begin(splicer, EDIT_CATCH_AT_ONCE);
        splicer_replace(splicer, call->first, call->child->last, "throw ");
    }
    if (shape_is_promise(splicer, call)) {
        splicer_begin(splicer, EDIT_CATCH_LATER);
        splicer_after(splicer, call->last,
                      splicer_format(splicer, ".catch(%s)", catcher_of(splicer, guard)));
    } else if (shape_is(callback, NODE_FUNCTION) && shape_own(callback, NODE_THROW)) {
        splicer_begin(splicer, EDIT_CATCH_LATER);
        splicer_wrap(splicer, callback, "async (...given) => { try { await (",
                     splicer_format(splicer, ")(...given); } catch (thrown) { (%s)(thrown); } }",
                                    catcher_of(splicer, guard)));
    }
}

static void foreach_to_for_of(Splicer *splicer, const Node *call, const Node *callback) {
    const Node *item = shape_parameter(callback, 0), *index = shape_parameter(callback, 1);
    const Node *body = node_last_child(callback), *statement = call->parent;
    if (statement->kind == NODE_AWAIT)
        statement = statement->parent;
    if (statement->kind != NODE_EXPRESSION)
        return;
    const char *list = splicer_source(splicer, call->child->child);
    const char *name = item ? splicer_word(splicer, item->first) : "item";
    const char *head = index ? splicer_format(splicer, "for (const [%s, %s] of %s.entries())",
                                              splicer_word(splicer, index->first), name, list)
                             : splicer_format(splicer, "for (const %s of %s)", name, list);
    bool may_await = shape_may_await(splicer, call);
    splicer_begin(splicer, EDIT_FOREACH_TO_FOR_OF);
    splicer_replace(splicer, statement->first, body->first - 1,
                    may_await ? head : splicer_format(splicer, "(async () => { %s", head));
    splicer_replace(splicer, body->last + 1, statement->last,
                    splicer_format(splicer, "%s%s", body->kind == NODE_BLOCK ? "" : ";",
                                   may_await ? "" : " })();"));
}

static void await_each(Splicer *splicer, const Node *call) {
    const Node *callback = node_child(call, 1), *function = shape_definition(splicer, callback);
    if (!shape_is(function, NODE_FUNCTION) || !(function->flags & IS_ASYNC))
        return;
    if (callback == function)
        foreach_to_for_of(splicer, call, callback);
    bool is_awaited = call->parent->kind == NODE_AWAIT;
    if (shape_may_await(splicer, call) && (is_awaited || call->parent->kind == NODE_EXPRESSION)) {
        splicer_begin(splicer, EDIT_FOREACH_TO_ALL);
        splicer_wrap(splicer, call, is_awaited ? "Promise.all(" : "await Promise.all(", ")");
        splicer_replace(splicer, call->child->last, call->child->last, "map");
    }
}

void edit_awaits(Splicer *splicer, const Node *node) {
    if (node->kind == NODE_AWAIT && shape_is_promise(splicer, node->child)) {
        splicer_begin(splicer, EDIT_DROP_AWAIT);
        splicer_drop(splicer, node->first);
    }
    if (node->kind != NODE_CALL && node->kind != NODE_NEW)
        return;
    if (shape_may_await(splicer, node) && shape_is_promise(splicer, node))
        add_await(splicer, node);
    drop_async(splicer, node);
    if (node->parent->kind == NODE_EXPRESSION && shape_guard(node))
        catch_later(splicer, node, shape_guard(node));
    if (shape_calls_method(splicer, node, "forEach"))
        await_each(splicer, node);
}
