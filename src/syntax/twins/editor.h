// What the edits are written with: changes to the text of a tree's lexemes.
#pragma once

#include "syntax/parse/tree.h"
#include "syntax/twins/twin.h"

typedef struct {
    int start, end; // bytes of the whole code
    char *text;     // a GRefString, on one line
} Splice;

typedef struct {
    const Tree *tree;
    int offset; // of the tree's code in the whole
    bool is_module;
    GHashTable *definitions; // name -> the first function or value that is declared under it
    GHashTable *assigned;    // the names that change after their declaration
    GPtrArray *twins;        // with only their edit and splices
    GStringChunk *texts;
} Editor;

Editor editor_open(const Tree *tree, int offset, bool is_module, GPtrArray *twins);
void editor_close(Editor *editor);

GArray *splices_new(void);

// Starts a twin. The first change after this gives it its line.
void editor_begin(Editor *editor, TwinEdit edit);
// Line ends among the replaced lexemes stay, after the new text.
void editor_replace(Editor *editor, int first, int last, const char *text);
void editor_before(Editor *editor, int lexeme, const char *text);
void editor_after(Editor *editor, int lexeme, const char *text);
void editor_wrap(Editor *editor, const Node *node, const char *before, const char *after);
// Takes out a keyword and the space after it.
void editor_drop(Editor *editor, int lexeme);
// Makes a statement the last that a function runs.
void editor_append(Editor *editor, const Node *function, const char *statement);

// These texts last as long as the editor. Source comes on one line.
const char *editor_format(Editor *editor, const char *format, ...) G_GNUC_PRINTF(2, 3);
const char *editor_source(Editor *editor, const Node *node);
const char *editor_word(Editor *editor, int lexeme);

// Each makes the twins that have their site at this node.
void edit_variables(Editor *editor, const Node *node);
void edit_chains(Editor *editor, const Node *node);
void edit_executors(Editor *editor, const Node *node);
void edit_awaits(Editor *editor, const Node *node);
void edit_builtins(Editor *editor, const Node *node);
