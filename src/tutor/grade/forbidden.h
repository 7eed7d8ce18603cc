// Finds the built-ins that an exercise rules out.
#pragma once

#include "tutor/grade/grade.h"

// A GRADE_FORBIDDEN for the first of `names` that the code uses, or NULL. `names` may be NULL.
Grade *forbidden_find(const char *code, char *const *names);

// Appends a line for each forbidden member, which makes it throw however it is reached.
void forbidden_append_guards(GString *program, char *const *names);
