// The one format for a fixed list of words: a string in which single spaces part them. Unlike an
// array of pointers it costs nothing at start-up, and JavaScript can pass one.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *text; // not terminated
    size_t length;
} ListedWord;

bool word_list_has(const char *list, const char *word);
bool word_list_has_bytes(const char *list, const char *word, size_t length);

// Reads the first word, and moves `list` past it. False at the end.
//     for (ListedWord word; word_list_next(&list, &word);)
bool word_list_next(const char **list, ListedWord *word);
