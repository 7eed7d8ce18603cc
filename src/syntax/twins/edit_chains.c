// Edits to what the links of a promise chain take, return and throw.
#include "syntax/twins/shapes.h"

// Whether anything may see what the function returns.
static bool is_result_used(const Editor *editor, const Node *function) {
    const Node *call = shape_receiver(function);
    if (!call)
        return true;
    return shape_calls_method(editor, call, LINK_METHODS " map") &&
           call->parent->kind != NODE_EXPRESSION;
}

static bool has_value(const Editor *editor, const Node *expression) {
    return !shape_prints(editor, expression) && expression->kind != NODE_ASSIGN &&
           expression->kind != NODE_AWAIT &&
           !shape_calls(editor, expression, TIMER_FUNCTIONS " queueMicrotask clearTimeout") &&
           !shape_calls_method(editor, expression, "nextTick forEach push");
}

static void add_return(Editor *editor, const Node *statement) {
    const Node *function = statement->function;
    if (!function || statement->parent->parent != function || !is_result_used(editor, function))
        return;
    bool is_promise = shape_is_promise(editor, statement->child);
    bool is_handler = shape_is_handler(editor, function, "then catch map");
    if (shape_is_last(statement) &&
        (is_promise || (is_handler && has_value(editor, statement->child)))) {
        editor_begin(editor, is_promise ? EDIT_RETURN_PROMISE : EDIT_RETURN_VALUE);
        editor_before(editor, statement->first, "return ");
    } else if (is_promise && is_handler && !shape_own(function, NODE_RETURN)) {
        editor_begin(editor, EDIT_RETURN_PROMISE);
        editor_before(editor, statement->first, "const inner = ");
        editor_append(editor, function, "return inner");
    }
}

static bool is_new_error(Editor *editor, const Node *node) {
    return (node->kind == NODE_NEW || node->kind == NODE_CALL) &&
           g_str_has_suffix(editor_word(editor, node->child->last), "Error");
}

// `value` is what a `return` or a short arrow gives.
static void change_result(Editor *editor, const Node *value) {
    const Node *function = value->function, *statement = value->parent;
    bool is_short = statement == function;
    bool is_handler = shape_is_handler(editor, function, LINK_METHODS);
    if (is_new_error(editor, value) && (is_handler || function->flags & IS_ASYNC)) {
        editor_begin(editor, EDIT_RETURN_TO_THROW);
        if (is_short)
            editor_wrap(editor, value, "{ throw ", "; }");
        else
            editor_replace(editor, statement->first, statement->first, "throw");
    } else if (is_handler && is_result_used(editor, function) && shape_is_promise(editor, value) &&
               (is_short || shape_is_last(statement))) {
        editor_begin(editor, EDIT_DROP_RETURN);
        if (is_short)
            editor_wrap(editor, value, "{ ", "; }");
        else
            editor_drop(editor, statement->first);
    }
}

static void return_argument(Editor *editor, const Node *handler) {
    const Node *parameter = shape_parameter(handler, 0), *body = node_last_child(handler);
    bool returns = body->kind == NODE_BLOCK
                       ? shape_own(handler, NODE_RETURN) || shape_own(handler, NODE_THROW)
                       : !shape_prints(editor, body);
    if (!parameter || returns || !is_result_used(editor, handler))
        return;
    editor_begin(editor, EDIT_RETURN_ARGUMENT);
    editor_append(editor, handler,
                  editor_format(editor, "return %s", editor_word(editor, parameter->first)));
}

// Makes a handler end with `keyword value`, in place of what it returns.
static void end_handler(Editor *editor, const Node *handler, const char *keyword,
                        const char *value) {
    if (handler->kind != NODE_FUNCTION) {
        editor_wrap(editor, handler, "(error) => { ",
                    editor_format(editor, "(error); %s %s; }", keyword, value ? value : "error"));
        return;
    }
    const Node *last = node_last_child(node_last_child(handler));
    const Node *parameter = shape_parameter(handler, 0);
    if (shape_is(last, NODE_RETURN) && last->child->kind != NODE_NOTHING) {
        editor_replace(editor, last->first, last->first, keyword);
        if (value)
            editor_after(editor, last->child->last, editor_format(editor, ", %s", value));
        return;
    }
    if (!value)
        value = parameter ? editor_word(editor, parameter->first) : "new Error()";
    editor_append(editor, handler, editor_format(editor, "%s %s", keyword, value));
}

static void end_chain_at_catch(Editor *editor, const Node *call, const Node *handler) {
    if (!is_result_used(editor, handler) ||
        (handler->kind == NODE_FUNCTION && shape_own(handler, NODE_THROW)))
        return;
    editor_begin(editor, EDIT_CATCH_RETHROWS);
    end_handler(editor, handler, "throw", NULL);
    // A new rejection would reach a later `catch`, or end Node before its timers.
    if (shape_next_link(editor, call)) {
        editor_begin(editor, EDIT_CATCH_STOPS);
        end_handler(editor, handler, "return", "new Promise(() => {})");
    }
}

static void finally_to_then(Editor *editor, const Node *call, const Node *handler) {
    int name = call->child->last;
    editor_begin(editor, EDIT_FINALLY_TO_THEN);
    editor_replace(editor, name, name, "then");
    if (handler->kind == NODE_FUNCTION && !shape_parameter(handler, 0))
        return;
    editor_begin(editor, EDIT_FINALLY_HALF_THEN);
    editor_replace(editor, name, name, "then");
    editor_wrap(editor, handler, "(value) => ((", ")(value), value)");
    editor_begin(editor, EDIT_FINALLY_HALF_THEN);
    editor_replace(editor, name, name, "then");
    editor_wrap(editor, handler, "() => (", ")()");
}

static bool is_no_function(Editor *editor, const Node *argument) {
    if (argument->kind == NODE_LITERAL)
        return !tree_token_is(editor->tree, argument->first, "null");
    if (argument->kind == NODE_CALL)
        return !shape_calls_method(editor, argument, "bind");
    return argument->kind == NODE_TEMPLATE || argument->kind == NODE_ARRAY ||
           shape_is_promise(editor, argument);
}

static void swap_value_and_function(Editor *editor, const Node *call, const Node *argument) {
    if (is_no_function(editor, argument)) {
        editor_begin(editor, EDIT_VALUE_TO_FUNCTION);
        editor_before(editor, argument->first, "() => ");
    } else if (argument->kind == NODE_FUNCTION && shape_calls_method(editor, call, "then") &&
               node_last_child(argument)->kind == NODE_LITERAL) {
        editor_begin(editor, EDIT_FUNCTION_TO_VALUE);
        editor_replace(editor, argument->first, argument->last,
                       editor_word(editor, argument->last));
    }
}

// `p.then(f);` to `p = p.then(f);`
static void reassign_promise(Editor *editor, const Node *call) {
    const Node *name = call->child->child, *last = call;
    for (const Node *next; (next = shape_next_link(editor, last));)
        last = next;
    if (name->kind != NODE_NAME || last->parent->kind != NODE_EXPRESSION)
        return;
    const Node *value = shape_definition(editor, name), *handler = node_child(call, 1);
    if (!value || value->parent->kind != NODE_DECLARATOR || handler->kind != NODE_FUNCTION)
        return;
    const Node *body = node_last_child(handler);
    if (body->kind == NODE_BLOCK
            ? !shape_own(handler, NODE_RETURN) && !shape_own(handler, NODE_THROW)
            : shape_prints(editor, body))
        return;
    editor_begin(editor, EDIT_REASSIGN_PROMISE);
    editor_before(editor, name->first,
                  editor_format(editor, "%s = ", editor_word(editor, name->first)));
    int keyword = value->parent->parent->first;
    if (tree_token_is(editor->tree, keyword, "const"))
        editor_replace(editor, keyword, keyword, "let");
}

// `const p = Promise.resolve(x).then(f)` to `const p = Promise.resolve((f)(x))`
static void then_at_once(Editor *editor, const Node *call, const Node *handler) {
    const Node *source = shape_definition(editor, call->child->child);
    if (!shape_calls_static(editor, source, "resolve") ||
        (call->parent->kind != NODE_DECLARATOR && !shape_prints(editor, call->parent)))
        return;
    const Node *value = node_child(source, 1);
    editor_begin(editor, EDIT_THEN_AT_ONCE);
    editor_replace(editor, call->first, call->pivot, "Promise.resolve((");
    editor_after(editor, handler->last,
                 editor_format(editor, ")(%s)", value ? editor_source(editor, value) : ""));
}

static void edit_then(Editor *editor, const Node *call, const Node *handler) {
    if (handler->kind == NODE_FUNCTION) {
        return_argument(editor, handler);
        then_at_once(editor, call, handler);
    }
    if (handler->sibling && handler->kind == NODE_FUNCTION) {
        editor_begin(editor, EDIT_SPLIT_THEN);
        editor_replace(editor, handler->last + 1, handler->sibling->first - 1, ").catch(");
    }
    reassign_promise(editor, call);
}

static void edit_call(Editor *editor, const Node *call) {
    const Node *handler = node_child(call, 1);
    if (!handler)
        return;
    if (shape_calls_method(editor, call, LINK_METHODS " nextTick") ||
        shape_calls(editor, call, TIMER_FUNCTIONS " queueMicrotask"))
        swap_value_and_function(editor, call, handler);
    if (shape_calls_method(editor, call, "then"))
        edit_then(editor, call, handler);
    else if (shape_calls_method(editor, call, "catch"))
        end_chain_at_catch(editor, call, handler);
    else if (shape_calls_method(editor, call, "finally"))
        finally_to_then(editor, call, handler);
}

void edit_chains(Editor *editor, const Node *node) {
    if (node->kind == NODE_EXPRESSION) {
        add_return(editor, node);
    } else if (node->kind == NODE_CALL) {
        edit_call(editor, node);
    } else if (node->kind == NODE_RETURN && node->function) {
        change_result(editor, node->child);
    } else if (node->kind == NODE_FUNCTION && node_last_child(node)->kind != NODE_BLOCK) {
        change_result(editor, node_last_child(node));
    } else if (node->kind == NODE_THROW && shape_is_handler(editor, node->function, LINK_METHODS)) {
        editor_begin(editor, EDIT_THROW_TO_RETURN);
        editor_replace(editor, node->first, node->first, "return");
    }
}
