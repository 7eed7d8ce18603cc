// A text's folded letters as one string, for finding printed lines in it however they are set out.
#pragma once

#include "tutor/answer/letters.h"

typedef struct {
    Letters *source;  // its `text` is the one that places refer to
    GString *letters; // in UTF-8
    GArray *indexes; // into the source, for each byte that starts a letter and for the end; else -1
} Skeleton;

Skeleton *skeleton_new(const char *text);
void skeleton_free(Skeleton *skeleton);

// Only the letters. Free with g_free.
char *skeleton_letters(const char *text);

// Whether a word of the text starts or ends at that offset into the letters.
bool skeleton_is_boundary(const Skeleton *skeleton, size_t offset);

// The byte in the text at which that letter starts, and the one after the letter before it.
size_t skeleton_start_in_text(const Skeleton *skeleton, size_t offset);
size_t skeleton_end_in_text(const Skeleton *skeleton, size_t offset);

// The first offset in [from, to] where `letters` stand as whole words, or -1.
gssize skeleton_find(const Skeleton *skeleton, const char *letters, size_t from, size_t to);
