// Hands a solution to the grader of its kind of exercise.
#include "tutor/grade/fixing.h"
#include "tutor/grade/grade.h"
#include "tutor/grade/writing.h"

enum { MOST_SOLUTION_BYTES = LIMIT_SOURCE_BYTES / 2 };

Grade *grade_solution(Simulator *simulator, const Puzzle *puzzle, const char *code) {
    if (strlen(code) > MOST_SOLUTION_BYTES)
        return grade_new(GRADE_UNSUPPORTED,
                         "It cannot be checked. A solution may have 32 KiB at most.");
    if (puzzle->kind == PUZZLE_FIX)
        return fixing_grade(simulator, puzzle, code);
    if (puzzle->kind == PUZZLE_WRITE)
        return writing_grade(simulator, puzzle, code);
    return grade_new(GRADE_BROKEN, "A %s question cannot be graded.", puzzle_kind_id(puzzle->kind));
}
