#include "tutor/words/aside_search.h"

void aside_add(AsideSearch *search, int event, int line, Message message, Blanks blanks) {
    GArray *asides = search->asides;
    for (guint i = 0; i < asides->len; i++) {
        const Told *told = &g_array_index(asides, Aside, i).told;
        if (told->message == message && told->line == line)
            return;
    }
    if (asides->len == MOST_ASIDES)
        return;
    Aside aside = {event, told_new(search->narrator, line, message, &blanks)};
    g_array_append_val(asides, aside);
}

int aside_first_sight(const AsideSearch *search, const Job *job) {
    int print = search->narrator->first_prints[job - search->trace->jobs];
    return print == NONE ? job->started_at : search->narrator->print_events[print];
}
