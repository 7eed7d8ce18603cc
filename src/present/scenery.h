// What the table, the stepper and the page call the parts of the loop.
#pragma once

#include "tutor/steps/steps.h"

const char *scenery_lane_title(Lane lane);

// Whether a run has use for a lane. The microtask queue always shows.
bool scenery_shows_lane(const Steps *steps, Lane lane);

// The stations of a host's loop, in order; NULL-terminated. The script comes first.
const char *const *scenery_stations(Host host);

// The station that a step is at. A browser's microtasks have one of their own; Node's run
// between the callbacks of any phase.
int scenery_station(Host host, const Step *step);
