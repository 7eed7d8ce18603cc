// Takes a learner at a terminal through a lesson, and offers lessons during a round.
#pragma once

#include "study/session.h"

// Returns whether it was read to its end, which the bank then remembers or sets the error.
bool teach_lesson(Study *study, Topic topic, GString *out, GError **error);

// The Interlude of a round.
void teach_offer(Session *session, GString *out);
