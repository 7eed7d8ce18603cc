// QuickJS would take many seconds over the billion laps with which a puzzle blocks the thread. So a
// loop that lap.h can read gets a hook after its test. A steady loop that passes the test twice is
// endless. A counting loop asks runtime/v8/skipping.c to jump ahead, and takes the values it gives.
//
//   steady     (TEST) && (__ld_lap ? __ld_spin() : __ld_lap = 1)
//   counting   (TEST) && (__ld_lap === true || typeof (__ld_lap = __ld_skip(...)) == 'boolean' ||
//                         (i = __ld_lap[1], ..., __ld_skipped(__ld_lap[0])))
#include "syntax/rewrite/lap.h"
#include "syntax/rewrite/rewriter.h"

// Ways in which reading something could run the program's own functions.
enum { TRAPS_ON_VARIABLES = 1, TRAPS_ON_OBJECTS = 2 };

static int find_traps(const Tree *tree) {
    bool defines = false, sees_global = false;
    int traps = 0;
    for (int i = 0; i < (int)tree->lexemes->len; i++) {
        bool is_keyword = tree_token(tree, i)->kind == TOKEN_KEYWORD;
        defines |= tree_token_in(tree, i, "defineProperty defineProperties __defineGetter__");
        sees_global |= tree_token_in(tree, i, "globalThis global window self this");
        // The browser gives a worker its scope by a `with` that runs none of the program's code.
        if (is_keyword && tree_token_is(tree, i, "with") &&
            !tree_token_is(tree, MIN(i + 2, tree->program->last), "__ld_scope"))
            traps |= TRAPS_ON_VARIABLES;
        if (tree_token_in(tree, i,
                          is_keyword ? "get" : "Proxy valueOf toString toPrimitive create"))
            traps |= TRAPS_ON_OBJECTS;
    }
    return traps | (defines ? TRAPS_ON_OBJECTS : 0) |
           (defines && sees_global ? TRAPS_ON_VARIABLES : 0);
}

static bool is_safe(Rewriter *rewriter, const Lap *lap) {
    if (rewriter->traps < 0)
        rewriter->traps = find_traps(rewriter->tree);
    return !(rewriter->traps & (TRAPS_ON_VARIABLES | (lap->trusts_objects ? TRAPS_ON_OBJECTS : 0)));
}

static bool is_read(const Tree *tree, int name, const Node *own, int depth);

// Whether anything comes of an expression's value. It follows the value into a variable, and out of
// a named function.
static bool is_used(const Tree *tree, const Node *value, int depth) {
    const Node *user = value->parent;
    if (user->kind == NODE_DECLARATOR && user->child->kind == NODE_BINDING)
        return is_read(tree, user->child->first, NULL, depth + 1);
    if (user->kind != NODE_RETURN)
        return user->kind != NODE_EXPRESSION;
    const Node *function = user->function;
    if (!function || function->flags & (IS_ASYNC | IS_GENERATOR))
        return true;
    const Node *name = function->flags & IS_STATEMENT              ? function->child
                       : function->parent->kind == NODE_DECLARATOR ? function->parent->child
                                                                   : NULL;
    return !name || name->kind != NODE_BINDING || is_read(tree, name->first, NULL, depth + 1);
}

// Whether the value of the variable at lexeme `name`, or of a call of it, can have any effect
// outside the expression `own`. Every other use of the word counts, whatever its scope.
static bool is_read(const Tree *tree, int name, const Node *own, int depth) {
    enum { DEEPEST = 3 };
    int unexplained = 0;
    for (int i = 0; i < (int)tree->lexemes->len; i++) {
        if (depth > DEEPEST || tree_token_in(tree, i, "eval Function export"))
            return true;
        unexplained +=
            tree_tokens_match(tree, i, name) && !(own && i >= own->first && i <= own->last);
    }
    for (const Node *node = tree->nodes; node; node = node->following) {
        if ((node->kind != NODE_NAME && node->kind != NODE_BINDING) ||
            !tree_tokens_match(tree, node->first, name) ||
            (own && node->first >= own->first && node->first <= own->last))
            continue;
        bool is_called = node->parent->kind == NODE_CALL && node->parent->child == node;
        if (node->kind == NODE_NAME && is_used(tree, is_called ? node->parent : node, depth))
            return true;
        unexplained--;
    }
    return unexplained > 0;
}

typedef struct {
    const Node *code;
    int number; // passed when there is no code
} SkipArgument;

static void pass(Edits *edits, int at, const SkipArgument *arguments, int count) {
    for (int i = 0; i < count; i++)
        if (arguments[i].code)
            edits_after(edits, at, "%n,", arguments[i].code);
        else
            edits_after(edits, at, "%d,", arguments[i].number);
}

static void hook_counting(const Tree *tree, Edits *edits, int at, const Lap *lap) {
    // The counter comes first. An overwritten variable gets its value from the laps that remain.
    const Change *changes[LAP_MOST_CHANGES] = {&lap->changes[lap->counter]};
    int count = 1;
    for (int i = 0; i < lap->change_count; i++)
        if (i != lap->counter && lap->changes[i].sign)
            changes[count++] = &lap->changes[i];
    edits_after(edits, at, "(__ld_lap===true||typeof(__ld_lap=__ld_skip(");
    SkipArgument loop[] = {[SKIP_IS_STEADY].number = lap->is_steady,
                           [SKIP_DIRECTION].number = lap->direction,
                           [SKIP_BOUND].code = lap->bound,
                           [SKIP_GUARD_COUNT].number = lap->guard_count};
    pass(edits, at, loop, SKIP_PER_LOOP);
    for (int i = 0; i < lap->guard_count; i++) {
        SkipArgument guard[] = {[SKIP_RELATION].number = lap->guards[i].relation,
                                [SKIP_GUARD_BOUND].code = lap->guards[i].bound};
        pass(edits, at, guard, SKIP_PER_GUARD);
    }
    for (int i = 0; i < count; i++) {
        const Node *amount = changes[i]->kind == AMOUNT_UNKNOWN ? NULL : changes[i]->amount;
        const Node *variable = changes[i]->variable;
        bool matters = i == 0 || is_read(tree, variable->first, variable->parent, 0);
        SkipArgument change[] = {[SKIP_VALUE].code = variable,
                                 [SKIP_SIGN].number = changes[i]->sign,
                                 [SKIP_AMOUNT_KIND].number = changes[i]->kind,
                                 [SKIP_AMOUNT] = {amount, 1},
                                 [SKIP_IS_READ].number = matters};
        pass(edits, at, change, SKIP_PER_CHANGE);
    }
    edits_after(edits, at, "))=='boolean'||(");
    for (int i = 0; i < count; i++)
        edits_after(edits, at, "%n=__ld_lap[%d],", changes[i]->variable, SKIPPED_VALUES + i);
    edits_after(edits, at, "__ld_skipped(__ld_lap[%d])))", SKIPPED_LAPS);
}

void rewrite_loops(Rewriter *rewriter, const Node *node) {
    const Node *loop = rewriter->kind == SOURCE_LIBRARY ? NULL : rewriter_labelled(node);
    Lap lap;
    if (!loop || (loop->kind != NODE_FOR && loop->kind != NODE_WHILE && loop->kind != NODE_DO) ||
        !lap_read(rewriter->tree, loop, &lap) || !is_safe(rewriter, &lap))
        return;
    Edits *edits = rewriter->edits;
    if (lap.test->kind != NODE_NOTHING)
        edits_around(edits, lap.test, "(", ")&&");
    if (lap.is_steady && !lap.guard_count)
        edits_after(edits, lap.test->last, "(__ld_lap?__ld_spin():__ld_lap=1)");
    else
        hook_counting(rewriter->tree, edits, lap.test->last, &lap);
    edits_around(edits, node, "{let __ld_lap;", "}");
}
