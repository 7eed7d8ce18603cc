#include "sim/search/needs.h"

#include "runtime/loop.h"

unsigned needs_of_dialect(unsigned dialect) {
    return (dialect & 1u << DIALECT_NODE_26 ? NEED_NODE_26 : NEED_NODE_24) |
           (dialect & 1u << DIALECT_SLOW_START ? NEED_SLOW_START : 0) |
           (dialect >> DIALECT_MISSING_FILE ? NEED_MISSING_FILE : 0);
}

// An order that can print with its files in place is described that way.
unsigned needs_of_either(unsigned a, unsigned b) {
    if ((a ^ b) & NEED_MISSING_FILE)
        return a & NEED_MISSING_FILE ? b : a;
    return a & b;
}

static int compare_needs(gconstpointer left, gconstpointer right, gpointer usual_needs) {
    unsigned special = ~GPOINTER_TO_UINT(usual_needs);
    const Order *a = left, *b = right;
    return (int)(a->needs & special) - (int)(b->needs & special);
}

void needs_settle(GArray *orders, bool tried_node_26) {
    for (guint i = 0; i < orders->len && !tried_node_26; i++)
        g_array_index(orders, Order, i).needs &= ~(unsigned)NEED_NODE_24;
    if (orders->len > 1) // the sort is stable, so the usual order stays first
        g_array_sort_with_data(orders, compare_needs,
                               GUINT_TO_POINTER(g_array_index(orders, Order, 0).needs));
}
