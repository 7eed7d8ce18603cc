#include "import/claims/folded_text.h"

Skeleton *skeleton_new(const char *text) {
    Skeleton *skeleton = g_new(Skeleton, 1);
    *skeleton = (Skeleton){letters_new(text, ""), g_string_new(NULL),
                           g_array_new(FALSE, FALSE, sizeof(int))};
    for (int i = 0; i <= skeleton->source->count; i++) {
        g_array_append_val(skeleton->indexes, i);
        if (i < skeleton->source->count)
            g_string_append_unichar(skeleton->letters, skeleton->source->items[i].folded);
        while (skeleton->indexes->len < skeleton->letters->len)
            g_array_append_val(skeleton->indexes, (int){-1});
    }
    return skeleton;
}

void skeleton_free(Skeleton *skeleton) {
    letters_free(skeleton->source);
    g_string_free(skeleton->letters, TRUE);
    g_array_unref(skeleton->indexes);
    g_free(skeleton);
}

char *skeleton_letters(const char *text) {
    g_autoptr(Letters) letters = letters_new(text, "");
    return letters_key(letters, 0, letters->count);
}

static const Letter *letter_at(const Skeleton *skeleton, size_t offset) {
    int index = g_array_index(skeleton->indexes, int, offset);
    return index < 0 ? NULL : &skeleton->source->items[index];
}

// Chinese and Japanese have no spaces, so a word may start at any of their letters.
bool skeleton_is_boundary(const Skeleton *skeleton, size_t offset) {
    const Letter *letter = letter_at(skeleton, offset);
    return letter && (offset == 0 || letter->gap != GAP_NONE || g_unichar_iswide(letter->folded) ||
                      g_unichar_iswide(letter[-1].folded));
}

size_t skeleton_start_in_text(const Skeleton *skeleton, size_t offset) {
    return letter_at(skeleton, offset)->start;
}

size_t skeleton_end_in_text(const Skeleton *skeleton, size_t offset) {
    return letter_at(skeleton, offset)[-1].end;
}

gssize skeleton_find(const Skeleton *skeleton, const char *letters, size_t from, size_t to) {
    const char *all = skeleton->letters->str;
    size_t length = strlen(letters), end = MIN(to + length, skeleton->letters->len);
    for (const char *at = all + from;
         length && at < all + end && (at = memmem(at, all + end - at, letters, length)); at++)
        if (skeleton_is_boundary(skeleton, at - all) &&
            skeleton_is_boundary(skeleton, at - all + length))
            return at - all;
    return -1;
}
