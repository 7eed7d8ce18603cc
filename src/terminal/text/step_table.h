// A run's steps as a table.
#pragma once

#include "tutor/steps/steps.h"

void step_table_append(GString *out, const Steps *steps);
