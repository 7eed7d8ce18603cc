// Works out what each order needs, from the dialects in which the search has met it.
#pragma once

#include "model/outcome.h"

// What an order needs that has been met in this dialect alone.
unsigned needs_of_dialect(unsigned dialect);
// What an order needs that has been met under both.
unsigned needs_of_either(unsigned a, unsigned b);
// Ends a search: ordinary orders move to the front. Unless `tried_node_26` in full, no order is
// known to need Node 24.
void needs_settle(GArray *orders, bool tried_node_26);
