#include "terminal/text/wording.h"

#include "study/schedule/calendar.h"

enum { FULL_DAY = 120 }; // questions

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

static char *describe_share(Workload load) {
    g_autofree char *reviews = wording_count(load.due, "review");
    g_autofree char *fresh = wording_count(load.new_share, "new puzzle");
    if (load.days_left == 0)
        return g_strdup("Good luck!");
    if (!load.due && !load.new_share)
        return g_strdup("Today's share is done.");
    if (load.due + load.new_share > FULL_DAY && load.new_share)
        return g_strdup_printf("Covering everything would take %s and %s today. Do what you can: "
                               "the basics come first.",
                               reviews, fresh);
    if (load.due && load.new_share)
        return g_strdup_printf("To be ready, do %s and %s today.", reviews, fresh);
    return g_strdup_printf("To be ready, do %s today.", load.due ? reviews : fresh);
}

void wording_interview(GString *out, Workload load, Day today) {
    if (load.days_left < 0)
        return;
    g_autofree char *when = wording_days_from_now(load.days_left);
    g_autofree char *date = calendar_describe(today + load.days_left);
    g_autofree char *share = describe_share(load);
    wording_say(out, STYLE_PLAIN, 0, "Your interview is %s, on %s. %s", when, date, share);
}

void wording_belief(GString *out, Misconception belief, const char *remark) {
    const MisconceptionInfo *info = misconception_info(belief);
    g_autofree char *line = remark ? g_strdup_printf("“%s” · %s", info->belief, remark)
                                   : g_strdup_printf("“%s”", info->belief);
    style_append(out, STYLE_BAD, "  ✗ ");
    style_paragraph(out, STYLE_PLAIN, 4, line);
    wording_say(out, STYLE_DIM, 4, "%s", info->correction);
}
