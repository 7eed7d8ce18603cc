// Separated values as rows of cells, through libcsv.
#pragma once

#include <glib.h>

typedef struct {
    int line;         // where it starts
    GPtrArray *cells; // of strings
} CellRow;

// Reads at most `limit` rows, and leaves out those whose cells are all empty. `text` starts on
// `line`. On a misplaced quote it sets an error with the place, and returns the rows before it.
GArray *cells_read(const char *text, int line, char separator, guint limit, const char *path,
                   GError **error);
