// Plays a session at the prompt: questions, hints, and the commands that start with ":".
#pragma once

#include "study/session.h"

// Goes on until the session is over. `out` may hold an introduction, and is left unflushed.
void play_session(Session *session, GString *out);

// Comes after a question is chosen and before it shows, and after the last. It may end the session.
typedef void (*Interlude)(Session *session, GString *out);
void play_with_interludes(Session *session, GString *out, Interlude interlude);

// Prompts until the open question, which is on the screen, is answered, skipped or left.
void play_take_answer(Session *session, GString *out);

// Opens the stepper on an attempt that has a verdict, at its mistake if it has one.
void play_step_through(Simulator *simulator, const Attempt *attempt);

// For a session that held its verdicts back: goes through the answers, one at a time on a terminal.
void debrief_afterwards(Session *session, GString *out, int length);
