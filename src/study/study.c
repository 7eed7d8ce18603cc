#include "study/study.h"

#include "study/schedule/calendar.h"

Study *study_new(Bank *bank, Simulator *simulator, Host host, guint32 seed, GError **error) {
    Preferences preferences;
    if (!preferences_load(bank, &preferences, error))
        return NULL;
    Study study = {bank,
                   simulator,
                   preferences,
                   host == HOST_ANY ? preferences.host : host,
                   g_rand_new_with_seed(seed),
                   g_get_real_time,
                   g_get_monotonic_time};
    return g_memdup2(&study, sizeof study);
}

void study_free(Study *study) {
    if (study)
        g_rand_free(study->rand);
    g_free(study);
}

Day study_today(const Study *study) {
    return calendar_day_of(study->now() / G_USEC_PER_SEC);
}
