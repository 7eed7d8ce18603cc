// Inserts the runtime's hooks into JavaScript. It only inserts, and never a line break, so lines
// keep their numbers. rewriter.h lists the repairs that it makes too.
//
// For tracing, where L is the construct's line and C is `__ld_call` inside an async function that
// has one, and -1 elsewhere (modules, async generators):
//
//   async function body     const __ld_call = __ld_enter(L);
//                           try { BODY } catch (e) { throw __ld_throw(C, e) }
//                           finally { __ld_leave(C, line of the closing brace) }
//   return X, in one        return __ld_return(C, L, (X))       a concise arrow's body too
//   await X                 await __ld_await(C, L, (X))
//   new Promise(...)        new (__ld_promise(Promise))(...)
//   import(X)               __ld_import(import(X))                  Node adds its loader's ticks
//   import('./x')           __ld_sibling(L, './x', () => import('./x'))
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SOURCE_SCRIPT,
    SOURCE_COMMONJS, // a function body: `return` is allowed
    SOURCE_MODULE,
    SOURCE_LIBRARY, // like SOURCE_COMMONJS, but ours: every L is 0
} SourceKind;

// Returns the rewritten code, or NULL when it cannot be parsed. Free with g_free.
// Errors keep the engine's `stack` until they are caught, unless `reads_stacks`.
char *rewrite_source(const char *code, int first_line, SourceKind kind, bool reads_stacks);
