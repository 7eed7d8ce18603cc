#include "study/sitting.h"

Sitting *sitting_open(Study *study, const Question *question, int *hints, GError **error) {
    Try last = bank_open_try(study->bank, question->key);
    bank_check(study->bank, error);
    *hints = last.hints;
    Sitting sitting = {last.code ? last.code : g_strdup(question->puzzle->code),
                       .misses = last.misses, .seconds = last.seconds};
    return g_memdup2(&sitting, sizeof sitting);
}

void sitting_free(Sitting *sitting) {
    if (!sitting)
        return;
    g_free(sitting->code);
    grade_free(sitting->grade);
    g_free(sitting);
}

bool sitting_set_code(Sitting *sitting, const char *code) {
    // Editors differ on how a file ends.
    g_autofree char *before = g_strchomp(g_strdup(sitting->code));
    g_autofree char *after = g_strchomp(g_strdup(code));
    if (g_str_equal(before, after))
        return false;
    g_free(sitting->code);
    sitting->code = g_steal_pointer(&after);
    g_clear_pointer(&sitting->grade, grade_free);
    sitting->is_unsaved = true;
    return true;
}

void sitting_check(Sitting *sitting, Study *study, const Puzzle *puzzle, const char *code) {
    bool changed = sitting_set_code(sitting, code);
    if (sitting->grade)
        return;
    const Grade *grade = sitting->grade = grade_solution(study->simulator, puzzle, sitting->code);
    sitting->misses += changed && grade->verdict == VERDICT_WRONG && grade->fault != GRADE_SYNTAX;
    sitting->is_unsaved |= grade->verdict == VERDICT_RIGHT;
}

bool sitting_save(Sitting *sitting, Study *study, const Question *question, int hints,
                  GError **error) {
    Try latest = {sitting->code, hints, sitting->misses, sitting->seconds};
    const char *fault = sitting->grade ? grade_fault_id(sitting->grade->fault) : NULL;
    sitting->is_unsaved = !bank_record_try(study->bank, question->key, &latest, fault,
                                           study->now() / G_USEC_PER_SEC, error);
    return !sitting->is_unsaved;
}

const Failure *sitting_failing_run(const Sitting *sitting) {
    const Failure *failure = sitting && sitting->grade ? sitting->grade->failure : NULL;
    return failure && failure->order ? failure : NULL;
}
