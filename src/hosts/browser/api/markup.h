// HTML as plain values for the libraries.
#pragma once

#include "runtime/runtime.h"

// Returns an array of js/natives.d.ts's Markup: a whole page's root when `context` is NULL, and
// otherwise the nodes that the HTML makes inside an element of that tag.
JSValue markup_parse(JSContext *js, const char *html, const char *context);
