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

static void hook_counting(Edits *edits, int at, const Lap *lap) {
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
        SkipArgument change[] = {[SKIP_VALUE].code = changes[i]->variable,
                                 [SKIP_SIGN].number = changes[i]->sign,
                                 [SKIP_AMOUNT_KIND].number = changes[i]->kind,
                                 [SKIP_AMOUNT] = {amount, 1}};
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
        hook_counting(edits, lap.test->last, &lap);
    edits_around(edits, node, "{let __ld_lap;", "}");
}
