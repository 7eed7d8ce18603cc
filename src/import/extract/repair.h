// Undoes what copying from a web page or a word processor does to code.
#pragma once

#include <stdbool.h>

// Tries each repair in turn until the code parses, and returns it with a bit for each repair made.
// Returns NULL when it parses as given, or never. Free with g_free.
char *repair_code(const char *code, unsigned *repairs);

// Whether the code parses, as given or once repaired.
bool repair_can_parse(const char *code);

// The length of `number` and its separator at the start of the line, or 0 when it is not there.
int repair_line_number_length(const char *line, int number);

// A sentence that says what was undone. Free with g_free.
char *repair_describe(unsigned repairs);
