#include "study/preferences.h"

#include "bank/bank.h"
#include "base/error.h"
#include "study/schedule/calendar.h"
#include "study/schedule/schedule.h"

#include <string.h>

static const Preferences DEFAULTS = {.host = HOST_ANY, .round_size = 10, .retention = 0.9};

static bool read_interview(Preferences *preferences, const char *text, Day today) {
    return calendar_parse(text, today, &preferences->interview_day);
}

static char *write_interview(const Preferences *preferences) {
    return preferences->interview_day ? calendar_format(preferences->interview_day) : NULL;
}

static bool read_host(Preferences *preferences, const char *text, G_GNUC_UNUSED Day today) {
    static const struct {
        const char *name;
        Host host;
    } JOBS[] = {{"front end", HOST_BROWSER}, {"frontend", HOST_BROWSER}, {"front", HOST_BROWSER},
                {"back end", HOST_NODE},     {"backend", HOST_NODE},     {"node.js", HOST_NODE},
                {"nodejs", HOST_NODE},       {"both", HOST_ANY},         {"full stack", HOST_ANY},
                {"fullstack", HOST_ANY}};
    g_autofree char *name = g_strdelimit(g_ascii_strdown(text, -1), "-", ' ');
    for (size_t i = 0; i < G_N_ELEMENTS(JOBS); i++) {
        if (g_str_equal(name, JOBS[i].name)) {
            preferences->host = JOBS[i].host;
            return true;
        }
    }
    return host_from_id(text, &preferences->host);
}

static char *write_host(const Preferences *preferences) {
    return g_strdup(host_id(preferences->host));
}

static bool read_round_size(Preferences *preferences, const char *text, G_GNUC_UNUSED Day today) {
    guint64 size;
    if (!g_ascii_string_to_unsigned(text, 10, 1, 100, &size, NULL))
        return false;
    preferences->round_size = (int)size;
    preferences->has_round_size = true;
    return true;
}

static char *write_round_size(const Preferences *preferences) {
    return g_strdup_printf("%d", preferences->round_size);
}

// "30", "30 min" or "1.5 hours".
static bool read_minutes(Preferences *preferences, const char *text, G_GNUC_UNUSED Day today) {
    char *unit;
    double minutes = g_ascii_strtod(text, &unit);
    unit += strspn(unit, " ");
    if (*unit && g_ascii_strncasecmp(unit, "hours", strlen(unit)) == 0)
        minutes *= 60;
    else if (g_ascii_strncasecmp(unit, "minutes", strlen(unit)) != 0 &&
             g_ascii_strcasecmp(unit, "mins") != 0)
        return false;
    if (!(minutes >= 5 && minutes <= 480))
        return false;
    preferences->minutes_a_day = (int)minutes;
    return true;
}

static char *write_minutes(const Preferences *preferences) {
    return preferences->minutes_a_day ? g_strdup_printf("%d", preferences->minutes_a_day) : NULL;
}

static bool read_retention(Preferences *preferences, const char *text, G_GNUC_UNUSED Day today) {
    char *end;
    double share = g_ascii_strtod(text, &end);
    if (*end == '%' || share > 1)
        share /= 100;
    if (end[*end == '%'] || !(share >= 0.7 && share <= 0.99))
        return false;
    preferences->retention = share;
    return true;
}

static char *write_retention(const Preferences *preferences) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%g", preferences->retention));
}

const Setting SETTINGS[] = {
    {"interview-date", "Review what you have met before this day",
     "a date such as 2031-05-17, a weekday such as friday, or days from now such as +7", true,
     read_interview, write_interview},
    {"host", "Ask only what runs on this host", "node, browser or any", false, read_host,
     write_host},
    {"round-size", "Questions in a round", "a number from 1 to 100", false, read_round_size,
     write_round_size},
    {"retention", "The chance of recall at which a puzzle falls due", "a number from 0.7 to 0.99",
     true, read_retention, write_retention},
    {"minutes-a-day", "The time that a day's round may take", "a number of minutes from 5 to 480",
     false, read_minutes, write_minutes},
    {0},
};

const Setting *preferences_find(const char *name) {
    g_autofree char *spelled = g_strdelimit(g_ascii_strdown(name, -1), "_", '-');
    for (const Setting *setting = SETTINGS; setting->name; setting++) {
        if (strcmp(setting->name, spelled) == 0)
            return setting;
    }
    return NULL;
}

bool preferences_load(Bank *bank, Preferences *preferences, GError **error) {
    g_autoptr(GHashTable) stored = bank_settings(bank, error);
    *preferences = DEFAULTS;
    for (const Setting *setting = SETTINGS; stored && setting->name; setting++) {
        const char *text = g_hash_table_lookup(stored, setting->name);
        if (text)
            setting->read(preferences, text, 0);
    }
    return stored;
}

static bool move_reviews(Bank *bank, GError **error) {
    Preferences preferences;
    return preferences_load(bank, &preferences, error) &&
           bank_rebuild_cards(bank, schedule_for(&preferences), error);
}

bool preferences_set(Bank *bank, const Setting *setting, const char *value, Day today,
                     GError **error) {
    Preferences wanted = DEFAULTS;
    if (value && !setting->read(&wanted, value, today)) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT, "%s cannot be \"%s\". Give %s.",
                    setting->name, value, setting->expected);
        return false;
    }
    g_autofree char *text = value ? setting->write(&wanted) : NULL;
    if (bank_begin(bank, error) && bank_set(bank, setting->name, text, error) &&
        (!setting->moves_reviews || move_reviews(bank, error)))
        return bank_commit(bank, error);
    bank_rollback(bank);
    return false;
}
