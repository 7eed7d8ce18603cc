// The settings that `config` changes.
#pragma once

#include "bank/bank.h"
#include "bank/card.h"
#include "model/program.h"

typedef struct {
    Day interview_day; // 0 when there is none
    Host host;
    int minutes_a_day; // 0 when there are none
    int round_size;
    bool has_round_size; // the learner chose it, so it also limits a round that goes by time
    double retention;
} Preferences;

typedef struct {
    const char *name;
    const char *meaning;
    const char *expected; // what its value may be, for messages
    bool moves_reviews;
    // False for a value that it cannot take.
    bool (*read)(Preferences *preferences, const char *text, Day today);
    // In a form that `read` takes on any day. NULL when there is no value. Free with g_free.
    char *(*write)(const Preferences *preferences);
} Setting;

extern const Setting SETTINGS[]; // ends with a NULL name

// Letter case, and `_` for `-`, do not matter. NULL for an unknown name.
const Setting *preferences_find(const char *name);

bool preferences_load(Bank *bank, Preferences *preferences, GError **error);

// Stores the value, or with NULL goes back to the default, and moves the reviews to suit.
bool preferences_set(Bank *bank, const Setting *setting, const char *value, Day today,
                     GError **error);
