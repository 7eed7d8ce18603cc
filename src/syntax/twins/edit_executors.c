// Edits to how the function given to `new Promise` settles its promise.
#include "syntax/twins/shapes.h"

static bool is_parameter_call(const Editor *editor, const Node *node, const Node *parameter) {
    return parameter && shape_is(node, NODE_CALL) && node->child->kind == NODE_NAME &&
           tree_tokens_match(editor->tree, node->first, parameter->first);
}

static bool settles(const Editor *editor, const Node *node, const Node *executor) {
    return is_parameter_call(editor, node, shape_parameter(executor, 0)) ||
           is_parameter_call(editor, node, shape_parameter(executor, 1));
}

static void resolve_at_end(Editor *editor, const Node *executor) {
    const Node *resolve = shape_parameter(executor, 0), *reject = shape_parameter(executor, 1);
    const Node *body = node_last_child(executor), *last = node_last_child(body);
    if ((resolve && shape_mentions(editor, body, NODE_NAME, resolve->first)) ||
        (reject && shape_mentions(editor, body, NODE_NAME, reject->first)) ||
        shape_is(last, NODE_THROW))
        return;
    const char *name = resolve ? editor_word(editor, resolve->first) : "resolve";
    const Node *result = shape_is(last, NODE_RETURN) ? last->child : body;
    editor_begin(editor, EDIT_EXECUTOR_RESOLVES);
    if (result->kind == NODE_BLOCK || result->kind == NODE_NOTHING || shape_prints(editor, result))
        editor_append(editor, executor, editor_format(editor, "%s()", name));
    else
        editor_wrap(editor, result, editor_format(editor, "%s(", name), ")");
    for (const Node *part = executor->child; part && !resolve; part = part->sibling)
        if (part->kind == NODE_PARAMETERS)
            editor_after(editor, part->first, name);
}

// Leaves out every call of resolve() or reject() but the last, or all of them before a `throw`.
static void drop_first_settles(Editor *editor, const Node *executor) {
    const Node *last = NULL;
    for (const Node *at = executor; at; at = shape_walk(executor, at))
        if (settles(editor, at, executor) || at->kind == NODE_THROW)
            last = at;
    bool has_begun = false;
    for (const Node *at = executor; last && at != last; at = shape_walk(executor, at)) {
        if (!settles(editor, at, executor) || at->parent->kind != NODE_EXPRESSION ||
            at->parent->parent->parent != at->function)
            continue;
        if (!has_begun)
            editor_begin(editor, EDIT_DROP_FIRST_SETTLE);
        has_begun = true;
        editor_replace(editor, at->parent->first, at->parent->last,
                       editor_format(editor, "/* %s */", editor_source(editor, at->parent)));
    }
}

// A `throw` that the promise cannot see: in a callback, or in an async executor.
static void throw_to_reject(Editor *editor, const Node *executor) {
    const Node *reject = shape_parameter(executor, 1);
    for (const Node *at = executor; at; at = shape_walk(executor, at)) {
        if (at->kind != NODE_THROW || (at->function == executor && !(executor->flags & IS_ASYNC)))
            continue;
        const char *name = reject ? editor_word(editor, reject->first) : "reject";
        editor_begin(editor, EDIT_THROW_TO_REJECT);
        editor_replace(
            editor, at->first, at->child->last,
            editor_format(editor, "return %s(%s)", name, editor_source(editor, at->child)));
        for (const Node *part = executor->child; part && !reject; part = part->sibling) {
            const Node *resolve = shape_parameter(executor, 0);
            if (part->kind == NODE_PARAMETERS)
                editor_replace(editor, part->first, part->last,
                               editor_format(editor, "(%s, reject)",
                                             resolve ? editor_word(editor, resolve->first) : "_"));
        }
    }
}

void edit_executors(Editor *editor, const Node *node) {
    if (node->kind != NODE_FUNCTION || !shape_is_new_promise(editor, shape_receiver(node)))
        return;
    resolve_at_end(editor, node);
    drop_first_settles(editor, node);
    throw_to_reject(editor, node);
}
