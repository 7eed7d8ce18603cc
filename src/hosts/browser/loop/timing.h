// The model of time: which pending tasks may run next. The standard lets any task be arbitrarily
// late, so the model assumes a visible tab on a quiet machine (docs/browser.md).
#pragma once

#include "hosts/browser/loop/agenda.h"

bool timing_is_timeout(const Task *task);
bool timing_is_open_ended(const Task *task);

// How long a free thread may leave the task waiting once it is due; INFINITY when unbounded.
double timing_slack(const Task *task);

// The time by which some task must start. `busy_until` is when the last long task ended.
double timing_horizon(const Agenda *agenda, double busy_until);

// Whether nothing else that is pending has to run before the task, the first of its batch.
bool timing_may_run(const Agenda *agenda, const Task *task, double now);
