// Grades a PUZZLE_WRITE.
#pragma once

#include "tutor/grade/grade.h"

Grade *writing_grade(Simulator *simulator, const Puzzle *puzzle, const char *code);
