#include "terminal/first_run.h"

#include "bank/tallies.h"
#include "terminal/input/prompt.h"
#include "terminal/text/wording.h"

#define ASKED_SETTING "welcomed"

static const struct {
    const char *setting, *label;
} QUESTIONS[] = {
    {"interview-date", "When is your interview? (friday, +7, 2031-05-17) "},
    {"host", "Is it for front end, Node or both? "},
    {"minutes-a-day", "How many minutes a day do you have? "},
};

static bool skips(const char *line) {
    g_autofree char *word = g_ascii_strdown(line, -1);
    return g_strv_contains((const char *const[]){"", "no", "none", "skip", ":skip", "?", NULL},
                           word);
}

// False when the learner wants no more of these questions, or on an error.
static bool ask_for(Study *study, GString *out, const Setting *setting, const char *label,
                    GError **error) {
    for (;;) {
        style_flush(out);
        g_autofree char *line = prompt_line((Prompt){.label = label});
        if (!line || g_str_equal(g_strstrip(line), "q") || g_str_has_prefix(line, ":q"))
            return false;
        if (skips(line))
            return true;
        Preferences trial = study->preferences;
        if (setting->read(&trial, line, study_today(study)))
            return preferences_set(study->bank, setting, line, study_today(study), error);
        wording_say(out, STYLE_WARNING, 0, "Give %s. `Enter` skips.", setting->expected);
    }
}

bool first_run_ask(Study *study, GString *out, GError **error) {
    if (!prompt_is_interactive() || bank_last_review(study->bank))
        return true;
    g_autoptr(GHashTable) stored = bank_settings(study->bank, error);
    if (!stored || g_hash_table_contains(stored, ASKED_SETTING))
        return stored;
    g_autoptr(GError) failure = NULL;
    bool goes_on = bank_set(study->bank, ASKED_SETTING, "yes", &failure), has_asked = false;
    for (size_t i = 0; goes_on && i < G_N_ELEMENTS(QUESTIONS); i++) {
        if (g_hash_table_contains(stored, QUESTIONS[i].setting))
            continue;
        if (!has_asked)
            wording_say(
                out, STYLE_PLAIN, 0,
                "First, your plan. `Enter` skips a question, and `loopdrill config` changes "
                "your answers later.\n");
        has_asked = true;
        goes_on = ask_for(study, out, preferences_find(QUESTIONS[i].setting), QUESTIONS[i].label,
                          &failure);
    }
    g_string_append(out, has_asked ? "\n" : "");
    if (failure) {
        g_propagate_error(error, g_steal_pointer(&failure));
        return false;
    }
    bool loaded = preferences_load(study->bank, &study->preferences, error);
    if (study->host == HOST_ANY)
        study->host = study->preferences.host;
    return loaded;
}
