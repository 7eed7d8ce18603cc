// Labels that tell the answer: "[1]" to "[4]", "Step 1", or first, second and third.
#pragma once

#include "model/outcome.h"

// Whether the order can be had by sorting its labels, and not by reading down the code.
bool giveaway_in_labels(const char *code, const Order *order);
