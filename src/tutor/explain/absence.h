// Finds out why a label that is in the code never prints.
#pragma once

#include "model/outcome.h"

typedef struct {
    int line;         // of the label; 0 when the code has no such string
    int job;          // whose callback holds it and was never called, or NONE
    int event;        // failing that, a call of resolve() on its line that came too late, or NONE
    const char *exit; // failing that, "return" or "throw" if one stands before it; or NULL
    int exit_line;
} Absence;

#define ABSENCE_UNKNOWN ((Absence){.job = NONE, .event = NONE})

bool absence_is_explained(const Absence *absence);

Absence absence_of(const char *code, Form form, const Trace *trace, const char *label);
