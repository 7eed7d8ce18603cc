// Finds the async functions whose body would change meaning if it were put in an inner scope.
#pragma once

#include "syntax/parse/tree.h"

// A set of NODE_FUNCTION: those that declare a name twice in ways that only a function's own top
// level allows (`var f; function f() {}`), or forbids. Free with g_hash_table_unref.
GHashTable *clashes_find(const Tree *tree);
