// A program's code, coloured and numbered.
#pragma once

#include "model/program.h"
#include "terminal/text/style.h"

// Long lines wrap under themselves. A line that held only a hidden comment is left out, and the
// others keep their numbers. Hiding keeps `// user clicks:`, which is part of the program.
void listing_append(GString *out, const Program *program, Comments comments);

// Breaks a highlighted line into rows of the same kind, at spaces where it can.
GPtrArray *listing_wrap(const GArray *runs, int width);
