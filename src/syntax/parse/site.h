// What the code says at the place where the engine threw, in the terms of V8's messages.
#pragma once

#include "syntax/parse/tree.h"

typedef enum {
    SITE_CALLEE,      // of a call: "api.load", "f(...).then"
    SITE_CONSTRUCTOR, // of a `new`
    SITE_ARGUMENT,    // the first of either, if its value is plain to see: "undefined", "5"
    SITE_ITERABLE,    // what a loop, a spread or an array pattern goes over
    SITE_MAKER,       // instead, when that is a call: its callee
    SITE_PROPERTY,    // the name or literal key that is accessed
    SITE_TARGET,      // the name of the property that is assigned or deleted
    SITE_CLASS,       // the name of the class around it
    SITE_KEY,         // the first key of the object pattern that is being filled
    SITE_OPTION,      // instead, when that key has a default
    SITE_SOURCE,      // what it is being filled from
    SITE_PARTS,
} SitePart;

typedef struct {
    char *parts[SITE_PARTS]; // NULL for those that the place does not have
    bool makes_error;        // the program builds an error of its own here
} Site;

// `offset` is in the tree's code, which must have parsed.
Site site_at(const Tree *tree, int offset);
void site_clear(Site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

// Whether a call or a `new` looks like `new TypeError()` or `super()`.
bool site_makes_error(const Tree *tree, const Node *call);
