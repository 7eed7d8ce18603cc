// The grammar of generated programs, read from the files in src/generate/patterns.
//
//     # a comment
//     :: NAME WORD...        each word is a production of the rule NAME
//     == NAME ATTRIBUTE...   one production, whose text is the lines that follow
//
// In a text, @NAME is any production of that rule and @label is a new label. @action, @thing,
// @quality, @trouble and @noun are words of the puzzle's lexicon. @NAME1, @NAME2... is a word that
// stays the same within the production and is used nowhere else in the program.
//
// A production of a rule named after a topic is a pattern: the skeleton of a whole puzzle. Lines
// of `--` cut it into a head, which stays on top, and parts, between which other statements go.
// The part after `-- 4` is there only from level 4 up.
//
//     level=2, level=1-3   the levels that use it; the first form means 2 and above
//     weight=3             how often it is chosen, against 1
//     topic=chains         use it only for a learner who has met this topic
//     values=numbers       use it only where the values passed along are numbers, or `words`;
//                          a pattern decides this, and otherwise chance does
//     repeats=2            it prints this many more lines than its text shows
//     helper               its first line is a name, which is what @NAME stands for throughout
//                          the program; the rest declares that name, once, at the top
//     with=sleep           use it only in a program that has this helper already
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

typedef enum { PASSES_EITHER, PASSES_NUMBERS, PASSES_WORDS } Passes;

typedef struct {
    const char *text;
    const char *with; // or NULL
    Passes passes;
    int repeats;
    int min_level, max_level;
    int weight;
    TopicSet topics, without;
    Host host;
    MisconceptionSet aims;
    bool racy, shuffle, helper;
} Production;

// The rule's productions, as an array of Production that lasts as long as the program.
// The rule must exist.
const GArray *grammar_rule(const char *name);
