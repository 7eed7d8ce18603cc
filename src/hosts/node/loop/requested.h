// Which effect asks for which callback.
#pragma once

#include "runtime/loop.h"

bool node_effect_requests(const Effect *effect, Callback callback);
