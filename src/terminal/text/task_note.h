// The comment below an exercise's code that keeps its task in sight in the editor. It comes last so
// that the code keeps its line numbers. Free returned strings with g_free.
#pragma once

#include "study/attempt.h"

// The sitting's code, and then the task and the last failure.
char *task_note_add(const Attempt *attempt);

// The text without its note, ending with a line feed. Where code follows the note, taking it out
// moves lines, so there it stays unless `anywhere`.
char *task_note_remove(const char *text, bool anywhere);

const char *task_note_extension(const Puzzle *puzzle); // of a file for its code: ".js"
