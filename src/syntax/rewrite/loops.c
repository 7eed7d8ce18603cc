// Adds to the test of a loop that lap.h can read. runtime/language/skipping.c has the hooks.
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

// Four arguments of __ld_skip: the value, the sign, what the amount is, and the amount.
static void pass_change(Edits *edits, int at, const Lap *lap, int index) {
    const Change *change = &lap->changes[index];
    bool follows = change->kind == AMOUNT_COUNTER && index > lap->counter;
    const char *source = change->kind != AMOUNT_COUNTER ? "steady"
                         : follows                      ? "next counter"
                                                        : "counter";
    edits_after(edits, at, ",%n,%d,'%s',", change->variable, change->sign, source);
    if (change->kind == AMOUNT_UNKNOWN || !change->amount)
        edits_after(edits, at, change->amount ? "0/0" : "1");
    else
        edits_after(edits, at, "%n", change->amount);
}

static void hook_counting(Edits *edits, int at, const Lap *lap) {
    // The counter comes first. An overwritten variable gets its value from the laps that remain.
    int order[LAP_MOST_CHANGES] = {lap->counter}, count = 1;
    for (int i = 0; i < lap->change_count; i++)
        if (i != lap->counter && lap->changes[i].sign)
            order[count++] = i;
    edits_after(edits, at, "(__ld_lap===true||typeof(__ld_lap=__ld_skip(");
    if (lap->is_steady)
        edits_after(edits, at, "1,1/0,[");
    else
        edits_after(edits, at, lap->bound ? "%d,%n,[" : "%d,0,[", lap->direction, lap->bound);
    for (const Guard *guard = lap->guards; guard < lap->guards + lap->guard_count; guard++)
        edits_after(edits, at, "'%s',%n,", guard->relation, guard->bound);
    edits_after(edits, at, "]");
    for (int i = 0; i < count; i++)
        pass_change(edits, at, lap, order[i]);
    edits_after(edits, at, "))=='boolean'||(");
    for (int i = 0; i < count; i++)
        edits_after(edits, at, "%n=__ld_lap[%d],", lap->changes[order[i]].variable, i + 1);
    edits_after(edits, at, "__ld_skipped(__ld_lap[0])))");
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
        hook_counting(edits, lap.test->last, &lap);
    edits_around(edits, node, "{let __ld_lap;", "}");
}
