// What every front end says beside a program's orders.
#pragma once

#include "model/outcome.h"

// Sentences on what the simulator assumed, and on what would change the result. The array borrows
// from the outcome.
GPtrArray *remarks_of(const Outcome *outcome);
