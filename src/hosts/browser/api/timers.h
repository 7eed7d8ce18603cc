// setTimeout and setInterval (HTML Standard 8.7).
#pragma once

#include "hosts/browser/api/state.h"

void browser_timers_define(JSContext *js, JSValueConst global);
void browser_timers_run(JSContext *js, int id);
