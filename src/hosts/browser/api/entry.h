// Starts the program, as a script, a module or a page.
#pragma once

#include "hosts/browser/api/state.h"

// The window's handler properties, which must exist before the program assigns to one.
#define WINDOW_HANDLERS "onerror onload onmessage onunhandledrejection onrejectionhandled onclick"

void browser_entry_run(JSContext *js);
