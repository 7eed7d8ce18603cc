// Lays out what a question's kind says: the question, hints, and the reply to an answer.
#pragma once

#include "study/session.h"

void asking_paragraphs(GString *out, const Paragraphs *paragraphs);

// Under "3/10 · Node.js" and an optional remark. It never names the puzzle or its topic.
void asking_question(GString *out, const Question *question, int position, int length,
                     const char *remark);

void asking_reply(GString *out, const Attempt *attempt, bool held_back);

// The question without its heading.
void asking_body(GString *out, const Question *question);

// Takes the session's next hint.
void asking_hint(GString *out, Session *session);

// "9:58 left", or NULL without a limit. Free with g_free.
char *asking_time_left(const Session *session);
