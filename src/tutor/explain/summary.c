// The gist of a puzzle: as its point before its story, as a summary after it, and as hints before
// an answer.
#include "model/trace_queries.h"
#include "tutor/explain/outline.h"
#include "tutor/explain/point.h"

// How many prints the script makes, and how many come before the loop's first callback.
typedef struct {
    int script, before_loop;
    int tasks; // how many of the loop's callbacks print, or lead to a microtask that does
    bool has_ticks, has_later_microtasks;
} Stretches;

static Stretches find_stretches(const Trace *trace) {
    Stretches stretches = {0};
    int task = 0, counted = 0;
    for (const Event *event = trace->events; event < trace->events + trace->event_count; event++) {
        if (event->kind == EVENT_JOB_START && job_is_task(&trace->jobs[event->subject]))
            task = event->subject;
        if (event->kind != EVENT_PRINT || event->job == NONE)
            continue;
        stretches.script += event->job == 0;
        stretches.before_loop += task == 0;
        stretches.has_ticks |= task == 0 && trace->jobs[event->job].kind == JOB_TICK;
        stretches.has_later_microtasks |= task != 0 && event->job != task;
        stretches.tasks += task != counted;
        counted = task;
    }
    return stretches;
}

static void tell_prints(Outline *outline, Message message, int first, int end) {
    Narrator *narrator = outline->narrator;
    Blanks blanks = {.text = narrator_prints(narrator, narrator->order, first, end - first)};
    if (first < end)
        outline_add_text(outline, narrator_say(narrator, message, &blanks));
}

static void tell_stretches(Outline *outline) {
    Stretches stretches = find_stretches(outline->narrator->trace);
    int count = outline->narrator->order->print_count;
    if (!stretches.script)
        outline_add_text(outline, catalogue_text(SAY_SUMMARY_SCRIPT_SILENT));
    tell_prints(outline, stretches.script == count ? SAY_SUMMARY_ONLY_SCRIPT : SAY_SUMMARY_SCRIPT,
                0, stretches.script);
    tell_prints(outline, stretches.has_ticks ? SAY_SUMMARY_TICKS : SAY_SUMMARY_MICROTASKS,
                stretches.script, stretches.before_loop);
    tell_prints(outline,
                stretches.has_later_microtasks ? SAY_SUMMARY_TASKS_MICROTASKS
                : stretches.tasks > 1          ? SAY_SUMMARY_TASKS
                                               : SAY_SUMMARY_TASK,
                stretches.before_loop, count);
}

void summary_frame(Outline *outline, const char *code, const Outcome *outcome) {
    Narrator *narrator = outline->narrator;
    Points points = point_of_puzzle((Narration){narrator, code, outcome}, EXPLAINS_ANYTHING);
    OutlineSection point =
        *outline_section(outline, SECTION_POINT, catalogue_text(SAY_HEADING_POINT));
    outline_add(outline, points.main.fact);
    outline_add(outline, points.second.fact);
    g_array_set_size(outline->sections, outline->sections->len - 1);
    g_array_prepend_val(outline->sections, point);

    outline_section(outline, SECTION_SUMMARY, catalogue_text(SAY_HEADING_SUMMARY));
    const Order *order = narrator->order;
    if (order->print_count && order->end != END_ENDLESS && !narrator->trace->truncated)
        tell_stretches(outline);
    outline_add_text(outline, catalogue_text(points.main.rule));
}

Explanation *explain_point(const char *code, const Outcome *outcome, const Order *order) {
    Outline outline = outline_new(outcome, order);
    Narration narration = {outline.narrator, code, outcome};
    Points points = point_of_puzzle(narration, EXPLAINS_ANYTHING);
    outline_section(&outline, SECTION_POINT, catalogue_text(SAY_HEADING_POINT));
    outline_add(&outline, points.main.fact);
    outline_add_text(&outline, catalogue_text(points.main.rule));
    outline_add(&outline, points.second.fact);
    return outline_finish(&outline);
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
    // The fact holds the answer, and whether there is a race may be asked too.
    Narration narration = {outline.narrator, code, outcome};
    Point point = point_of_puzzle(narration, EXPLAINS_ANYTHING & ~EXPLAINS_RACE).main;
    if (point.fact.line)
        outline_add(&outline, TELL(outline.narrator, point.fact.line, HINT_LINE, 0));
    outline_add_text(&outline, catalogue_text(point.rule ? point.rule : SAY_HINT_PLAIN));

    int count = outcome->orders->print_count;
    int most = MIN(MIN(count - PRINTS_WITHHELD, (count + 1) / 2), MOST_PRINTS_SHOWN);
    if (most > 1)
        hint_start(&outline, (most + 1) / 2);
    if (most > 0)
        hint_start(&outline, most);
    return outline_finish(&outline);
}
