// A question on the screen, and the reply to an answer.
#pragma once

#include "study/attempt.h"

// "3/10 · Node.js", with an optional remark after it. It never names the puzzle or its topic.
void asking_heading(GString *out, const Question *question, int position, int length,
                    const char *remark);

// The code without its comments, or a concept question and its choices.
void asking_body(GString *out, const Question *question);

// "Order? " or "Choice? ".
const char *asking_label(const Question *question);

// How to answer this question, for an empty line or an answer that cannot be read.
void asking_guidance(GString *out, const Question *question);

// The verdict on a clear answer, and for a wrong one the explanation.
void asking_reply(GString *out, const Attempt *attempt);
