// Undoes what copying from a web page or a word processor does to code.
#pragma once

#include <stdbool.h>

// A set of these is a bit mask.
typedef enum {
    REPAIR_SPACES = 1 << 0,
    REPAIR_LINE_NUMBERS = 1 << 1,
    REPAIR_QUOTES = 1 << 2,
    REPAIR_ENTITIES = 1 << 3,
    REPAIR_MARKERS = 1 << 4,
    REPAIR_ESCAPED_LINES = 1 << 5,
} Repair;

// Tries each repair in turn until the code parses, and returns it with the repairs made. Returns
// NULL when it parses as given, or never. Free with g_free.
char *repair_code(const char *code, unsigned *repairs);

// Whether the code parses, as given or once repaired.
bool repair_can_parse(const char *code);

// The length of `number` and its separator at the start of the line, or 0 when it is not there.
int repair_line_number_length(const char *line, int number);

// A sentence that says what was undone. Free with g_free.
char *repair_describe(unsigned repairs);
