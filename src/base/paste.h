// Text that is pasted or typed on standard input, where that is a terminal. The terminal's own line
// editing cuts a line at a few thousand bytes, so it is switched off and done here.
#pragma once

#include <glib.h>

// For a caller that invites a paste: from now on nothing is cut. paste_read must follow.
void paste_begin(void);

// Reads up to Ctrl-D, and gives the terminal back. Past `limit` it keeps one more byte and drops
// the rest, which would otherwise reach the shell. Returns an errno, or 0.
int paste_read(size_t limit, GString *bytes);
