#include "model/question.h"

Question *question_new(Puzzle *puzzle, Outcome *outcome) {
    return g_memdup2(&(Question){.puzzle = puzzle, .outcome = outcome}, sizeof(Question));
}

void question_free(Question *question) {
    if (!question)
        return;
    g_clear_pointer(&question->choices, question->free_choices);
    g_clear_pointer(&question->outcome, outcome_free);
    puzzle_free(question->puzzle);
    g_free(question);
}

char *question_flaw(const Outcome *outcome) {
    if (outcome->problem.kind != PROBLEM_NONE)
        return g_strdup(outcome->problem.message);
    const Order *usual = &outcome->orders[0];
    if (usual->end == END_ENDLESS)
        return g_strconcat("It is endless. ", usual->error, NULL);
    if (outcome->random)
        return g_strdup("Its order depends on Math.random, so it has no right answer.");
    if (!usual->print_count && usual->error)
        return g_strdup_printf("It prints nothing before it fails with %s", usual->error);
    return usual->print_count ? NULL : g_strdup("It prints nothing.");
}
