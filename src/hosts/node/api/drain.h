// What follows every callback: ticks, microtasks, and reports of what nothing caught.
#pragma once

#include "hosts/node/api/state.h"

// Runs ticks and microtasks until there are none. False when an exception broke it off.
bool drain_run(JSContext *js);

// HostType.rejection.
void drain_track_rejection(Runtime *runtime, JSValueConst promise, JSValueConst reason,
                           bool handled);
// Forgets the latest unreported rejections, as long as they have this reason.
void drain_forget_rejections(JSContext *js, JSValueConst reason);

// Gives the error to the `uncaughtException` listeners, or crashes when there are none.
void drain_report_uncaught(JSContext *js, JSValueConst error, bool from_promise);
// The same for the pending exception. Returns false, for a caller to pass on.
bool drain_report_exception(JSContext *js);
