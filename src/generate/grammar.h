// The grammar of generated programs, read from the files in src/generate/patterns.
//
//     # a comment
//     :: NAME WORD...        each word is a production of the rule NAME
//     == NAME ATTRIBUTE...   one production, whose text is the lines that follow
//
// In a text, @NAME is any production of that rule and @label is a new label. @NAME1, @NAME2... is
// a word that stays the same within the production and is used nowhere else in the program.
//
// A production of a rule named after a topic is a pattern: the skeleton of a whole puzzle. Lines
// of `--` cut it into a head, which stays on top, and parts, between which other statements go.
//
//     level=2, level=1-3   the levels that use it; the first form means 2 and above
//     weight=3             how often it is chosen, against 1
//     topic=chains         use it only for a learner who has met this topic
// and for patterns
//     host=node            the host that it needs
//     aims=one-queue,...   the misconceptions that it is sure to catch
//     without=timers       keep this topic's productions out
//     racy                 it has several orders
//     shuffle              its parts may come in any order
#pragma once

#include "model/program.h"
#include "tutor/diagnose/misconception.h"

#include <glib.h>

typedef struct {
    const char *text;
    int min_level, max_level;
    int weight;
    TopicSet topics, without;
    Host host;
    MisconceptionSet aims;
    bool racy, shuffle;
} Production;

// The rule's productions, as an array of Production that lasts as long as the program.
// The rule must exist.
const GArray *grammar_rule(const char *name);
