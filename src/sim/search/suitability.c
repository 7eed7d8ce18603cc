#include "sim/search/suitability.h"

#include "sim/search/search.h"

int names_only_on(Host host, const Survey *survey) {
    const HostType *own = search_host_type(host);
    const HostType *other = search_host_type(host_other(host));
    int count = host == HOST_NODE && survey->has_imports;
    GHashTableIter names;
    g_hash_table_iter_init(&names, survey->free_names);
    for (void *name; g_hash_table_iter_next(&names, &name, NULL);)
        count += engine_host_has_global(own, name) && !engine_host_has_global(other, name) &&
                 !g_hash_table_contains(survey->tested_names, name);
    return count;
}

// A module's body runs inside a microtask, and has no `this`.
bool may_differ_as_module(const Survey *survey) {
    return (survey->features & FEATURE_NEXT_TICK || survey->uses_this) && !survey->uses_commonjs;
}
