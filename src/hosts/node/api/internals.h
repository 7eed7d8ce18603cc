// Node's own objects have internal properties that ours lack, so listing their keys is refused.
#pragma once

#include "runtime/runtime.h"

void internals_guard(Runtime *runtime);
