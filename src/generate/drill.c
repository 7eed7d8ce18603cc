#include "generate/drill.h"

Drill *drill_new(Puzzle *puzzle, Outcome *outcome) {
    Drill *drill = g_new(Drill, 1);
    *drill = (Drill){puzzle, outcome};
    return drill;
}

void drill_free(Drill *drill) {
    if (!drill)
        return;
    g_clear_pointer(&drill->puzzle, puzzle_free);
    g_clear_pointer(&drill->outcome, outcome_free);
    g_free(drill);
}
