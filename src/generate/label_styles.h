// Labels for prints: short to type, and silent about the order in which they print.
#pragma once

#include <glib.h>

typedef enum {
    LABELS_CAPITALS,
    LABELS_LETTERS,
    LABELS_NUMBERS,
    LABELS_WORDS, // of one family, shuffled; no word starts with another
    LABELS_STYLE_COUNT,
} LabelStyle;

enum { LABELS_MAX = 24 };

// Fills `labels` with different static strings.
void label_styles_choose(GRand *rand, LabelStyle style, const char *labels[LABELS_MAX]);
