#include "tutor/verdict.h"

static const char *const *prints_of(const Verdict *verdict) {
    return (const char *const *)verdict->reading->prints;
}

// Looks past the listed orders for one that agrees for longer, and gets the nearest one's trace.
static void follow_answer(Verdict *verdict, Simulator *simulator, const Program *program,
                          const char *answer) {
    g_autoptr(Outcome) followed =
        simulator_run(simulator, program, (SimOptions){.traces = 1, .follow = prints_of(verdict)});
    if (followed->order_count == 0 ||
        (verdict->outcome->files_exist && followed->orders->needs & NEED_MISSING_FILE))
        return;
    g_autoptr(Reading) reading = answer_read(answer, program->code, followed);
    bool is_right = reading->kind == VERDICT_RIGHT;
    if (!is_right &&
        (reading->kind == VERDICT_UNCLEAR || reading->agreed < verdict->reading->agreed))
        return;
    verdict->order = &followed->orders[reading->order];
    verdict->followed = g_steal_pointer(&followed);
    reading->order = verdict->reading->order;
    reading_free(verdict->reading);
    verdict->reading = g_steal_pointer(&reading);
}

// Orders that Math.random decides are only samples. An answer is surely wrong only where it parts
// from them before they part from each other.
static bool chance_could_allow(const Verdict *verdict) {
    const Outcome *outcome = verdict->outcome;
    const Order *order = verdict->order;
    int wrong = verdict->reading->wrong_print;
    if (!outcome->random || verdict->reading->gave_up)
        return false;
    for (int i = 0; i < outcome->order_count; i++) {
        const Order *other = &outcome->orders[i];
        if (!order_same_prints(order, other) && order_common_start(order, other) <= wrong)
            return true;
    }
    return outcome->order_count == 1;
}

static void leave_open(Reading *reading) {
    reading->kind = VERDICT_UNCLEAR;
    reading->doubt =
        g_strdup("The order depends on `Math.random`. None of the sampled runs printed "
                 "this, but another run might.");
    reading->first_wrong = 0;
    reading->wrong_print = NONE;
}

Verdict *verdict_new(Simulator *simulator, const Program *program, const Outcome *outcome,
                     const char *answer) {
    Verdict *verdict = g_new0(Verdict, 1);
    verdict->code = program->code;
    verdict->outcome = outcome;
    verdict->reading = answer_read(answer, program->code, outcome);
    verdict->order = &outcome->orders[verdict->reading->order];
    if (verdict->reading->kind == VERDICT_WRONG && !verdict->reading->gave_up &&
        (!outcome->complete || !verdict->order->trace))
        follow_answer(verdict, simulator, program, answer);
    if (verdict->reading->kind == VERDICT_WRONG && chance_could_allow(verdict))
        leave_open(verdict->reading);

    verdict->kind = verdict->reading->kind;
    verdict->unusual =
        verdict->kind == VERDICT_RIGHT && !order_same_prints(verdict->order, outcome->orders);
    bool right_by_race = verdict->kind == VERDICT_RIGHT && outcome_races(outcome) &&
                         outcome_is_ordinary(outcome, verdict->order);
    if (right_by_race || (verdict->kind == VERDICT_WRONG && !verdict->reading->gave_up))
        verdict->diagnosis = diagnose(outcome, prints_of(verdict));
    return verdict;
}

void verdict_free(Verdict *verdict) {
    if (!verdict)
        return;
    reading_free(verdict->reading);
    outcome_free(verdict->followed);
    g_free(verdict);
}

Explanation *verdict_explain(const Verdict *verdict) {
    if (verdict->kind != VERDICT_WRONG)
        return NULL;
    // Running again can fail, and then only the usual order has a trace.
    const Order *order = verdict->order->trace ? verdict->order : verdict->outcome->orders;
    return explain_mistake(&(Mistake){verdict->code, verdict->outcome, order,
                                      verdict->reading->gave_up ? NULL : prints_of(verdict),
                                      verdict->diagnosis});
}
