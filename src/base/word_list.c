#include "base/word_list.h"

#include <glib.h>
#include <string.h>

bool word_list_has(const char *list, const char *word) {
    return word_list_has_bytes(list, word, strlen(word));
}

// Most lists are short, and memmem would spend longer on setting out than on searching them.
bool word_list_has_bytes(const char *list, const char *word, size_t length) {
    char separator = *list == '|' ? '|' : ' ';
    if (length == 0 || !*word)
        return false;
    for (const char *at = list; (at = strchr(at, *word)); at++) {
        if (at > list && at[-1] != separator)
            continue;
        size_t same = 0;
        while (same < length && at[same] == word[same] && at[same] && at[same] != separator)
            same++;
        if (same == length && (at[length] == separator || !at[length]))
            return true;
    }
    return false;
}

bool word_list_next(const char **list, ListedWord *word) {
    bool is_phrase = **list == '|';
    *list += is_phrase;
    *word = (ListedWord){*list, strcspn(*list, is_phrase ? "|" : " ")};
    *list += word->length;
    *list += **list == ' ';
    return word->length > 0;
}

size_t word_list_starts(const char *list, const char *text) {
    for (ListedWord word; word_list_next(&list, &word);)
        if (*text == *word.text && strncmp(text, word.text, word.length) == 0)
            return word.length;
    return 0;
}

size_t word_list_starts_any_case(const char *list, const char *text) {
    for (ListedWord word; word_list_next(&list, &word);)
        if (g_ascii_strncasecmp(text, word.text, word.length) == 0)
            return word.length;
    return 0;
}

const char *word_list_find(const char *list, const char *text, size_t length) {
    for (ListedWord word; word_list_next(&list, &word);) {
        const char *found = memmem(text, length, word.text, word.length);
        if (found)
            return found + word.length;
    }
    return NULL;
}

bool word_list_occurs(const char *list, const char *text) {
    return word_list_find(list, text, strlen(text)) != NULL;
}
