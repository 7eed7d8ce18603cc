#include "study/schedule/calendar.h"

#include <string.h>
#include <time.h>

enum {
    FIRST_HOUR = 4,
    JULIAN_1970 = 719163, // GDate's number for 1970-01-01
    MAX_DAYS_AHEAD = 3650,
};

static const char *const WEEKDAYS[] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                       "Friday", "Saturday", "Sunday"};

static Day day_of_date(int year, int month, int day_of_month) {
    GDate date = {0};
    g_date_set_dmy(&date, day_of_month, month, year);
    return (Day)g_date_get_julian(&date) - JULIAN_1970;
}

// From the wall clock, since a day on which it changes is not 24 hours long.
Day calendar_day_of(gint64 time) {
    time_t seconds = time;
    struct tm local;
    localtime_r(&seconds, &local);
    return day_of_date(local.tm_year + 1900, local.tm_mon + 1, local.tm_mday) -
           (local.tm_hour < FIRST_HOUR);
}

GDate calendar_date(Day day) {
    GDate date = {0};
    g_date_set_julian(&date, day + JULIAN_1970);
    return date;
}

static char *format_as(Day day, const char *format) {
    GDate date = calendar_date(day);
    struct tm fields;
    g_date_to_struct_tm(&date, &fields);
    char text[64];
    return g_strndup(text, strftime(text, sizeof text, format, &fields));
}

char *calendar_format(Day day) {
    return format_as(day, "%F");
}

char *calendar_describe(Day day) {
    return format_as(day, "%a %-d %b");
}

static bool read_number(const char *text, int least, int most, int *number) {
    guint64 value = 0;
    bool read = g_ascii_string_to_unsigned(text, 10, least, most, &value, NULL);
    *number = (int)value;
    return read;
}

// The year comes first, since 03/04 means two things.
static bool parse_date(const char *text, Day *day) {
    g_auto(GStrv) parts = g_strsplit_set(text, "-/.", 4);
    int year, month, day_of_month;
    if (g_strv_length(parts) != 3 || !read_number(parts[0], 1971, 9999, &year) ||
        !read_number(parts[1], 1, 12, &month) || !read_number(parts[2], 1, 31, &day_of_month) ||
        !g_date_valid_dmy(day_of_month, month, year))
        return false;
    *day = day_of_date(year, month, day_of_month);
    return true;
}

static bool parse_days_ahead(const char *text, Day today, int *ahead) {
    if (text[0] == '+')
        return read_number(text + 1, 0, MAX_DAYS_AHEAD, ahead);
    *ahead = g_ascii_strcasecmp(text, "tomorrow") == 0;
    if (*ahead || g_ascii_strcasecmp(text, "today") == 0)
        return true;
    for (*ahead = 1; *ahead <= 7 && strlen(text) >= 3; ++*ahead) {
        GDate date = calendar_date(today + *ahead);
        const char *name = WEEKDAYS[g_date_get_weekday(&date) - G_DATE_MONDAY];
        if (g_ascii_strncasecmp(text, name, strlen(text)) == 0)
            return true;
    }
    return false;
}

bool calendar_parse(const char *text, Day today, Day *day) {
    int ahead;
    if (!parse_days_ahead(text, today, &ahead))
        return parse_date(text, day);
    *day = today + ahead;
    return true;
}
