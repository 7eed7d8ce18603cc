// Which rule of the event loop decides an order. A rule is the Message that states it, and
// SAY_NONE where no rule is known.
#pragma once

#include "tutor/words/narrator.h"

// Why print `earlier` comes before print `later`. Both must be in the trace.
Message reason_for_order(const Narrator *narrator, int earlier, int later);

// Why a print has the text that it has, and not the one that a learner expected.
Message reason_for_value(const Narrator *narrator, const char *code, const Outcome *outcome,
                         int print);

// Why a job never ran, or never called its callback.
Message reason_for_absence(const Narrator *narrator, int job_index);

// The rule that the puzzle turns on: the one that most learners would trip over.
Message reason_for_puzzle(const Narrator *narrator, const char *code, const Outcome *outcome);

// Whether a rule is about a special case, and so says more than a belief's correction would.
bool reason_is_special(Message reason);

// The last time that the running job held the thread before an event, or NONE.
int block_before(const Trace *trace, int event);

// What stood in a job's way at an event: itself, or the latest of its causes that had been queued.
int blocker_at(const Trace *trace, int job, int event);
