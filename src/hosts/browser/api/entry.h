// Starts the program, as a script, a module or a page.
#pragma once

#include "hosts/browser/api/state.h"

void browser_entry_run(JSContext *js);
