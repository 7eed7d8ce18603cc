// What C offers to Node's libraries; js/natives.d.ts describes each function.
#pragma once

#include "hosts/node/api/state.h"

void node_offer_natives(JSContext *js, JSValueConst native);
