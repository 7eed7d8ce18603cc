// Plays a session at the prompt: questions, hints, and the commands that start with ":".
#pragma once

#include "study/session.h"

// Goes on until the session is over. `out` may hold an introduction, and is left unflushed.
void play_session(Session *session, GString *out);

// For a session that held its verdicts back: goes through the answers, one at a time on a terminal.
void debrief_afterwards(Session *session, GString *out, int length);
