#include "terminal/text/charts.h"

#include "study/schedule/calendar.h"
#include "terminal/text/wording.h"

#include <math.h>
#include <string.h>

enum {
    NAME_WIDTH = 16,
    BAR_WIDTH = 24,
    LISTED_BELIEFS = 5,
    FEWEST_WEEKS = 13,
    MOST_WEEKS = 36,
    LOAD_HEIGHT = 4,
    LOAD_COLUMN = 4,
};

static void append_repeated(GString *out, Style style, const char *cell, int count) {
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append(cells, cell);
    style_append(out, style, cells->str);
}

static void append_topic(GString *out, Topic topic, const TopicProgress *progress) {
    g_autofree char *seen = g_strdup_printf("  %d/%d seen", progress->seen, progress->puzzles);
    int room = style_width() - (int)strlen("  ") - NAME_WIDTH - (int)strlen(" 100%") - 1;
    int width = CLAMP(room, 0, BAR_WIDTH);
    double score = progress->mastery.score;
    int filled = (int)round(score * width);
    bool tried = progress->mastery.answers > 0;
    g_string_append(out, "  ");
    style_cell(out, tried ? STYLE_PLAIN : STYLE_DIM, topic_id(topic), NAME_WIDTH);
    append_repeated(out, score >= 0.75 ? STYLE_GOOD : STYLE_WARNING, "█", filled);
    append_repeated(out, STYLE_DIM, tried ? "░" : "·", width - filled);
    if (tried)
        g_string_append_printf(out, " %3.0f%%", 100 * score);
    else
        g_string_append(out, "     ");
    if (room - width >= (int)strlen(seen))
        style_append(out, STYLE_DIM, seen);
    style_end_line(out);
}

static void append_mastery(GString *out, const Progress *progress) {
    wording_heading(out, "Mastery");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        append_topic(out, topic, &progress->topics[topic]);
}

static void append_beliefs(GString *out, const Progress *progress) {
    if (progress->belief_count > 0)
        wording_heading(out, "Beliefs behind your mistakes");
    for (int i = 0; i < MIN(progress->belief_count, LISTED_BELIEFS); i++) {
        BeliefTally tally = progress->beliefs[i].tally;
        g_autofree char *answers = wording_count(tally.answers, "answer");
        g_autofree char *when = wording_days_from_now(MIN(tally.last_day - progress->today, 0));
        g_autofree char *remark =
            g_strdup_printf("%s, %s%s", answers, tally.answers > 1 ? "the last " : "", when);
        wording_belief(out, progress->beliefs[i].belief, remark);
    }
}

// Each is two columns: a month's name starts above the first week that begins in it.
static void append_months(GString *out, Day first_monday, int weeks) {
    static const char MONTHS[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    g_autoptr(GString) names = g_string_new(NULL);
    for (int week = 0; week < weeks; week++) {
        GDate sunday = calendar_date(first_monday + 7 * week + 6);
        if (g_date_get_day(&sunday) <= 7)
            g_string_append_printf(names, "%*s%.3s", 2 * week - (int)names->len, "",
                                   &MONTHS[3 * (g_date_get_month(&sunday) - 1)]);
    }
    g_string_append(out, "      ");
    style_append(out, STYLE_DIM, names->str);
    style_end_line(out);
}

static void append_day(GString *out, int answers) {
    const char *shade = answers >= 40 ? "█" : answers >= 20 ? "▓" : answers >= 10 ? "▒" : "░";
    style_append(out, answers ? STYLE_GOOD : STYLE_DIM, answers ? shade : "·");
    g_string_append_c(out, ' ');
}

static void append_calendar(GString *out, const Progress *progress) {
    static const char *const WEEKDAYS[] = {"Mon", "", "Wed", "", "Fri", "", "Sun"};
    Day today = progress->today, began = g_array_index(progress->days, DayTally, 0).day;
    int weeks = CLAMP((today - began) / 7 + 2, FEWEST_WEEKS, MOST_WEEKS);
    weeks = MIN(weeks, (style_width() - (int)strlen("  Mon ") - 2) / 2);
    GDate date = calendar_date(today);
    Day first = today - ((int)g_date_get_weekday(&date) - G_DATE_MONDAY) - 7 * (weeks - 1);
    int answers[MOST_WEEKS * 7] = {0};
    for (guint i = 0; i < progress->days->len; i++) {
        const DayTally *day = &g_array_index(progress->days, DayTally, i);
        if (day->day >= first && day->day <= today)
            answers[day->day - first] = day->answers;
    }
    wording_heading(out, "Practice");
    append_months(out, first, weeks);
    for (int weekday = 0; weekday < 7; weekday++) {
        style_printf(out, STYLE_DIM, "  %-4s", WEEKDAYS[weekday]);
        for (Day day = first + weekday; day <= today; day += 7)
            append_day(out, answers[day - first]);
        style_end_line(out);
    }
    wording_say(out, STYLE_DIM, 2, "░ 1+  ▒ 10+  ▓ 20+  █ 40+ answers");
}

static void append_load_bars(GString *out, const int *due, int days, int most) {
    static const char *const EIGHTHS[] = {" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    for (int row = LOAD_HEIGHT - 1; row >= 0; row--) {
        g_string_append(out, "  ");
        for (int i = 0; i < days; i++) {
            int eighths = (int)ceil(8.0 * LOAD_HEIGHT * due[i] / most) - 8 * row;
            append_repeated(out, eighths > 0 ? STYLE_ACCENT : STYLE_PLAIN,
                            EIGHTHS[CLAMP(eighths, 0, 8)], LOAD_COLUMN - 1);
            g_string_append_c(out, ' ');
        }
        style_end_line(out);
    }
}

static void append_load(GString *out, const Progress *progress) {
    const int *due = progress->forecast;
    int days = MIN(FORECAST_DAYS, (style_width() - 2) / LOAD_COLUMN), most = 0;
    for (int i = 0; i < days; i++)
        most = MAX(most, due[i]);
    bool shows_interview = progress->workload.days_left >= 0 && progress->workload.days_left < days;
    wording_heading(out, most && shows_interview ? "Coming reviews (* is the interview)"
                                                 : "Coming reviews");
    if (!most) {
        wording_say(out, STYLE_DIM, 2, "None in the next %d days.", days);
        return;
    }
    append_load_bars(out, due, days, most);
    g_string_append(out, "  ");
    for (int i = 0; i < days; i++) {
        if (due[i] < 1000)
            style_printf(out, due[i] ? STYLE_PLAIN : STYLE_DIM, "%3d ", due[i]);
        else
            style_printf(out, STYLE_PLAIN, "%2dk ", due[i] / 1000);
    }
    style_end_line(out);
    g_string_append(out, "  ");
    for (int i = 0; i < days; i++) {
        g_autofree char *date = calendar_describe(progress->today + i);
        bool is_interview = progress->today + i == progress->interview_day;
        style_printf(out, is_interview ? STYLE_WARNING : STYLE_DIM, "%.3s%c", i ? date : "now",
                     is_interview ? '*' : ' ');
    }
    style_end_line(out);
}

void charts_append(GString *out, const Progress *progress) {
    append_mastery(out, progress);
    append_beliefs(out, progress);
    append_calendar(out, progress);
    append_load(out, progress);
    g_string_append_c(out, '\n');
    wording_say(out, STYLE_PLAIN, 0, "%d due today · %d of %d puzzles seen", progress->workload.due,
                progress->seen, progress->puzzles);
    wording_say(out, STYLE_PLAIN, 0, "%d of %d exercises solved: `loopdrill solve`",
                progress->exercises.solved, progress->exercises.exercises);
}
