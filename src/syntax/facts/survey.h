// What a program has in it, read once from its tokens and its outline.
#pragma once

#include "base/word_list.h"
#include "model/program.h"

#include <glib.h>

// What Node gives to CommonJS code only.
#define COMMONJS_NAMES "require module exports __filename __dirname"

typedef struct {
    unsigned features;   // Feature bits
    GHashTable *words;   // see survey_mentions
    GStringChunk *texts; // holds them
    bool computes_names; // it has `x[key]` or the like, so it may reach any member
    char *bare_code;     // with its comments blanked
    GPtrArray *clicks;   // the selector of each CLICK_DIRECTIVE

    // The rest is empty for a page.
    bool parsed; // when false, the rest holds what was found before the fault
    bool is_typescript;
    bool is_module;           // it has `import`, `export`, `import.meta` or a top-level `await`
    GHashTable *free_names;   // set of names that it uses and declares nowhere
    GHashTable *tested_names; // set of names that it gives to `typeof`
    bool has_imports;         // static or dynamic
    bool hides_ids;           // see timer_ids.h
    bool uses_this;
    bool uses_commonjs;
} Survey;

Survey *survey_new(const char *code);
Survey *survey_new_page(const char *code);
void survey_free(Survey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Survey, survey_free)

// Whether any word of the list is a name in the program, or stands in a string or in markup, which
// can hold an event's name, a key or more code. Comments and keywords do not count.
bool survey_mentions(const Survey *survey, const char *words);
bool survey_has_word(const Survey *survey, ListedWord word);
