#include "tutor/explain/point_search.h"

#include "model/trace_queries.h"

enum {
    PAIR = EXPLAINS_PAIR,
    ORDER = EXPLAINS_ORDER,
    VALUE = EXPLAINS_VALUE,
    PRESENCE = EXPLAINS_PRESENCE,
    ABSENCE = EXPLAINS_ABSENCE,
    RACE = EXPLAINS_RACE,
};

static const struct {
    Message fact, rule;
    unsigned explains;
    int weight;
} ROWS[] = {
#define POINT(id, rule, explains, weight, text) {SAY_POINT_##id, SAY_##rule, (explains), (weight)},
#include "tutor/words/points.def"
#undef POINT
};

bool point_is_wanted(const PointSearch *search, PointId id, int bonus) {
    return (ROWS[id].explains & search->explains) &&
           ROWS[id].weight + bonus > search->offers[id].weight;
}

void point_offer(PointSearch *search, PointId id, int bonus, int line, const Blanks *blanks) {
    search->offers[id] = (Point){told_new(search->narrator, line, ROWS[id].fact, blanks),
                                 ROWS[id].rule, ROWS[id].weight + bonus};
}

PointId point_for_pair(Message rule) {
    PointId id = 0;
    while (id < POINT_COUNT && (ROWS[id].rule != rule || ROWS[id].explains != PAIR))
        id++;
    return id;
}

const char *point_quote(const PointSearch *search, int print) {
    return narrator_prints(search->narrator, search->narrator->order, print, 1);
}

const Job *point_printer(const PointSearch *search, int print) {
    return &search->trace->jobs[job_at_event(search->trace, search->narrator->print_events[print])];
}

bool point_is_computed(const PointSearch *search, int print) {
    const char *text = search->narrator->order->prints[print].text;
    size_t length = strlen(text);
    for (const char *at = search->code; length && (at = strstr(at, text)); at++) {
        const char *open = at - (at > search->code && strchr("'\"`", at[-1]));
        const char *close = at + length + (open < at && at[length] == *open);
        if (open - search->code >= 4 && g_str_has_prefix(open - 4, "log(") && *close == ')')
            return false;
    }
    return true;
}
