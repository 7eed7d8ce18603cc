#include "tutor/diagnose/replay.h"

#include "tutor/diagnose/rules.h"

Replayer *replay_new(const Order *order) {
    return machine_new(order);
}

void replay_free(Replayer *replayer) {
    machine_free(replayer);
}

MisconceptionSet replay_relevant(const Replayer *replayer) {
    return wrong_rules_for(replayer->plan);
}

static void run(Replayer *replayer, MisconceptionSet beliefs) {
    wrong_rules_run(replayer, beliefs & replay_relevant(replayer), NULL);
}

const char **replay_again(Replayer *replayer, MisconceptionSet beliefs) {
    run(replayer, beliefs);
    const char **texts = g_new0(const char *, replayer->print_count + 1);
    for (int i = 0; i < replayer->print_count; i++)
        texts[i] = replayer->plan->order->prints[replayer->prints[i]].text;
    return texts;
}

GArray *replay_prints(const Order *order, MisconceptionSet beliefs) {
    g_autoptr(Replayer) replayer = replay_new(order);
    run(replayer, beliefs);
    return g_array_append_vals(g_array_new(false, false, sizeof(int)), replayer->prints,
                               replayer->print_count);
}

const char **replay_answer(const Order *order, MisconceptionSet beliefs) {
    g_autoptr(Replayer) replayer = replay_new(order);
    return replay_again(replayer, beliefs);
}

MisconceptionSet replay_exposed(const Outcome *outcome) {
    if (!outcome->order_count || !outcome->orders[0].trace)
        return 0;
    g_autoptr(Machine) machine = machine_new(&outcome->orders[0]);
    MisconceptionSet rules = wrong_rules_for(machine->plan), exposed = 0;
    for (Misconception each; misconception_take(&rules, &each);) {
        wrong_rules_run(machine, MISCONCEPTION_BIT(each), NULL);
        if (machine_matching_order(machine, outcome) == NONE)
            exposed |= MISCONCEPTION_BIT(each);
    }
    return exposed;
}
