#include "base/word_list.h"

#include <string.h>

bool word_list_has(const char *list, const char *word) {
    return word_list_has_bytes(list, word, strlen(word));
}

bool word_list_has_bytes(const char *list, const char *word, size_t length) {
    if (length == 0 || memchr(word, ' ', length))
        return false;
    const char *end = list + strlen(list);
    for (const char *at = list; (at = memmem(at, end - at, word, length)); at += length)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || at[length] == '\0'))
            return true;
    return false;
}

bool word_list_next(const char **list, ListedWord *word) {
    *word = (ListedWord){*list, strcspn(*list, " ")};
    *list += word->length;
    *list += **list == ' ';
    return word->length > 0;
}
