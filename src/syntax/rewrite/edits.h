// Insertions around a tree's tokens. Each is marked by comments, so that it can be taken out again.
#pragma once

#include "syntax/parse/tree.h"

typedef struct Edits Edits;

Edits *edits_new(const Tree *tree);
// Frees the edits and returns the edited code. Free with g_free.
char *edits_apply(Edits *edits);

// A later insertion at a token goes further from it, so edit inner constructs first. In `format`,
// %d takes an int, %s a string, and %n a node, whose tokens are copied.
void edits_before(Edits *edits, int lexeme, const char *format, ...);
void edits_after(Edits *edits, int lexeme, const char *format, ...);
void edits_around(Edits *edits, const Node *node, const char *before, const char *after);
// Comments a token out. It must be the first edit there.
void edits_hide(Edits *edits, int lexeme);
// Whether the latest edits_after was at this lexeme.
bool edits_just_followed(const Edits *edits, int lexeme);

// Edited code, or a part of it, as it was. Free with g_free.
char *edits_strip(const char *code);
// Where the byte at `offset` of edited code is, once stripped.
int edits_stripped_offset(const char *code, int offset);
