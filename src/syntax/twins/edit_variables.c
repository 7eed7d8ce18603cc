// Edits to which variable, which value and which `this` a callback sees.
#include "syntax/twins/shapes.h"

static bool is_loop(const Node *node) {
    return node->kind >= NODE_FOR && node->kind <= NODE_DO;
}

static const Node *loop_around(const Node *node) {
    for (node = node->parent; node && node->kind != NODE_FUNCTION; node = node->parent)
        if (is_loop(node))
            return node;
    return NULL;
}

// Whether code that may run after the turn has ended uses the variable.
static bool is_used_later(const Editor *editor, const Node *loop, const Node *binding) {
    for (const Node *at = loop; at; at = shape_walk(loop, at))
        if (at->kind == NODE_NAME && at->function != loop->function &&
            tree_tokens_match(editor->tree, at->first, binding->first))
            return true;
    return false;
}

static void swap_keyword(Editor *editor, const Node *declaration) {
    const Node *loop = loop_around(declaration);
    if (!loop || !is_used_later(editor, loop, declaration->child->child))
        return;
    bool is_var = tree_token_is(editor->tree, declaration->first, "var");
    editor_begin(editor, is_var ? EDIT_VAR_TO_LET : EDIT_LET_TO_VAR);
    editor_replace(editor, declaration->first, declaration->first, is_var ? "let" : "var");
}

static bool changes(Editor *editor, const Node *node) {
    return shape_is(node, NODE_NAME) &&
           g_hash_table_contains(editor->assigned, editor_word(editor, node->first));
}

static bool assigns(const Editor *editor, const Node *function, const Node *name) {
    for (const Node *at = function; at; at = shape_walk(function, at))
        if ((at->kind == NODE_ASSIGN || at->kind == NODE_UPDATE) &&
            tree_tokens_match(editor->tree, at->child->first, name->first))
            return true;
    return false;
}

// A loop's own variable has the edits of its keyword.
static bool is_of_loop(const Editor *editor, const Node *function, const Node *name) {
    for (const Node *at = function; at; at = at->parent)
        if (is_loop(at) && at->child->kind == NODE_DECLARATION &&
            shape_mentions(editor, at->child, NODE_BINDING, name->first))
            return true;
    return false;
}

static void capture_value(Editor *editor, const Node *function) {
    const Node *call = shape_receiver(function);
    if (!shape_calls(editor, call, TIMER_FUNCTIONS " setInterval queueMicrotask") &&
        !shape_calls_method(editor, call, LINK_METHODS " nextTick"))
        return;
    for (const Node *at = function; at; at = shape_walk(function, at)) {
        if (!changes(editor, at) || assigns(editor, function, at) ||
            is_of_loop(editor, function, at) ||
            shape_mentions(editor, function, NODE_BINDING, at->first))
            continue;
        const char *name = editor_word(editor, at->first);
        editor_begin(editor, EDIT_CAPTURE_VALUE);
        editor_wrap(editor, function, editor_format(editor, "((%s) => ", name),
                    editor_format(editor, ")(%s)", name));
        return;
    }
}

static void read_argument_late(Editor *editor, const Node *call) {
    const Node *argument = node_child(call, 3);
    if (!shape_calls(editor, call, "setTimeout") || !changes(editor, argument))
        return;
    editor_begin(editor, EDIT_READ_ARGUMENT_LATE);
    editor_wrap(editor, node_child(call, 1), "() => (",
                editor_format(editor, ")(%s)", editor_word(editor, argument->first)));
}

// `x += await y`, and `x = x + await y`.
static void read_after_await(Editor *editor, const Node *await) {
    const Node *assignment = await->parent;
    while (assignment->kind == NODE_GROUP || assignment->kind == NODE_BINARY)
        assignment = assignment->parent;
    if (assignment->kind != NODE_ASSIGN ||
        (tree_token_is(editor->tree, assignment->pivot, "=") &&
         !tree_tokens_match(editor->tree, assignment->first, assignment->pivot + 1)))
        return;
    const Node *whole = assignment->parent;
    if (whole->kind != NODE_EXPRESSION && whole->kind != NODE_FUNCTION)
        return;
    editor_begin(editor, EDIT_READ_AFTER_AWAIT);
    editor_wrap(editor, whole->kind == NODE_FUNCTION ? assignment : whole,
                editor_format(editor, "{ const awaited = %s; ", editor_source(editor, await)),
                " }");
    editor_replace(editor, await->first, await->last, "awaited");
}

static bool is_method_using_this(const Node *function) {
    return shape_is(function, NODE_FUNCTION) && !(function->flags & IS_ARROW) &&
           shape_contains(function, NODE_THIS);
}

static void bind_method(Editor *editor, const Node *member) {
    bool is_detached = shape_receiver(member) || member->parent->kind == NODE_DECLARATOR;
    if (!is_detached || !is_method_using_this(shape_definition(editor, member)))
        return;
    editor_begin(editor, EDIT_BIND_THIS);
    editor_after(editor, member->last,
                 editor_format(editor, ".bind(%s)", editor_source(editor, member->child)));
}

static void change_this(Editor *editor, const Node *function) {
    bool is_passed = shape_receiver(function) || function->parent->kind == NODE_RETURN;
    if (is_passed && function->function && is_method_using_this(function)) {
        editor_begin(editor, EDIT_BIND_THIS);
        editor_after(editor, function->last, ".bind(this)");
    }
    if (!(function->flags & IS_ARROW) || !shape_own(function, NODE_THIS))
        return;
    const Node *parameters = function->child, *body = node_last_child(function);
    bool is_bare = !tree_token_is(editor->tree, parameters->first, "(");
    editor_begin(editor, EDIT_ARROW_TO_FUNCTION);
    editor_wrap(editor, parameters, is_bare ? "function (" : "function ", is_bare ? ")" : "");
    editor_drop(editor, body->first - 1);
    if (body->kind != NODE_BLOCK)
        editor_wrap(editor, body, "{ return ", "; }");
}

void edit_variables(Editor *editor, const Node *node) {
    switch (node->kind) {
    case NODE_DECLARATION:
        swap_keyword(editor, node);
        break;
    case NODE_FUNCTION:
        capture_value(editor, node);
        change_this(editor, node);
        break;
    case NODE_CALL:
        read_argument_late(editor, node);
        break;
    case NODE_AWAIT:
        read_after_await(editor, node);
        break;
    case NODE_MEMBER:
        bind_method(editor, node);
        break;
    default:
        break;
    }
}
