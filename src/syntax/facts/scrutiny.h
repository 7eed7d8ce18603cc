// Whether a program examines a value that comes from certain calls or members, or only passes it
// on.
#pragma once

#include "model/program.h"

typedef enum {
    SCRUTINY_TESTS, // comparing it, searching it, or looking something up by it
    SCRUTINY_PARTS, // those, and taking it apart
} Scrutiny;

// The first line that may examine what the space-separated `sources` give; 0 when there is none.
// The source `catch` stands for any caught error.
int scrutiny_find_line(const Program *program, const char *sources, Scrutiny scrutiny);
