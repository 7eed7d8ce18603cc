// The learner's days. One starts at 04:00 local time, so a late night belongs to its evening.
#pragma once

#include "bank/card.h"

#include <glib.h>
#include <stdbool.h>

// `time` is seconds since 1970, UTC.
Day calendar_day_of(gint64 time);

GDate calendar_date(Day day);

// As "2031-05-17". Free with g_free.
char *calendar_format(Day day);

// As "Sat 17 May". Free with g_free.
char *calendar_describe(Day day);

// Reads "2031-05-17", "today", "tomorrow", "+5", or the English name of the next such weekday.
bool calendar_parse(const char *text, Day today, Day *day);
