// A program's code, coloured and numbered.
#pragma once

#include "model/program.h"
#include "terminal/text/style.h"

typedef enum { COMMENTS_SHOWN, COMMENTS_HIDDEN } Comments;

// Long lines wrap under themselves. A line that held only a hidden comment is left out, and the
// others keep their numbers. Hiding keeps `// user clicks:`, which is part of the program.
void listing_append(GString *out, const Program *program, Comments comments);

// A stretch of one line in one style. Its text is safe, with tabs expanded.
typedef struct {
    Style style;
    char *text;
} Run;

// For other layouts: one GArray of Run for each line of the code.
GPtrArray *listing_lines(const Program *program, Comments comments);

// Breaks one of those lines into rows of the same kind, at spaces where it can.
GPtrArray *listing_wrap(const GArray *runs, int width);
