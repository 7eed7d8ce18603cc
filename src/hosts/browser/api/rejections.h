// Unhandled promise rejections (HTML Standard 8.1.4.7).
#pragma once

#include "hosts/browser/api/state.h"

// HostType.rejection.
void rejections_track(Runtime *runtime, JSValueConst promise, JSValueConst reason, bool handled);
// Stops tracking the promises that have just been rejected with this reason.
void rejections_forget_reason(JSContext *js, JSValueConst reason);

// Ends a microtask checkpoint: queues one task for the rejections that it left unhandled.
void rejections_notify(JSContext *js);
void rejections_run_task(JSContext *js, int id);
