#include "runtime/apis/work.h"

#include <glib.h>

#define NS(least, most)                                                                            \
    { (least) * 1e-6, (most)*1e-6 }

static const WorkCost RATES[] = {
    [WORK_LAP] = NS(0.2, 5),         [WORK_BOXED_SUM] = NS(0, 12),
    [WORK_CALCULATION] = NS(0, 40),  [WORK_LINE] = NS(1500, 25000),
    [WORK_MICROTASK] = NS(8, 500),   [WORK_ITEM] = NS(0.02, 8),
    [WORK_COMPARISON] = NS(2, 80),   [WORK_JSON_CALL] = NS(20, 800),
    [WORK_JSON_START] = NS(2.5, 25), [WORK_JSON_REST] = NS(0.05, 25),
};
// V8 may optimise an allocation away.
static const WorkCost POLL = NS(0.1, 25), BLOCK = NS(0, 200), BYTE = NS(0, 1.5);
// Code starts in V8's interpreter, and waits for its compilers.
static const WorkCost COLD_POLL = NS(0, 40);
enum { COLD_POLLS = 200000, POLLS_PER_LAP = 2 };

static void add(WorkCost *cost, WorkCost rate, double least, double most) {
    cost->least += rate.least * least;
    cost->most += rate.most * most;
}

Work work_begin(void) {
    return (Work){.start = meter_read()};
}

void work_add(Work *work, WorkKind kind, double least, double most) {
    add(&work->added, RATES[kind], least, most);
    work->laps += kind == WORK_LAP ? most : 0;
}

WorkCost work_cost(const Work *work) {
    Meter now = meter_read();
    double polls = (double)(now.polls - work->start.polls);
    WorkCost cost = work->added;
    add(&cost, POLL, polls, polls);
    add(&cost, COLD_POLL, 0, MIN(polls + work->laps * POLLS_PER_LAP, COLD_POLLS));
    add(&cost, BLOCK, 0, (double)(now.blocks - work->start.blocks));
    add(&cost, BYTE, 0, (double)(now.bytes - work->start.bytes));
    return cost;
}
