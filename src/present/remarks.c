#include "present/remarks.h"

GPtrArray *remarks_of(const Outcome *outcome) {
    GPtrArray *remarks = g_ptr_array_new();
    g_ptr_array_extend(remarks, outcome->notes, NULL, NULL);
    if (outcome->random && outcome->order_count == 1)
        g_ptr_array_add(remarks, "The order depends on `Math.random`, so this is only a sample.");
    if (!outcome->complete && !outcome->abridged && !outcome->random &&
        outcome->orders[0].end != END_ENDLESS)
        g_ptr_array_add(remarks, "A limit cut the search short, so more orders may be legal. "
                                 "`check` looks past the list.");
    if (outcome->other_host == COMPARED_DIFFERENT)
        g_ptr_array_add(remarks, outcome->host == HOST_NODE
                                     ? "A browser would differ: try `--host browser`."
                                     : "Node.js would differ: try `--host node`.");
    if (outcome->as_module == COMPARED_DIFFERENT)
        g_ptr_array_add(remarks, "As an ES module it would differ: try `--module`.");
    return remarks;
}
