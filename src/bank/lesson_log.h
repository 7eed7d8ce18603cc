// Which lessons the learner has read or been offered, and when.
#pragma once

#include "bank/bank.h"
#include "bank/card.h"
#include "model/topic.h"

// The numbers are stored.
typedef enum { LESSON_READ, LESSON_OFFERED_AS_NEW, LESSON_OFFERED_AFTER_MISSES } LessonEvent;

bool bank_log_lesson(Bank *bank, Topic topic, LessonEvent event, Day day, GError **error);

// Follow these with bank_check.
TopicSet bank_lessons_with(Bank *bank, LessonEvent event);
// On how many days it happened, from `since` on.
int bank_lesson_days(Bank *bank, Topic topic, LessonEvent event, Day since);
