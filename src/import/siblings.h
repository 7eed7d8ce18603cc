// Makes one puzzle of a program's file and the files that it imports (syntax/facts/bundle.h).
// Only a program that the user gave as a file comes here: a deck or a document opens no other file.
#pragma once

#include <glib.h>

// The puzzle for `code`, which was read from `path`: the same code if it names no other file.
// `taken`, unless NULL, is a set that receives the absolute path of each other file. Fails if one
// cannot be read, or if they pass the limit on a puzzle's size. Free with g_free.
char *siblings_bundle(const char *code, const char *path, GHashTable *taken, GError **error);

// Removes the files that another of these paths takes in. Of a cycle, the first stays.
void siblings_drop_imported(GPtrArray *paths);
