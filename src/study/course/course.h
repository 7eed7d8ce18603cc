// The learner's way through the lessons: which is next, and when a round should offer one.
// Follow what reads the bank with bank_check.
#pragma once

#include "bank/lesson_log.h"
#include "study/sources/source.h"

// The first unread lesson that suits the learner's host. False when there is none.
bool course_next(const Study *study, Topic *topic);

// Before a puzzle: whether its topic is new to a learner who still cares for lessons.
bool course_offers_as_new(const Study *study, Topic topic);

// After a miss: whether there have been several, and the lesson was not just read or offered.
bool course_offers_after_misses(const Study *study, Topic topic);

// Asks one of a lesson's programs, and records nothing. It borrows the puzzle.
Source *course_prediction(Study *study, Puzzle *puzzle);
