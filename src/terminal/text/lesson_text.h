// Lessons, the list of them, and terms, as text.
#pragma once

#include "sim/simulator.h"
#include "study/course/lesson.h"
#include "study/course/terms.h"

// One screen, with outputs and diagrams from a run of its program. A prediction gets no answer.
void lesson_text_screen(GString *out, Simulator *simulator, const Lesson *lesson, guint index);

// Every screen, and the answer after each prediction.
void lesson_text_whole(GString *out, Simulator *simulator, const Lesson *lesson);

// `next` is TOPIC_COUNT when there is none.
void lesson_text_course(GString *out, TopicSet read, Topic next);

void lesson_text_term(GString *out, const Term *term);
