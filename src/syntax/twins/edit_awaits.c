// Edits to what async functions wait for, and to what a `try` can catch.
#include "syntax/twins/shapes.h"

// Whether the code takes what a call gives for a plain value.
static bool is_used_as_value(Editor *editor, const Node *call) {
    const Node *user = call->parent;
    if (user->kind == NODE_MEMBER)
        return !shape_next_link(editor, call);
    return user->kind == NODE_DECLARATOR || user->kind == NODE_BINARY ||
           user->kind == NODE_TEMPLATE || user->kind == NODE_IF || user->kind == NODE_ASSIGN ||
           user->kind == NODE_UNARY || shape_prints(editor, user);
}

// Whether a variable that holds the promise is handled as one further on.
static bool is_kept_as_promise(Editor *editor, const Node *call) {
    if (call->parent->kind != NODE_DECLARATOR)
        return false;
    const Node *scope = call->function ? call->function : editor->tree->program;
    for (const Node *at = scope; at; at = shape_walk(scope, at))
        if (at->kind == NODE_NAME &&
            tree_tokens_match(editor->tree, at->first, call->parent->first) &&
            !is_used_as_value(editor, at))
            return true;
    return false;
}

static void add_await(Editor *editor, const Node *promise) {
    NodeKind user = promise->parent->kind;
    TwinEdit edit = EDIT_AWAIT_CALL;
    if (shape_guard(promise) && (user == NODE_EXPRESSION || user == NODE_RETURN))
        edit = EDIT_AWAIT_IN_TRY;
    else if (is_used_as_value(editor, promise) && !is_kept_as_promise(editor, promise))
        edit = EDIT_AWAIT_VALUE;
    else if (user != NODE_EXPRESSION)
        return;
    editor_begin(editor, edit);
    if (user == NODE_MEMBER)
        editor_wrap(editor, promise, "(await ", ")");
    else
        editor_before(editor, promise->first, "await ");
}

// The call of an async function gives its result, or throws, as a plain function's would.
static void drop_async(Editor *editor, const Node *call) {
    const Node *function = shape_definition(editor, call->child);
    if (!shape_is(function, NODE_FUNCTION) || !(function->flags & IS_ASYNC))
        return;
    bool is_guarded = shape_guard(call) && call->parent->kind != NODE_AWAIT;
    bool throws = is_guarded && shape_own(function, NODE_THROW);
    if (!throws && (!is_used_as_value(editor, call) || is_kept_as_promise(editor, call)))
        return;
    int keyword =
        function->parent->kind == NODE_PROPERTY ? function->parent->first : function->first;
    while (!tree_token_is(editor->tree, keyword, "async"))
        keyword++;
    editor_begin(editor, throws ? EDIT_THROW_WITHOUT_ASYNC : EDIT_RETURN_WITHOUT_ASYNC);
    editor_drop(editor, keyword);
    for (const Node *at = function; at; at = shape_walk(function, at)) {
        if (at->kind != NODE_AWAIT || at->function != function)
            continue;
        if (shape_calls_static(editor, at->child, "resolve") && node_child(at->child, 1))
            editor_replace(editor, at->first, at->child->child->last, "");
        else
            editor_drop(editor, at->first);
    }
}

// A `catch` block as a function.
static const char *catcher_of(Editor *editor, const Node *guard) {
    const Node *parameter = node_child(guard, 1)->child;
    return editor_format(editor, "(%s) => %s",
                         parameter->kind == NODE_NOTHING ? "" : editor_source(editor, parameter),
                         editor_source(editor, parameter->sibling));
}

static void catch_later(Editor *editor, const Node *call, const Node *guard) {
    const Node *callback = node_child(call, 1);
    if (shape_calls_static(editor, call, "reject") && callback) {
        editor_begin(editor, EDIT_CATCH_AT_ONCE);
        editor_replace(editor, call->first, call->child->last, "throw ");
    }
    if (shape_is_promise(editor, call)) {
        editor_begin(editor, EDIT_CATCH_LATER);
        editor_after(editor, call->last,
                     editor_format(editor, ".catch(%s)", catcher_of(editor, guard)));
    } else if (shape_is(callback, NODE_FUNCTION) && shape_own(callback, NODE_THROW)) {
        editor_begin(editor, EDIT_CATCH_LATER);
        editor_wrap(editor, callback, "async (...given) => { try { await (",
                    editor_format(editor, ")(...given); } catch (thrown) { (%s)(thrown); } }",
                                  catcher_of(editor, guard)));
    }
}

static void foreach_to_for_of(Editor *editor, const Node *call, const Node *callback) {
    const Node *item = shape_parameter(callback, 0), *index = shape_parameter(callback, 1);
    const Node *body = node_last_child(callback), *statement = call->parent;
    if (statement->kind == NODE_AWAIT)
        statement = statement->parent;
    if (statement->kind != NODE_EXPRESSION)
        return;
    const char *list = editor_source(editor, call->child->child);
    const char *name = item ? editor_word(editor, item->first) : "item";
    const char *head = index ? editor_format(editor, "for (const [%s, %s] of %s.entries())",
                                             editor_word(editor, index->first), name, list)
                             : editor_format(editor, "for (const %s of %s)", name, list);
    bool may_await = shape_may_await(editor, call);
    editor_begin(editor, EDIT_FOREACH_TO_FOR_OF);
    editor_replace(editor, statement->first, body->first - 1,
                   may_await ? head : editor_format(editor, "(async () => { %s", head));
    editor_replace(editor, body->last + 1, statement->last,
                   editor_format(editor, "%s%s", body->kind == NODE_BLOCK ? "" : ";",
                                 may_await ? "" : " })();"));
}

static void await_each(Editor *editor, const Node *call) {
    const Node *callback = node_child(call, 1), *function = shape_definition(editor, callback);
    if (!shape_is(function, NODE_FUNCTION) || !(function->flags & IS_ASYNC))
        return;
    if (callback == function)
        foreach_to_for_of(editor, call, callback);
    bool is_awaited = call->parent->kind == NODE_AWAIT;
    if (shape_may_await(editor, call) && (is_awaited || call->parent->kind == NODE_EXPRESSION)) {
        editor_begin(editor, EDIT_FOREACH_TO_ALL);
        editor_wrap(editor, call, is_awaited ? "Promise.all(" : "await Promise.all(", ")");
        editor_replace(editor, call->child->last, call->child->last, "map");
    }
}

void edit_awaits(Editor *editor, const Node *node) {
    if (node->kind == NODE_AWAIT && shape_is_promise(editor, node->child)) {
        editor_begin(editor, EDIT_DROP_AWAIT);
        editor_drop(editor, node->first);
    }
    if (node->kind != NODE_CALL && node->kind != NODE_NEW)
        return;
    if (shape_may_await(editor, node) && shape_is_promise(editor, node))
        add_await(editor, node);
    drop_async(editor, node);
    if (node->parent->kind == NODE_EXPRESSION && shape_guard(node))
        catch_later(editor, node, shape_guard(node));
    if (shape_calls_method(editor, node, "forEach"))
        await_each(editor, node);
}
