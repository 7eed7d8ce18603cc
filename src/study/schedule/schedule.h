// When a puzzle comes back.
#pragma once

#include "bank/reviews.h"
#include "study/preferences.h"

// A miss stays due until it is answered right. A right answer waits for FSRS's interval, which is
// cut short where it would pass over the last days before the interview. Borrows the preferences.
Scheduler schedule_for(const Preferences *preferences);
