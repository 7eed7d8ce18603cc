// What every way of studying needs: the bank, the simulator, the clock and chance.
#pragma once

#include "bank/puzzles.h"
#include "sim/simulator.h"
#include "study/preferences.h"

typedef struct {
    Bank *bank;           // borrowed
    Simulator *simulator; // borrowed
    Preferences preferences;
    Host host; // HOST_ANY, or the one host to ask about
    GRand *rand;
    gint64 (*now)(void);        // microseconds since 1970, UTC
    gint64 (*steady_now)(void); // as g_get_monotonic_time, for durations
} Study;

// With HOST_ANY, the host comes from the preferences.
Study *study_new(Bank *bank, Simulator *simulator, Host host, guint32 seed, GError **error);
void study_free(Study *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Study, study_free)

Day study_today(const Study *study);
