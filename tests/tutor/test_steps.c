#include "model/trace_queries.h"
#include "support/cases.h"
#include "support/tutoring.h"
#include "tutor/steps/steps.h"

enum { ROOM = 64 };

static char *stack_at(const Steps *steps, int index) {
    const char *names[ROOM + 1] = {0};
    steps_stack(steps, index, names, ROOM);
    return g_strjoinv(" ", (char **)names);
}

static char *lane_at(const Steps *steps, int index, Lane lane) {
    const LaneItem *entries[ROOM];
    GString *text = g_string_new(NULL);
    for (int i = 0, count = steps_waiting(steps, index, lane, entries, ROOM); i < count; i++)
        g_string_append_printf(text, "[%s, line %d%s%s]", entries[i]->label, entries[i]->line,
                               *entries[i]->detail ? ", " : "", entries[i]->detail);
    return g_string_free(text, false);
}

static void assert_lane(const Steps *steps, int print, Lane lane, const char *expected) {
    g_autofree char *listed = lane_at(steps, steps_of_print(steps, print), lane);
    g_assert_cmpstr(listed, ==, expected);
}

static void test_links_wait_on_their_promise(void) {
    const char *code = "Promise.resolve(1)\n"
                       "  .then(() => console.log('a'))\n"
                       "  .then(() => console.log('b'));\n"
                       "console.log('c');\n";
    g_autoptr(Outcome) outcome = traced(code);
    g_autoptr(Steps) steps = steps_new(code, outcome->orders);
    assert_lane(steps, 0, LANE_MICROTASKS, "[then callback, line 2]");
    assert_lane(steps, 0, LANE_PARKED, "[then callback, line 3, waits on the promise of line 2]");
    assert_lane(steps, 0, LANE_PROMISES,
                "[Promise.resolve, line 1, fulfilled: 1][then's promise, line 2, pending]"
                "[then's promise, line 3, pending]");
    assert_lane(steps, 1, LANE_MICROTASKS, "");
    assert_lane(steps, 2, LANE_PARKED, "");
}

static void test_timers_are_listed_by_due_time(void) {
    const char *code = "setTimeout(() => {}, 200);\n"
                       "setTimeout(() => {}, 100);\n"
                       "clearTimeout(setTimeout(() => {}, 50));\n"
                       "console.log('set');\n";
    g_autoptr(Outcome) outcome = traced(code);
    g_autoptr(Steps) steps = steps_new(code, outcome->orders);
    assert_lane(steps, 0, LANE_TIMERS,
                "[setTimeout 100 ms, line 2, due at 100 ms]"
                "[setTimeout 200 ms, line 1, due at 200 ms]");
}

static void test_calls_are_followed(void) {
    const char *code = "function inner() { console.log('a'); }\n"
                       "function outer() {\n"
                       "  inner();\n"
                       "  inner();\n"
                       "}\n"
                       "outer();\n";
    g_autoptr(Outcome) outcome = traced(code);
    static const char *const STACKS[] = {"(script)",
                                         "(script) outer",
                                         "(script) outer inner",
                                         "(script) outer inner",
                                         "(script) outer",
                                         "(script) outer inner",
                                         "(script) outer inner",
                                         "",
                                         ""};
    g_autoptr(Steps) steps = steps_new(code, outcome->orders);
    g_assert_cmpint(steps_count(steps), ==, G_N_ELEMENTS(STACKS));
    for (int i = 0; i < steps_count(steps); i++) {
        g_autofree char *stack = stack_at(steps, i);
        g_assert_cmpstr(stack, ==, STACKS[i]);
    }
}

static const Step *find_step(const Steps *steps, StepKind kind) {
    for (int i = 0; i < steps_count(steps); i++) {
        if (steps_at(steps, i)->kind == kind)
            return steps_at(steps, i);
    }
    g_assert_not_reached();
}

static void test_real_click_is_one_task(void) {
    const char *code = "<button>Go</button><script>\n"
                       "const button = document.querySelector('button');\n"
                       "button.onclick = () => { console.log('a'); throw new Error('jam'); };\n"
                       "document.body.onclick = () => console.log('b');\n"
                       "// user clicks: button\n"
                       "</script>\n";
    Program program = {.code = code, .form = FORM_PAGE};
    g_autoptr(Outcome) outcome =
        simulator_run(shared_simulator(), &program, (SimOptions){.traces = 1});
    g_autoptr(Steps) steps = steps_new(code, outcome->orders);
    const Step *click = find_step(steps, STEP_CLICK);
    g_assert_cmpint(click->task, >, 0);
    g_assert_cmpint(steps_at(steps, steps_of_print(steps, 0))->task, ==, click->task);
    g_assert_cmpint(steps_at(steps, steps_of_print(steps, 1))->task, ==, click->task);
    g_assert_cmpstr(find_step(steps, STEP_ERROR)->error, ==, "Uncaught Error: jam");
}

static void test_notes_say_why(void) {
    const char *code = "for (var i = 0; i < 2; i++)\n  setTimeout(() => console.log(i));\n";
    g_autoptr(Outcome) outcome = traced(code);
    g_autoptr(Steps) steps = steps_new(code, outcome->orders);
    const Step *note = steps_at(steps, steps_of_print(steps, 0) + 1);
    g_assert_cmpint(note->kind, ==, STEP_NOTE);
    g_assert_true(g_str_has_prefix(note->sentence, "`var` makes one `i`"));
}

static void test_values_keep_their_origin(void) {
    g_autoptr(Outcome) outcome = traced("const never = new Promise(() => {});\n"
                                        "const failed = Promise.reject('jam');\n"
                                        "Promise.race([never, failed.then(() => {})])\n"
                                        "  .catch(() => never);\n");
    const Trace *trace = outcome->orders->trace;
    int race = 0;
    while (trace->promises[race].api_id != API_RACE)
        race++;
    g_autoptr(GArray) inputs = combinator_inputs(trace, race);
    g_assert_cmpint(inputs->len, ==, 2);
    g_assert_cmpint(combinator_decider(trace, race), ==, 1);
    g_assert_cmpint(trace->promises[g_array_index(inputs, int, 1)].settler, ==, SETTLED_BY_SKIP);
    g_assert_cmpint(trace->promises[trace->promises[race].origin].line, ==, 2);
    g_assert_cmpint(trace->promises[race + 1].api_id, ==, API_CATCH);
    g_assert_cmpint(trace->promises[promise_blocker(trace, race + 1)].line, ==, 1);
}

// Each microtask and tick that starts was at the head of its lane one step before, and has left.
static void check_heads(const Trace *trace, const Steps *steps) {
    int index = 0;
    for (int i = 0; i < trace->event_count; i++) {
        if (trace->events[i].kind != EVENT_JOB_START ||
            job_is_bookkeeping(trace, &trace->jobs[trace->events[i].subject]))
            continue;
        while (steps_at(steps, index)->kind != STEP_START)
            index++;
        const Job *job = &trace->jobs[trace->events[i].subject];
        if (!job_is_task(job)) {
            const LaneItem *head = NULL;
            Lane lane = job_is_microtask(job) ? LANE_MICROTASKS : LANE_TICKS;
            g_assert_cmpint(steps_waiting(steps, index - 1, lane, &head, 1), >, 0);
            g_assert_cmpint(head->until, ==, index);
            g_assert_cmpint(head->line, ==, job->line);
        }
        index++;
    }
}

static void check_causes(const Order *order) {
    const Trace *trace = order->trace;
    g_autofree int *events = print_events(trace, order->print_count);
    for (int i = 0; i < order->print_count && !trace->truncated; i++) {
        g_assert_cmpint(events[i], !=, NONE);
        int job = trace->events[events[i]].job;
        g_assert_cmpint(job, !=, NONE);
        while (job != 0) {
            int cause = job_cause(trace, job);
            g_assert_true(job_ran(&trace->jobs[cause]));
            g_assert_cmpint(trace->jobs[cause].started_at, <, job_entered_at(&trace->jobs[job]));
            job = cause;
        }
    }
}

static void check_lane(const Steps *steps, int index, Lane lane) {
    const LaneItem *found[ROOM];
    int total, count = 0, listed = steps_waiting(steps, index, lane, found, ROOM);
    const LaneItem *entries = steps_lane(steps, lane, &total);
    for (int i = 0; i < total; i++) {
        if (index < entries[i].from || index >= entries[i].until)
            continue;
        g_assert_true(count >= ROOM || found[count] == &entries[i]);
        g_assert_true(*entries[i].label && *entries[i].label != ' ');
        count++;
    }
    g_assert_cmpint(listed, ==, count);
}

static void check_steps(const char *code, const Outcome *outcome) {
    for (int o = 0; o < outcome->order_count && outcome->orders[o].trace; o++) {
        const Order *order = &outcome->orders[o];
        g_autoptr(Steps) steps = steps_new(code, order);
        int printed = 0;
        for (int i = 0; i < steps_count(steps); i++) {
            const Step *step = steps_at(steps, i);
            g_assert_true(g_str_has_suffix(step->sentence, "."));
            g_assert_null(strstr(step->sentence, "``"));
            if (step->print != NONE) {
                g_assert_cmpint(step->print, ==, printed++);
                g_assert_cmpint(steps_of_print(steps, step->print), ==, i);
            }
            g_assert_true(step->output_count == printed || order->trace->truncated);
            for (Lane lane = 0; lane < LANE_COUNT && i < 200; lane++)
                check_lane(steps, i, lane);
        }
        check_heads(order->trace, steps);
        check_causes(order);
    }
}

static void test_generated(void) {
    check_generated(500, check_steps);
}

static void test_case(const Case *recorded) {
    check_traced(&recorded->program, check_steps);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/steps/links-wait-on-their-promise", test_links_wait_on_their_promise);
    g_test_add_func("/steps/timers-by-due-time", test_timers_are_listed_by_due_time);
    g_test_add_func("/steps/calls", test_calls_are_followed);
    g_test_add_func("/steps/real-click", test_real_click_is_one_task);
    g_test_add_func("/steps/notes", test_notes_say_why);
    g_test_add_func("/steps/origins", test_values_keep_their_origin);
    cases_add_tests("/steps/cases", test_case);
    g_test_add_func("/steps/generated", test_generated);
    return g_test_run();
}
