// Gives the engine's errors V8's messages, and every error V8's kind of `stack`.
#pragma once

#include "runtime/internal.h"

void rewording_free(Rewording *rewording); // accepts NULL

// Leaves alone what is not an Error. A second call finds its `stack` changed, and does nothing.
void rewording_apply(Runtime *runtime, JSValueConst error);
