// Results as JSON. docs/tracing.md describes the shapes.
#pragma once

#include "base/json.h"
#include "tutor/steps/steps.h"
#include "tutor/verdict.h"

cJSON *outcome_as_json(const Outcome *outcome);
cJSON *verdict_as_json(const Verdict *verdict);
cJSON *explanation_as_json(const Explanation *explanation);

// All that a step has, apart from its lanes.
cJSON *step_as_json(const Steps *steps, int index, const Order *order);
cJSON *lane_item_as_json(const LaneItem *entry);
