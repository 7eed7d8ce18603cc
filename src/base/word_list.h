// The one format for a fixed list of words: a string in which single spaces part them. Unlike an
// array of pointers it costs nothing at start-up, and JavaScript can pass one. A list of phrases,
// which hold spaces, has a bar before each instead: "|copy code|copy". So only word_list_has
// finds a word that itself starts with a bar, and not in first place.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define QUESTION_MARKS "? ？ ؟"

typedef struct {
    const char *text; // not terminated
    size_t length;
} ListedWord;

bool word_list_has(const char *list, const char *word);
bool word_list_has_bytes(const char *list, const char *word, size_t length);

// Reads the first word, and moves `list` past it. False at the end.
//     for (ListedWord word; word_list_next(&list, &word);)
bool word_list_next(const char **list, ListedWord *word);

// The length of the first listed word that the text starts with, or 0.
size_t word_list_starts(const char *list, const char *text);
size_t word_list_starts_any_case(const char *list, const char *text);

// Where the first listed word that is anywhere in those bytes ends, or NULL.
const char *word_list_find(const char *list, const char *text, size_t length);
bool word_list_occurs(const char *list, const char *text);
