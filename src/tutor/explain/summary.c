// The gist of a puzzle: as a summary after its story, and as hints before an answer.
#include "model/trace_queries.h"
#include "tutor/explain/outline.h"
#include "tutor/explain/reason.h"

// How many prints the script makes, and how many come before the loop's first callback.
typedef struct {
    int script, before_loop;
    bool has_ticks;
} Stretches;

static Stretches find_stretches(const Trace *trace) {
    Stretches stretches = {0};
    for (int i = 0; i < trace->event_count; i++) {
        const Event *event = &trace->events[i];
        if (event->kind == EVENT_JOB_START && event->subject != 0 &&
            job_is_task(&trace->jobs[event->subject]))
            break;
        if (event->kind != EVENT_PRINT || event->job == NONE)
            continue;
        stretches.script += event->job == 0;
        stretches.before_loop++;
        stretches.has_ticks |= trace->jobs[event->job].kind == JOB_TICK;
    }
    return stretches;
}

static const char *after_script(Narrator *narrator, Stretches stretches) {
    const Order *order = narrator->order;
    int microtasks = stretches.before_loop - stretches.script;
    int tasks = order->print_count - stretches.before_loop;
    Blanks blanks = {.text = narrator_prints(narrator, order, stretches.script, microtasks),
                     .more = narrator_prints(narrator, order, stretches.before_loop, tasks)};
    if (!microtasks)
        return SAY(narrator, SUMMARY_TASKS, .text = blanks.more);
    Message message = stretches.has_ticks
                          ? (tasks ? SAY_SUMMARY_TICKS_TASKS : SAY_SUMMARY_TICKS)
                          : (tasks ? SAY_SUMMARY_MICROTASKS_TASKS : SAY_SUMMARY_MICROTASKS);
    return narrator_say(narrator, message, &blanks);
}

void summary_tell(Outline *outline, const char *code, const Outcome *outcome) {
    Narrator *narrator = outline->narrator;
    const Order *order = narrator->order;
    if (!order->print_count || order->end == END_ENDLESS || narrator->trace->truncated)
        return;
    outline_section(outline, SECTION_SUMMARY, catalogue_text(SAY_HEADING_SUMMARY));
    Stretches stretches = find_stretches(narrator->trace);
    bool only_script = stretches.script == order->print_count;
    Blanks blanks = {.text = narrator_prints(narrator, order, 0, stretches.script)};
    Message script = only_script        ? SAY_SUMMARY_ONLY_SCRIPT
                     : stretches.script ? SAY_SUMMARY_SCRIPT
                                        : SAY_SUMMARY_SCRIPT_SILENT;
    outline_add_text(outline, narrator_say(narrator, script, &blanks));
    if (!only_script)
        outline_add_text(outline, after_script(narrator, stretches));
    const char *race = race_summary(narrator, outcome);
    outline_add_text(outline,
                     race ? race : catalogue_text(reason_for_puzzle(narrator, code, outcome)));
}

// Two prints are always left to order, or the hint would be the answer.
enum { PRINTS_WITHHELD = 2, MOST_PRINTS_SHOWN = 6 };

static void hint_start(Outline *outline, int count) {
    Narrator *narrator = outline->narrator;
    Blanks blanks = {.text = narrator_prints(narrator, narrator->order, 0, count)};
    outline_section(outline, SECTION_HINT, NULL);
    outline_add(outline,
                told_new(narrator, 0, count > 1 ? SAY_HINT_START : SAY_HINT_FIRST, &blanks));
}

Explanation *explain_hints(const char *code, const Outcome *outcome) {
    Outline outline = outline_new(outcome, outcome->orders);
    outline_section(&outline, SECTION_HINT, NULL);
    outline_add_text(&outline, catalogue_text(reason_for_puzzle(outline.narrator, code, outcome)));

    int count = outcome->orders->print_count;
    int most = MIN(MIN(count - PRINTS_WITHHELD, (count + 1) / 2), MOST_PRINTS_SHOWN);
    if (most > 1)
        hint_start(&outline, (most + 1) / 2);
    if (most > 0)
        hint_start(&outline, most);
    return outline_finish(&outline);
}
