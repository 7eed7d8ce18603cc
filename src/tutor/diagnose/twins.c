// An answer is read against each twin that prints something else: first those of common beliefs,
// then the rest. Only if nothing explains it are twins combined, with each other or with a replay.
#include "tutor/diagnose/twins.h"

enum { MOST_PAIRS = 12, MOST_REPLAYED = 2, BUDGET_MILLISECONDS = 100 };
static const double COMMON_PRIOR = 0.15;

#define BELIEF(name) MISCONCEPTION_BIT(MISCONCEPTION_##name)
#define BUT_ANY (~(MisconceptionSet)0)
#define BUT_TICKS (BELIEF(ADOPTION_IS_FREE) | BELIEF(CHAIN_AT_ONCE))
#define BUT_QUEUES (BELIEF(ONE_QUEUE) | BELIEF(TIMERS_BATCHED))
#define BUT_CLASSICS                                                                               \
    (BELIEF(AWAIT_BLOCKS) | BELIEF(AWAIT_THREE_TICKS) | BELIEF(ASYNC_BODY_DEFERRED))

// Whether a belief is about the order of prints, or about what they say. An edit of the second
// kind may shift a tick by the way, and that is no sign of its belief.
typedef enum { MOVES, CHANGES } EditReach;

static const struct {
    Misconception belief;
    EditReach reach;
    MisconceptionSet yields_to; // the replays that it does not outrank
} EDITS[EDIT_COUNT] = {
    [EDIT_VAR_TO_LET] = {MISCONCEPTION_VAR_PER_TURN, MOVES, 0},
    [EDIT_LET_TO_VAR] = {MISCONCEPTION_LET_SHARED, MOVES, 0},
    [EDIT_CAPTURE_VALUE] = {MISCONCEPTION_VALUE_CAPTURED, MOVES, 0},
    [EDIT_READ_ARGUMENT_LATE] = {MISCONCEPTION_ARGUMENT_READ_LATE, CHANGES, 0},
    [EDIT_BYPASS_PARAMETER] = {MISCONCEPTION_ARGUMENT_READ_LATE, CHANGES, BUT_ANY},
    [EDIT_UNDO_LAST_STEP] = {MISCONCEPTION_LOOP_KEEPS_LAST, CHANGES, BUT_ANY},
    [EDIT_READ_AFTER_AWAIT] = {MISCONCEPTION_READ_AFTER_AWAIT, CHANGES, 0},
    [EDIT_BIND_THIS] = {MISCONCEPTION_THIS_KEPT, CHANGES, 0},
    [EDIT_ARROW_TO_FUNCTION] = {MISCONCEPTION_ARROW_OWN_THIS, CHANGES, 0},
    [EDIT_RETURN_PROMISE] = {MISCONCEPTION_INNER_CHAIN_AWAITED, MOVES, BUT_CLASSICS},
    [EDIT_RETURN_VALUE] = {MISCONCEPTION_IMPLICIT_RETURN, CHANGES, 0},
    [EDIT_RETURN_ARGUMENT] = {MISCONCEPTION_VALUE_PASSES_ON, CHANGES, 0},
    [EDIT_DROP_RETURN] = {MISCONCEPTION_RETURNED_PROMISE_IGNORED, MOVES, BUT_TICKS},
    [EDIT_PASS_PROMISE_ON] = {MISCONCEPTION_RETURNED_PROMISE_IGNORED, CHANGES, BUT_ANY},
    [EDIT_RETURN_TO_THROW] = {MISCONCEPTION_RETURNED_ERROR_REJECTS, CHANGES, 0},
    [EDIT_THROW_TO_RETURN] = {MISCONCEPTION_THROW_CONTINUES_CHAIN, CHANGES, 0},
    [EDIT_CATCH_RETHROWS] = {MISCONCEPTION_CATCH_ENDS_CHAIN, CHANGES, 0},
    [EDIT_CATCH_STOPS] = {MISCONCEPTION_CATCH_ENDS_CHAIN, CHANGES, 0},
    [EDIT_CATCH_ALWAYS] = {MISCONCEPTION_CATCH_ALWAYS_RUNS, CHANGES, BUT_ANY},
    [EDIT_THEN_ALWAYS] = {MISCONCEPTION_THROW_CONTINUES_CHAIN, CHANGES, BUT_ANY},
    [EDIT_THEN_ALWAYS_FIRST] = {MISCONCEPTION_THROW_CONTINUES_CHAIN, CHANGES, BUT_ANY},
    [EDIT_FINALLY_TO_THEN] = {MISCONCEPTION_FINALLY_SETS_VALUE, CHANGES, BUT_ANY},
    [EDIT_FINALLY_HALF_THEN] = {MISCONCEPTION_FINALLY_SETS_VALUE, CHANGES, BUT_ANY},
    [EDIT_SPLIT_THEN] = {MISCONCEPTION_SECOND_HANDLER_CATCHES, CHANGES, 0},
    [EDIT_DROP_SECOND_HANDLER] = {MISCONCEPTION_ONLY_CATCH_HANDLES, CHANGES, BUT_ANY},
    [EDIT_VALUE_TO_FUNCTION] = {MISCONCEPTION_NON_FUNCTION_HANDLER, MOVES, 0},
    [EDIT_FUNCTION_TO_VALUE] = {MISCONCEPTION_NON_FUNCTION_HANDLER, CHANGES, 0},
    [EDIT_REASSIGN_PROMISE] = {MISCONCEPTION_THEN_CHANGES_PROMISE, CHANGES, BUT_ANY},
    [EDIT_THEN_AT_ONCE] = {MISCONCEPTION_THEN_SETTLES_AT_ONCE, MOVES, BUT_ANY},
    [EDIT_EXECUTOR_RESOLVES] = {MISCONCEPTION_EXECUTOR_END_RESOLVES, CHANGES, 0},
    [EDIT_DROP_FIRST_SETTLE] = {MISCONCEPTION_LAST_SETTLE_WINS, CHANGES, BUT_ANY},
    [EDIT_EXECUTOR_RESOLVES_EARLY] = {MISCONCEPTION_EXECUTOR_END_RESOLVES, MOVES, BUT_ANY},
    [EDIT_SETTLE_AGAIN] = {MISCONCEPTION_LAST_SETTLE_WINS, CHANGES, BUT_ANY},
    [EDIT_THROW_TO_REJECT] = {MISCONCEPTION_LATE_THROW_REJECTS, CHANGES, 0},
    [EDIT_AWAIT_IN_TRY] = {MISCONCEPTION_TRY_CATCHES_ASYNC, CHANGES, BUT_ANY},
    [EDIT_AWAIT_VALUE] = {MISCONCEPTION_ASYNC_RETURNS_VALUE, CHANGES, BUT_ANY},
    [EDIT_AWAIT_CALL] = {MISCONCEPTION_WAITS_WITHOUT_AWAIT, MOVES, BUT_CLASSICS},
    [EDIT_DROP_AWAIT] = {MISCONCEPTION_AWAIT_IGNORED, MOVES, BUT_CLASSICS},
    [EDIT_RETURN_WITHOUT_ASYNC] = {MISCONCEPTION_ASYNC_RETURNS_VALUE, CHANGES, BUT_ANY},
    [EDIT_THROW_WITHOUT_ASYNC] = {MISCONCEPTION_TRY_CATCHES_ASYNC, CHANGES, 0},
    [EDIT_CATCH_LATER] = {MISCONCEPTION_TRY_CATCHES_ASYNC, CHANGES, BUT_ANY},
    [EDIT_CATCH_AT_ONCE] = {MISCONCEPTION_TRY_CATCHES_ASYNC, CHANGES, 0},
    [EDIT_AWAIT_GIVES_ERROR] = {MISCONCEPTION_AWAIT_NEVER_THROWS, CHANGES, BUT_ANY},
    [EDIT_AWAIT_THROWS_LAST] = {MISCONCEPTION_AWAIT_NEVER_THROWS, CHANGES, BUT_ANY},
    [EDIT_AWAIT_CATCHES_HERE] = {MISCONCEPTION_AWAIT_NEVER_THROWS, CHANGES, BUT_ANY},
    [EDIT_PRINT_VALUE] = {MISCONCEPTION_ASYNC_RETURNS_VALUE, CHANGES, BUT_ANY},
    [EDIT_PRINT_CALL_SETTLED] = {MISCONCEPTION_AWAIT_BLOCKS, CHANGES, BUT_ANY},
    [EDIT_PRINT_LINK_SETTLED] = {MISCONCEPTION_THEN_SETTLES_AT_ONCE, CHANGES, BUT_ANY},
    [EDIT_PRINT_PENDING] = {MISCONCEPTION_SETTLES_LATER, CHANGES, BUT_ANY},
    [EDIT_PAUSE_BEFORE_OPERAND] = {MISCONCEPTION_AWAIT_PAUSES_FIRST, MOVES, BUT_ANY},
    [EDIT_CATCH_BLOCK_RETURNS] = {MISCONCEPTION_CATCH_ENDS_CHAIN, CHANGES, BUT_ANY},
    [EDIT_FOREACH_TO_FOR_OF] = {MISCONCEPTION_FOREACH_AWAITS, MOVES, 0},
    [EDIT_FOREACH_TO_ALL] = {MISCONCEPTION_FOREACH_AWAITS, MOVES, 0},
    [EDIT_DROP_CLEAR] = {MISCONCEPTION_CLEARED_TIMER_RUNS, CHANGES, 0},
    [EDIT_AWAIT_TIMER] = {MISCONCEPTION_TIMER_AWAITED, MOVES, BUT_QUEUES},
    [EDIT_TIMER_AT_ONCE] = {MISCONCEPTION_SOURCE_ORDER, MOVES, BUT_ANY},
    [EDIT_RACE_TO_ANY] = {MISCONCEPTION_RACE_SKIPS_REJECTIONS, CHANGES, BUT_TICKS},
    [EDIT_ANY_TO_RACE] = {MISCONCEPTION_ANY_TAKES_FIRST, CHANGES, BUT_TICKS},
    [EDIT_FIRST_LISTED_WINS] = {MISCONCEPTION_FIRST_LISTED_WINS, CHANGES, BUT_ANY},
    [EDIT_ALL_TO_ALL_SETTLED] = {MISCONCEPTION_ALL_WAITS_FOR_ALL, CHANGES, 0},
    [EDIT_ALL_SETTLED_TO_ALL] = {MISCONCEPTION_ALL_SETTLED_LIKE_ALL, CHANGES, 0},
    [EDIT_ALL_KEEPS_GOING] = {MISCONCEPTION_ALL_WAITS_FOR_ALL, CHANGES, 0},
    [EDIT_ALL_REJECTS_LAST] = {MISCONCEPTION_ALL_WAITS_FOR_ALL, MOVES, 0},
    [EDIT_ALL_BY_FINISH] = {MISCONCEPTION_ALL_BY_FINISH, MOVES, 0},
    [EDIT_CANCEL_LOSERS] = {MISCONCEPTION_LOSERS_CANCELLED, CHANGES, 0},
    [EDIT_DRAIN_AFTER_CALLS] = {MISCONCEPTION_MICROTASKS_AFTER_EACH_CALL, MOVES, BUT_CLASSICS},
    [EDIT_REAL_CLICK] = {MISCONCEPTION_CLICK_LIKE_USER, MOVES, 0},
};

Misconception twins_belief(TwinEdit edit) {
    return EDITS[edit].belief;
}

MisconceptionSet twins_beliefs(void) {
    MisconceptionSet beliefs = 0;
    for (TwinEdit edit = 0; edit < EDIT_COUNT; edit++)
        beliefs |= MISCONCEPTION_BIT(EDITS[edit].belief);
    return beliefs & ~(BELIEF(SOURCE_ORDER) | BELIEF(AWAIT_BLOCKS));
}

static void free_run(void *data) {
    TwinRun *run = data;
    twin_free(run->twin);
    outcome_free(run->outcome);
    g_free(run);
}

static void keep_outcome(int index, Outcome *outcome, void *runs) {
    ((TwinRun *)((GPtrArray *)runs)->pdata[index])->outcome = outcome;
}

// How many prints one order has that the other lacks, wherever they stand.
static int count_unshared(const Order *a, const Order *b) {
    g_autoptr(GHashTable) spare = g_hash_table_new(g_str_hash, g_str_equal);
    int shared = 0;
    for (int i = 0; i < a->print_count; i++) {
        int count = GPOINTER_TO_INT(g_hash_table_lookup(spare, a->prints[i].text));
        g_hash_table_insert(spare, a->prints[i].text, GINT_TO_POINTER(count + 1));
    }
    for (int i = 0; i < b->print_count; i++) {
        int count = GPOINTER_TO_INT(g_hash_table_lookup(spare, b->prints[i].text));
        shared += count > 0;
        g_hash_table_insert(spare, b->prints[i].text, GINT_TO_POINTER(MAX(count - 1, 0)));
    }
    return a->print_count + b->print_count - 2 * shared;
}

// 0 for a twin that is of no use.
static int distance_of(const TwinRun *run, const Outcome *original) {
    if (!run->outcome->order_count || run->outcome->orders->end == END_ENDLESS)
        return 0;
    const Order *own = run->outcome->orders, *usual = original->orders;
    // Whoever expects a plain value does not expect the crash of a `then` that is called on it.
    if (run->twin->edit == EDIT_RETURN_WITHOUT_ASYNC && own->end == END_CRASHED &&
        usual->end != END_CRASHED)
        return 0;
    for (int i = 0; i < original->order_count; i++)
        if (order_same_prints(own, &original->orders[i]))
            return 0;
    int unshared = count_unshared(own, usual), moved = 0;
    if (unshared || EDITS[run->twin->edit].reach == CHANGES)
        return unshared;
    for (int i = 0; i < own->print_count; i++)
        moved += !g_str_equal(own->prints[i].text, usual->prints[i].text);
    return (moved + 1) / 2;
}

// Takes the twins. Those that print nothing new are left out.
static GPtrArray *run_twins(Simulator *simulator, GPtrArray *twins, const Outcome *original) {
    GPtrArray *runs = g_ptr_array_new_with_free_func(free_run);
    g_autofree Program *programs = g_new(Program, twins->len + 1);
    for (guint i = 0; i < twins->len; i++) {
        TwinRun *run = g_new0(TwinRun, 1);
        run->twin = twin_copy(twins->pdata[i]);
        run->belief = twins_belief(run->twin->edit);
        programs[i] = (Program){run->twin->code, original->host, original->form};
        g_ptr_array_add(runs, run);
    }
    g_ptr_array_unref(twins);
    SimOptions options = {.brief = true, .milliseconds = BUDGET_MILLISECONDS};
    simulator_run_all(simulator, programs, (int)runs->len, options, keep_outcome, runs);
    for (guint i = runs->len; i-- > 0;) {
        TwinRun *run = runs->pdata[i];
        run->distance = distance_of(run, original);
        if (!run->distance)
            g_ptr_array_remove_index(runs, i);
    }
    return runs;
}

// Runs the twins that act out a `wanted` belief, and yield to none of the `rivals`.
static GPtrArray *run_singles(Simulator *simulator, const GPtrArray *twins, const Outcome *outcome,
                              MisconceptionSet rivals, MisconceptionSet wanted) {
    GPtrArray *chosen = g_ptr_array_new();
    for (guint i = 0; i < twins->len; i++) {
        TwinEdit edit = ((Twin *)twins->pdata[i])->edit;
        if (!(EDITS[edit].yields_to & rivals) && MISCONCEPTION_BIT(EDITS[edit].belief) & wanted)
            g_ptr_array_add(chosen, twins->pdata[i]);
    }
    return run_twins(simulator, chosen, outcome);
}

static double prior_of(const TwinRun *run) {
    return misconception_info(run->belief)->prior;
}

static int furthest_first(const void *one, const void *other) {
    const TwinRun *a = *(TwinRun *const *)one, *b = *(TwinRun *const *)other;
    if (a->distance != b->distance)
        return b->distance - a->distance;
    return (prior_of(a) < prior_of(b)) - (prior_of(a) > prior_of(b));
}

GPtrArray *twins_that_differ(Simulator *simulator, const Program *program, const Outcome *outcome) {
    if (!outcome->order_count || outcome->random)
        return g_ptr_array_new();
    g_autoptr(GPtrArray) twins = twins_of(program->code, outcome->form);
    GPtrArray *runs = run_singles(simulator, twins, outcome, 0, twins_beliefs());
    g_ptr_array_sort(runs, furthest_first);
    return runs;
}

static int likeliest_first(const void *one, const void *other) {
    const TwinRun *a = *(TwinRun *const *)one, *b = *(TwinRun *const *)other;
    if (prior_of(a) != prior_of(b))
        return prior_of(a) < prior_of(b) ? 1 : -1;
    return a->twin->look != b->twin->look ? (int)a->twin->look - (int)b->twin->look
                                          : a->twin->sites - b->twin->sites;
}

// Whether the answer holds just the order's prints, wherever it puts them.
static bool has_prints_of(const Order *order, char **answer) {
    int count = (int)g_strv_length(answer);
    Print *prints = g_new0(Print, count + 1);
    for (int i = 0; i < count; i++)
        prints[i].text = answer[i];
    int unshared = count_unshared(order, &(Order){.prints = prints, .print_count = count});
    g_free(prints);
    return !unshared;
}

// The answer's prints, if it spells out all of the real ones and is wrong only in their order.
static char **shuffled_prints(const Reading *reading, const Outcome *outcome) {
    // Prints that need no typing have no sure place in an answer.
    bool is_typed =
        g_strv_equal((const char *const *)reading->said, (const char *const *)reading->prints);
    if (reading->is_abridged || !is_typed)
        return NULL;
    for (int i = 0; i < outcome->order_count; i++)
        if (!has_prints_of(&outcome->orders[i], reading->prints))
            return NULL;
    return reading->prints;
}

static void keep_moves(GPtrArray *twins) {
    for (guint i = twins->len; i-- > 0;)
        if (EDITS[((Twin *)twins->pdata[i])->edit].reach != MOVES)
            g_ptr_array_remove_index(twins, i);
}

// Whether some order is just those prints, apart from text that an answer need not match.
static bool may_print(const Outcome *outcome, char **prints) {
    for (int i = 0; i < outcome->order_count; i++) {
        const Order *order = &outcome->orders[i];
        int agreed = diagnosis_agreement(order, (const char *const *)prints);
        if (agreed == order->print_count ? !prints[agreed] : order->prints[agreed].loose_count > 0)
            return true;
    }
    return false;
}

static const TwinRun *first_to_print(const GPtrArray *runs, const char *code, const char *answer,
                                     char **shuffled) {
    for (guint i = 0; i < runs->len; i++) {
        const TwinRun *run = runs->pdata[i];
        if (shuffled && !may_print(run->outcome, shuffled))
            continue;
        g_autoptr(Reading) reading = answer_read(answer, code, run->outcome);
        if (reading->kind == VERDICT_RIGHT)
            return run;
    }
    return NULL;
}

static Twin *conclude(const TwinRun *run, Diagnosis *diagnosis) {
    const Twin *twin = run->twin;
    *diagnosis = (Diagnosis){
        {MISCONCEPTION_BIT(run->belief) | MISCONCEPTION_BIT(twins_belief(twin->second_edit))}, 1};
    return twin->look == LOOK_HIDDEN ? NULL : twin_copy(twin);
}

static GPtrArray *pairs_of(const GPtrArray *runs, const char *code) {
    GPtrArray *pairs = g_ptr_array_new_with_free_func((GDestroyNotify)twin_free);
    for (guint j = 1; j < runs->len; j++) {
        for (guint i = 0; i < j && pairs->len < MOST_PAIRS; i++) {
            const TwinRun *a = runs->pdata[i], *b = runs->pdata[j];
            if (a->belief == b->belief && a->twin->sites + b->twin->sites > 2)
                continue;
            Twin *pair = twin_join(code, a->twin, b->twin);
            if (pair)
                g_ptr_array_add(pairs, pair);
        }
    }
    return pairs;
}

// Whether such an answer is the real order, with the twin's new texts put in, in their own order.
static bool only_changes_values(const Order *usual, const Order *own, char **answer) {
    if (own->print_count != usual->print_count)
        return false;
    int changed = 0, next = 0;
    for (int i = 0; i < usual->print_count; i++) {
        if (g_str_equal(answer[i], usual->prints[i].text))
            continue;
        while (next < own->print_count && !g_str_equal(answer[i], own->prints[next].text))
            next++;
        changed++;
        next++;
    }
    return next <= own->print_count && 2 * changed == count_unshared(own, usual);
}

// The one belief about order under which the twin prints the answer, or none.
static MisconceptionSet replay_twin(Simulator *simulator, const TwinRun *run, char **answer) {
    Program program = {run->twin->code, run->outcome->host, run->outcome->form};
    SimOptions options = {.traces = 1, .milliseconds = BUDGET_MILLISECONDS};
    g_autoptr(Outcome) traced = simulator_run(simulator, &program, options);
    Diagnosis found = diagnose(traced, (const char *const *)answer);
    return found.count && misconception_count(found.fits[0]) == 1 ? found.fits[0] : 0;
}

// Explains an answer that has a twin's texts in another order. The edit may have moved them by the
// way, or the learner also holds a belief about order.
static MisconceptionSet explain_reordered(Simulator *simulator, const GPtrArray *runs,
                                          const char *code, const Order *usual,
                                          const char *answer) {
    int replayed = 0;
    for (guint i = 0; i < runs->len; i++) {
        const TwinRun *run = runs->pdata[i];
        const Order *own = run->outcome->orders;
        if (!count_unshared(own, usual))
            continue;
        g_autoptr(Reading) reading = answer_read(answer, code, run->outcome);
        if (!has_prints_of(own, reading->prints))
            continue;
        if (only_changes_values(usual, own, reading->prints))
            return MISCONCEPTION_BIT(run->belief);
        MisconceptionSet second =
            replayed++ < MOST_REPLAYED ? replay_twin(simulator, run, reading->prints) : 0;
        if (second)
            return MISCONCEPTION_BIT(run->belief) | second;
    }
    return 0;
}

static MisconceptionSet common_beliefs(void) {
    MisconceptionSet common = 0;
    for (Misconception each = 0; each < MISCONCEPTION_COUNT; each++)
        common |= misconception_info(each)->prior >= COMMON_PRIOR ? MISCONCEPTION_BIT(each) : 0;
    return common;
}

Twin *twins_diagnose(Simulator *simulator, const Program *program, const Outcome *outcome,
                     const char *answer, const Reading *reading, Diagnosis *diagnosis) {
    if (outcome->random)
        return NULL;
    MisconceptionSet rivals = 0;
    for (int i = 0; i < diagnosis->count; i++)
        rivals |= misconception_count(diagnosis->fits[i]) == 1 ? diagnosis->fits[i] : 0;
    g_autoptr(GPtrArray) twins = twins_of(program->code, outcome->form);
    char **shuffled = shuffled_prints(reading, outcome);
    if (shuffled)
        keep_moves(twins);
    g_autoptr(GPtrArray) runs = g_ptr_array_new_with_free_func(free_run);
    const MisconceptionSet batches[] = {common_beliefs(), ~common_beliefs()};
    const TwinRun *fit = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(batches) && !fit; i++) {
        GPtrArray *batch = run_singles(simulator, twins, outcome, rivals, batches[i]);
        g_ptr_array_sort(batch, likeliest_first);
        fit = first_to_print(batch, program->code, answer, shuffled);
        g_ptr_array_extend_and_steal(runs, batch);
    }
    if (fit || diagnosis->count)
        return fit ? conclude(fit, diagnosis) : NULL;
    MisconceptionSet beliefs =
        shuffled ? 0 : explain_reordered(simulator, runs, program->code, outcome->orders, answer);
    if (beliefs) {
        *diagnosis = (Diagnosis){{beliefs}, 1};
        return NULL; // no edit alone prints this answer
    }
    g_autoptr(GPtrArray) pairs = run_twins(simulator, pairs_of(runs, program->code), outcome);
    fit = first_to_print(pairs, program->code, answer, shuffled);
    return fit ? conclude(fit, diagnosis) : NULL;
}
