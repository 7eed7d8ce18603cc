// What each lane lists, and from which step to which.
#pragma once

#include "tutor/steps/walk.h"

// Fills each lane with a new array of LaneItem, in the lane's order.
void entries_find(Narrator *narrator, const Walk *walk, GArray *lanes[LANE_COUNT]);
