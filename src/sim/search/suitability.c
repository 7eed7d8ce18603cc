#include "sim/search/suitability.h"

#include "sim/search/search.h"

// A bit for each host that has the global. A browser's list is long, and most programs use the same
// few names, so those are remembered.
static guint hosts_with(const char *name) {
    static GHashTable *remembered;
    if (!remembered)
        remembered = g_hash_table_new(g_str_hash, g_str_equal);
    guint hosts = GPOINTER_TO_UINT(g_hash_table_lookup(remembered, name));
    if (hosts)
        return hosts;
    for (Host host = HOST_NODE; host <= HOST_BROWSER; host++)
        hosts |= (guint)engine_host_has_global(search_host_type(host), name) << host;
    if (hosts)
        g_hash_table_insert(remembered, g_strdup(name), GUINT_TO_POINTER(hosts));
    return hosts;
}

int names_only_on(Host host, const Survey *survey) {
    int count = host == HOST_NODE && survey->has_imports;
    GHashTableIter names;
    g_hash_table_iter_init(&names, survey->free_names);
    for (void *name; g_hash_table_iter_next(&names, &name, NULL);)
        count +=
            hosts_with(name) == 1u << host && !g_hash_table_contains(survey->tested_names, name);
    return count;
}

// A module's body runs inside a microtask, and has no `this`.
bool may_differ_as_module(const Survey *survey) {
    return (survey->features & FEATURE_NEXT_TICK || survey->uses_this) && !survey->uses_commonjs;
}
