// Plays a session at the prompt: questions, hints, and the commands that start with ":".
#pragma once

#include "study/session.h"

// Goes on until the session is over. `out` may hold an introduction, and is left unflushed.
void play_session(Session *session, GString *out);
