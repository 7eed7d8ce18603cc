// Edits that swap one built-in for another, or for a wrong one that is written out in its place.
// That is wrapped in `Object(…)`, since a bare `(` would continue a line that has no semicolon.
#include "syntax/twins/shapes.h"

static const struct {
    const char *method;
    TwinEdit edit;
    const char *callee;
} COMBINATORS[] = {
    {"race", EDIT_RACE_TO_ANY, "Promise.any"},
    {"any", EDIT_ANY_TO_RACE, "Promise.race"},
    {"all", EDIT_ALL_TO_ALL_SETTLED, "Promise.allSettled"},
    {"allSettled", EDIT_ALL_SETTLED_TO_ALL, "Promise.all"},
    {"all", EDIT_ALL_KEEPS_GOING,
     "Object((list) => Promise.all([...list].map((each) => Promise.resolve(each).catch((e) => "
     "e))))"},
    {"all", EDIT_ALL_KEEPS_GOING,
     "Object((list) => Promise.allSettled(list).then((all) => "
     "all.filter((each) => 'value' in each).map((each) => each.value)))"},
    {"all", EDIT_ALL_REJECTS_LAST,
     "Object((list, all = Promise.all(list)) => Promise.allSettled([...list, all]).then(() => "
     "all))"},
    {"all", EDIT_ALL_BY_FINISH,
     "Object((list, got = []) => Promise.all([...list].map((each) => "
     "Promise.resolve(each).then((value) => got.push(value)))).then(() => got))"},
    {"allSettled", EDIT_ALL_BY_FINISH,
     "Object((list, got = []) => Promise.all([...list].map((each) => "
     "Promise.allSettled([each]).then(([one]) => got.push(one)))).then(() => got))"},
};

static bool is_in_executor(const Editor *editor, const Node *node) {
    return shape_is_new_promise(editor, shape_receiver(node->function));
}

// Once the combinator has settled, the timers that promises were waiting on are cleared.
static void cancel_losers(Editor *editor, const Node *call) {
    editor_begin(editor, EDIT_CANCEL_LOSERS);
    editor_wrap(editor, call,
                "Object((all, stop = () => globalThis.rivals?.splice(0).forEach((id) => "
                "clearTimeout(id))) => (all.then(stop, stop), all))(",
                ")");
    for (const Node *at = editor->tree->nodes; at; at = at->following)
        if (shape_calls(editor, at, "setTimeout") && is_in_executor(editor, at))
            editor_wrap(editor, at, "Array.prototype.push.call(globalThis.rivals ||= [], ", ")");
}

static void edit_combinator(Editor *editor, const Node *call) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMBINATORS); i++) {
        if (!shape_calls_static(editor, call, COMBINATORS[i].method))
            continue;
        editor_begin(editor, COMBINATORS[i].edit);
        editor_replace(editor, call->first, call->child->last, COMBINATORS[i].callee);
    }
    if (shape_calls_static(editor, call, "race any all"))
        cancel_losers(editor, call);
}

static void edit_timer(Editor *editor, const Node *call) {
    const Node *function = call->function, *user = call->parent;
    if (is_in_executor(editor, call) || !node_child(call, 1))
        return;
    editor_begin(editor, EDIT_TIMER_AT_ONCE);
    editor_replace(editor, call->first, call->first,
                   "Object((run, ms, ...given) => run(...given))");

    bool is_statement = user->kind == NODE_EXPRESSION;
    bool is_result = user == function || user->kind == NODE_RETURN;
    bool is_chained =
        function && (!shape_receiver(function) || shape_is_handler(editor, function, LINK_METHODS));
    const char *keyword = NULL;
    if (user->kind == NODE_AWAIT || (is_result && is_chained))
        keyword = "";
    else if (is_statement && is_chained && shape_is_last(user))
        keyword = "return ";
    if (!keyword)
        return;
    editor_begin(editor, EDIT_AWAIT_TIMER);
    editor_replace(editor, call->first, call->first,
                   editor_format(editor,
                                 "%sObject((run, ms, ...given) => new Promise((done) => "
                                 "setTimeout(() => done(run(...given)), ms)))",
                                 keyword));
}

// The script becomes an async function, which lets the microtasks run after each call of its own.
static void drain_after_calls(Editor *editor, const Node *program) {
    bool has_begun = false;
    for (const Node *at = program->child; at && at->sibling; at = at->sibling) {
        const Node *call = at->kind == NODE_EXPRESSION ? at->child : NULL;
        const Node *callee =
            shape_is(call, NODE_CALL) ? shape_definition(editor, call->child) : NULL;
        if (!shape_is(callee, NODE_FUNCTION) || callee->flags & IS_ASYNC)
            continue;
        if (!has_begun)
            editor_begin(editor, EDIT_DRAIN_AFTER_CALLS);
        has_begun = true;
        editor_after(editor, at->last, "; for (let turn = 0; turn < 20; turn++) await 0;");
    }
    if (has_begun && !editor->is_module)
        editor_wrap(editor, program, "(async () => { ", " })();");
}

static void click_for_real(Editor *editor, const Node *call) {
    const Node *statement = call->parent, *lookup = shape_definition(editor, call->child->child);
    if (statement->kind != NODE_EXPRESSION || call->function ||
        !shape_calls_method(editor, lookup, "querySelector getElementById"))
        return;
    const Node *name = node_child(lookup, 1);
    const Lexeme *next = tree_lexeme(editor->tree, statement->last + 1);
    if (!name || tree_token(editor->tree, name->first)->kind != TOKEN_STRING ||
        !(next->follows_break || lexeme_is_end(next)))
        return;
    g_autofree char *selector =
        token_string_value(editor->tree->code, tree_token(editor->tree, name->first));
    bool is_id = shape_calls_method(editor, lookup, "getElementById");
    editor_begin(editor, EDIT_REAL_CLICK);
    editor_replace(editor, statement->first, statement->last,
                   editor_format(editor, "// " CLICK_DIRECTIVE " %s%s", is_id ? "#" : "",
                                 g_strdelimit(selector, "\n", ' ')));
}

void edit_builtins(Editor *editor, const Node *node) {
    if (node->kind == NODE_PROGRAM) {
        drain_after_calls(editor, node);
    } else if (shape_calls(editor, node, "clearTimeout clearImmediate")) {
        editor_begin(editor, EDIT_DROP_CLEAR);
        if (node->parent->kind == NODE_EXPRESSION && node->parent->parent->kind <= NODE_BLOCK)
            editor_wrap(editor, node->parent, "/* ", " */");
        else
            editor_replace(editor, node->first, node->first, "void ");
    } else if (shape_calls(editor, node, "setTimeout")) {
        edit_timer(editor, node);
    } else if (shape_calls_method(editor, node, "click")) {
        click_for_real(editor, node);
    } else if (node->kind == NODE_CALL) {
        edit_combinator(editor, node);
    }
}
