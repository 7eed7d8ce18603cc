// Hands a solution to the grader of its kind of exercise.
#include "tutor/grade/grade.h"
#include "tutor/grade/writing.h"

Grade *grade_solution(Simulator *simulator, const Puzzle *puzzle, const char *code) {
    if (puzzle->kind == PUZZLE_WRITE)
        return writing_grade(simulator, puzzle, code);
    return grade_new(GRADE_BROKEN, "A %s question cannot be graded.", puzzle_kind_id(puzzle->kind));
}
