// Code that an earlier block of the same file defines for the puzzles below it.
#pragma once

#include <glib.h>
#include <stdbool.h>

// What a puzzle may borrow from: the first `count` of a file's blocks of code.
typedef struct {
    GPtrArray *blocks; // of strings; may be NULL
    guint count;
} EarlierCode;

// The statement that declares the name, or NULL unless it is plain which one is meant. Free with
// g_free.
char *helpers_find(EarlierCode earlier, const char *name);

// Adds each name that the code declares at its top level, other than with `var`, to a set that
// frees its keys. Returns whether one of them was there already.
bool helpers_note_declared(GHashTable *names, const char *code);
