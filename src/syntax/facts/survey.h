// What a program needs from its host, read off its syntax.
#pragma once

#include "model/program.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    bool parsed;              // when false, the rest holds what was found before the fault
    bool is_module;           // it has `import`, `export`, `import.meta` or a top-level `await`
    GHashTable *free_names;   // set of names that it uses and declares nowhere
    GHashTable *tested_names; // set of names that it gives to `typeof`
    bool has_imports;         // static or dynamic
    bool uses_this;
} Survey;

Survey *survey_new(const char *code);
// Of a page's scripts too. It is quicker than a survey.
unsigned survey_features(const char *code, Form form);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)
