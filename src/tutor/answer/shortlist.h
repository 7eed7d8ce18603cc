// Which of the labels that cannot be looked up by their first letters are worth trying at each
// place of an answer. With few of them that is all; with many, trying all would be quadratic.
#pragma once

#include "tutor/answer/labels.h"

// From a place to a GPtrArray of labels, which it borrows; or NULL when they are few.
GHashTable *shortlist_new(const GPtrArray *labels, const Letters *answer);
