// Small pieces of text that the study screens share. Free returned strings with g_free.
#pragma once

#include "study/schedule/workload.h"
#include "terminal/text/style.h"

// style_paragraph from a format, at the left edge or under an indent that it adds itself.
void wording_say(GString *out, Style style, int indent, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

// In bold, after a blank line unless it comes first.
void wording_heading(GString *out, const char *heading);

// "1 puzzle", "3 puzzles".
char *wording_count(int count, const char *noun);

// "45 s", "12 min", "3 h 20 min".
char *wording_duration(gint64 seconds);

// "today", "tomorrow", "in 5 days", "yesterday", "3 days ago".
char *wording_days_from_now(int days);

// When the interview is, and what is left of today's minutes. Nothing where there are neither.
void wording_plan(GString *out, int indent, Workload load, Day today);

// The belief as a bullet with an optional remark, and its correction beneath.
void wording_belief(GString *out, Misconception belief, const char *remark);
