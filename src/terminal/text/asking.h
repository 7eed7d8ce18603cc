// Lays out what a question's kind says: the question, hints, and the reply to an answer.
#pragma once

#include "study/kinds/kind.h"

void asking_paragraphs(GString *out, const Paragraphs *paragraphs);

// Under "3/10 · Node.js" and an optional remark. It never names the puzzle or its topic.
void asking_question(GString *out, const Question *question, int position, int length,
                     const char *remark);

void asking_reply(GString *out, const Attempt *attempt, bool held_back);
