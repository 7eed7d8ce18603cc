// The files of a puzzle that has several (syntax/facts/bundle.h), which go by their index. Lines
// count from the top of the whole puzzle, in every file.
#pragma once

#include "runtime/runtime.h"
#include "syntax/facts/bundle.h"

// The file that a specifier in the file `from` names, or -1.
int bundled_resolve(Runtime *runtime, int from, const char *specifier, LinkKind kind);

// The absolute path that the puzzle sees for a file. Free with g_free.
char *bundled_path(Runtime *runtime, int index);

// As runtime_evaluate with SOURCE_COMMONJS.
JSValue bundled_commonjs_function(Runtime *runtime, int index);

// The compiled module, which is not yet run.
JSValue bundled_compile_module(Runtime *runtime, int index);

// Adds the steps of `import()`, for a host whose library times them.
void bundled_offer_natives(JSContext *js, JSValueConst native);
