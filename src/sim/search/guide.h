// Guesses, from the usual run, which callback leads to the prints that a search is following. It
// only decides what is tried first, so a bad guess costs time and changes no result.
#pragma once

#include "sim/search/sequences.h"

typedef struct Guide Guide;

// `usual` is the last callback of the run that gave `order`. NULL if that run is too long.
Guide *guide_new(const Subject *subject, const Sequence *usual, const Order *order);
void guide_free(Guide *guide);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guide, guide_free)

// The place in Subject.follow of the first print that the callback, run after `before`, or any that
// follows from it should make. G_MAXINT if it leads to none, and 0 if the usual run has no such
// one.
int guide_place(Guide *guide, const Sequence *before, Callback callback);
