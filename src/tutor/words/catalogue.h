// The sentences of catalogue.def and rules.def, and how their blanks are filled.
#pragma once

#include "tutor/diagnose/misconception.h"

#include <glib.h>

// A rule of the event loop is known by the message that states it: a SAY_RULE_ or a
// SAY_CORRECTION_.
typedef enum {
    SAY_NONE, // its text is NULL
#define MESSAGE(id, text) SAY_##id,
#include "tutor/words/catalogue.def"
#include "tutor/words/rules.def"
#undef MESSAGE
#define MISCONCEPTION(name, ...) SAY_CORRECTION_##name,
#include "tutor/diagnose/misconception.def"
#undef MISCONCEPTION
    MESSAGE_COUNT,
} Message;

typedef struct {
    const char *who, *other, *api, *name, *text, *more;
    int line, n, count;
    double ms, asked;
} Blanks;

const char *catalogue_text(Message message);
Message catalogue_correction(Misconception misconception);

// Appends the message to `out`. Every blank that it names must be given.
void catalogue_fill(GString *out, Message message, const Blanks *blanks);
