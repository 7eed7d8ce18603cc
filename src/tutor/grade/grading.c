// Hands a solution to the grader of its kind of exercise.
#include "tutor/grade/grade.h"

Grade *grade_solution(G_GNUC_UNUSED Simulator *simulator, const Puzzle *puzzle,
                      G_GNUC_UNUSED const char *code) {
    return grade_new(GRADE_BROKEN, "A %s question cannot be graded.", puzzle_kind_id(puzzle->kind));
}
