// The embedded JavaScript libraries, each loaded on first use. A library is CommonJS: it sets
// `module.exports`, and may `require` others by relative path. It reaches C through the variable
// `native`. Its frames are hidden from the trace.
#pragma once

#include "runtime/runtime.h"

#define RUNTIME_LIBRARY(name) "src/runtime/js/" name ".js"

// The export `name`, or all the exports when `name` is NULL.
JSValue library_export(JSContext *js, const char *path, const char *name);
JSValue library_call(JSContext *js, const char *path, const char *name, int argc,
                     JSValueConst *argv);
JSValue library_call_with_text(JSContext *js, const char *path, const char *name, const char *text);
