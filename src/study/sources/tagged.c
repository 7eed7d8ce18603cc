#include "study/sources/tagged.h"

typedef struct {
    char *id;
    Day turn; // when it should be asked
} Candidate;

typedef struct {
    GArray *candidates;
    Day today;
} Gathering;

static bool gather(Entry *entry, void *data) {
    Gathering *gathering = data;
    Day due = entry->card.due_day, today = gathering->today;
    Candidate candidate = {g_strdup(entry->puzzle->id), today + 1};
    if (entry->card.reviews)
        candidate.turn = due <= today ? due : due + 1;
    g_array_append_val(gathering->candidates, candidate);
    return true;
}

static void clear_candidate(void *candidate) {
    g_free(((Candidate *)candidate)->id);
}

static int compare_turns(const void *a, const void *b) {
    return ((const Candidate *)a)->turn - ((const Candidate *)b)->turn;
}

char **tagged_ids(Study *study, const char *tag, int count, GError **error) {
    g_autoptr(GArray) candidates = g_array_new(false, false, sizeof(Candidate));
    g_array_set_clear_func(candidates, clear_candidate);
    Gathering gathering = {candidates, study_today(study)};
    if (!bank_list(study->bank, (Filter){.host = study->host, .tag = tag}, gather, &gathering,
                   error))
        return NULL;
    g_array_sort(candidates, compare_turns);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int i = 0; i < MIN(count, (int)candidates->len); i++)
        g_strv_builder_add(ids, g_array_index(candidates, Candidate, i).id);
    return g_strv_builder_end(ids);
}
