#include "model/exercise.h"

Exercise *exercise_copy(const Exercise *exercise) {
    if (!exercise)
        return NULL;
    Exercise *copy = g_new(Exercise, 1);
    *copy = (Exercise){.function = g_strdup(exercise->function),
                       .solution = g_strdup(exercise->solution),
                       .hints = g_strdupv(exercise->hints),
                       .follow_ups = g_strdupv(exercise->follow_ups),
                       .forbidden = g_strdupv(exercise->forbidden),
                       .scenarios = g_new(Scenario, exercise->scenario_count),
                       .scenario_count = exercise->scenario_count};
    for (int i = 0; i < exercise->scenario_count; i++) {
        const Scenario *each = &exercise->scenarios[i];
        copy->scenarios[i] =
            (Scenario){g_strdup(each->words), g_strdup(each->code), g_strdup(each->trap)};
    }
    return copy;
}

void exercise_free(Exercise *exercise) {
    if (!exercise)
        return;
    g_free(exercise->function);
    g_free(exercise->solution);
    g_strfreev(exercise->hints);
    g_strfreev(exercise->follow_ups);
    g_strfreev(exercise->forbidden);
    for (int i = 0; i < exercise->scenario_count; i++) {
        g_free(exercise->scenarios[i].words);
        g_free(exercise->scenarios[i].code);
        g_free(exercise->scenarios[i].trap);
    }
    g_free(exercise->scenarios);
    g_free(exercise);
}
