// A run as one self-contained web page. Its HTML, CSS and script are in page/.
#pragma once

#include "model/outcome.h"

enum { PAGE_ORDERS = 12 }; // how many of a race's orders are worth tracing for a page

// The page has the first PAGE_ORDERS orders that have a trace, and `first`, at which it opens.
// Free with g_free.
char *page_render(const char *title, const Program *program, const Outcome *outcome,
                  const Order *first);
