// What the edits are written with: changes to the text of a tree's lexemes.
#pragma once

#include "syntax/facts/variables.h"
#include "syntax/twins/twin.h"

typedef struct {
    int start, end; // bytes of the whole code
    char *text;     // a GRefString, on one line
} Splice;

typedef struct {
    const Tree *tree;
    int offset; // of the tree's code in the whole
    bool is_module;
    bool can_fail;           // the code has a `throw`, or a way to reject a promise
    GHashTable *definitions; // name -> the first function or value that is declared under it
    Variables *variables;
    GPtrArray *twins; // with only their edit and splices
    GStringChunk *texts;
} Splicer;

Splicer splicer_open(const Tree *tree, int offset, bool is_module, GPtrArray *twins);
void splicer_close(Splicer *splicer);

GArray *splices_new(void);

// Starts a twin. The first change after this gives it its line.
void splicer_begin(Splicer *splicer, TwinEdit edit);
// Line ends among the replaced lexemes stay, after the new text.
void splicer_replace(Splicer *splicer, int first, int last, const char *text);
void splicer_before(Splicer *splicer, int lexeme, const char *text);
void splicer_after(Splicer *splicer, int lexeme, const char *text);
void splicer_wrap(Splicer *splicer, const Node *node, const char *before, const char *after);
// Takes out a keyword and the space after it.
void splicer_drop(Splicer *splicer, int lexeme);
// Makes a statement the last that a function runs.
void splicer_append(Splicer *splicer, const Node *function, const char *statement);

// These texts last as long as the splicer. Source comes on one line.
const char *splicer_format(Splicer *splicer, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *splicer_source(Splicer *splicer, const Node *node);
const char *splicer_word(Splicer *splicer, int lexeme);

// Each makes the twins that have their site at this node.
void edit_variables(Splicer *splicer, const Node *node);
void edit_chains(Splicer *splicer, const Node *node);
void edit_executors(Splicer *splicer, const Node *node);
void edit_awaits(Splicer *splicer, const Node *node);
void edit_builtins(Splicer *splicer, const Node *node);
