#include "terminal/text/wording.h"

#include "study/schedule/calendar.h"

void wording_say(GString *out, Style style, int indent, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_string_append_printf(out, "%*s", indent, "");
    style_paragraph(out, style, indent, text);
}

void wording_heading(GString *out, const char *heading) {
    if (out->len > 0)
        g_string_append_c(out, '\n');
    style_paragraph(out, STYLE_BOLD, 0, heading);
}

char *wording_count(int count, const char *noun) {
    return g_strdup_printf("%d %s%s", count, noun, count == 1 ? "" : "s");
}

char *wording_duration(gint64 seconds) {
    int minutes = (int)((seconds + 30) / 60);
    if (seconds < 100)
        return g_strdup_printf("%d s", (int)seconds);
    if (minutes < 60)
        return g_strdup_printf("%d min", minutes);
    return g_strdup_printf("%d h %d min", minutes / 60, minutes % 60);
}

char *wording_days_from_now(int days) {
    static const char *const NEAR[] = {"yesterday", "today", "tomorrow"};
    if (ABS(days) <= 1)
        return g_strdup(NEAR[days + 1]);
    return days > 0 ? g_strdup_printf("in %d days", days) : g_strdup_printf("%d days ago", -days);
}

void wording_plan(GString *out, int indent, Workload load, Day today) {
    if (load.days_left >= 0) {
        g_autofree char *when = wording_days_from_now(load.days_left);
        g_autofree char *date = calendar_describe(today + load.days_left);
        wording_say(out, STYLE_PLAIN, indent, "Your interview is %s, on %s.%s", when, date,
                    load.days_left ? "" : " Good luck!");
    }
    g_autofree char *questions = wording_count(load.questions, "question");
    if (load.questions)
        wording_say(out, STYLE_PLAIN, indent,
                    "%d of today's %d minutes left: `loopdrill` asks about %s, %d new.",
                    (load.seconds_left + 30) / 60, load.minutes, questions, load.new_share);
    else if (load.minutes)
        wording_say(out, STYLE_PLAIN, indent, "Today's %d minutes are done.", load.minutes);
}

void wording_belief(GString *out, Misconception belief, const char *remark) {
    const MisconceptionInfo *info = misconception_info(belief);
    g_autofree char *line = remark ? g_strdup_printf("“%s” · %s", info->belief, remark)
                                   : g_strdup_printf("“%s”", info->belief);
    style_append(out, STYLE_BAD, "  ✗ ");
    style_paragraph(out, STYLE_PLAIN, 4, line);
    wording_say(out, STYLE_DIM, 4, "%s", info->correction);
}
