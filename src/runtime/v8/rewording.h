// Gives the engine's errors V8's messages, and every error V8's kind of `stack`.
#pragma once

#include "runtime/runtime.h"

typedef struct Rewording Rewording; // keeps the parsed source between errors

Rewording *rewording_new(void);
void rewording_free(Rewording *rewording); // accepts NULL

// `error` must be an Error. A second call finds its `stack` changed, and does nothing.
void rewording_apply(Rewording *rewording, Runtime *runtime, JSValueConst error);
