// A change to one line of a program, typed at a prompt.
#pragma once

// "3: text" replaces line 3, and "3:" empties it. Bare text replaces the one line that it is most
// like. The line keeps its indent. Returns the new code and sets `line`, or returns NULL where no
// line is clearly meant. Free with g_free.
char *line_edit_apply(const char *code, const char *typed, int *line);
