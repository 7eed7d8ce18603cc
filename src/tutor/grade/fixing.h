// Grades the edit of a "fix" exercise.
#pragma once

#include "tutor/grade/grade.h"

Grade *fixing_grade(Simulator *simulator, const Puzzle *puzzle, const char *code);
