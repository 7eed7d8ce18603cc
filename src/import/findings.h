// What an import has to say about single puzzles.
#pragma once

#include <glib.h>

typedef enum {
    FINDING_SKIPPED,
    FINDING_DISPUTED,
    FINDING_RACE,        // the published answer is one side of a race
    FINDING_HOST,        // it is right only on the other host
    FINDING_MODULE,      // it is right only for a module
    FINDING_REPAIRED,    // the code was mended
    FINDING_CLASH,       // its id, or its deck's name, is also another's
    FINDING_EDITED,      // the user's edit stays in place of the deck's new version
    FINDING_PASSED_OVER, // nothing is wrong with it, but it is not worth asking
} FindingKind;

typedef struct {
    FindingKind kind;
    char *where;        // "notes.md:12"
    char *message;      // whole sentences
    const char *reason; // static words that can follow a count of its like, as "too long"
    // FINDING_DISPUTED: the published lines, and those of the usual order.
    char **claimed, **actual;
} Finding;

// An empty array of Finding that frees their strings.
GArray *findings_new(void);

// Copies the strings, and gives it its kind's usual reason. The result lasts until the next is
// added.
Finding *findings_add(GArray *findings, FindingKind kind, const char *where, const char *message);

guint findings_count(const GArray *findings, FindingKind kind);

const char *finding_kind_id(FindingKind kind); // "skipped", "disputed", "race"...
