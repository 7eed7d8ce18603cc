// What a program does follows from its tokens: comments count for nothing, and a name counts
// however it is made.
#include "sim/simulator.h"
#include "support/cases.h"

#include <string.h>

static Simulator *simulator;

static void describe_trace(GString *text, const Trace *trace) {
    for (const Event *it = trace->events; it < trace->events + trace->event_count; it++)
        g_string_append_printf(text, "event %d %d %d %d %d %d\n", it->kind, it->subject, it->job,
                               it->frame, it->line, it->phase);
    for (const Job *it = trace->jobs; it < trace->jobs + trace->job_count; it++)
        g_string_append_printf(text, "job %d %s %s %d %d\n", it->kind, it->api, it->name,
                               it->promise, it->result);
    for (const Promise *it = trace->promises; it < trace->promises + trace->promise_count; it++)
        g_string_append_printf(text, "promise %s %s %d %d\n", it->api, it->value, it->line,
                               it->adopted);
}

static char *describe(Program program, const char *ending, int traces) {
    g_autofree char *code = g_strconcat(program.code, ending, NULL);
    program.code = code;
    g_autoptr(Outcome) outcome = simulator_run(simulator, &program, (SimOptions){.traces = traces});
    GString *text = g_string_new(outcome->problem.message);
    g_string_append_printf(text, "features %u\n", outcome->features);
    for (guint i = 0; i < outcome->notes->len; i++)
        g_string_append(text, outcome->notes->pdata[i]);
    for (const Order *order = outcome->orders; order < outcome->orders + outcome->order_count;
         order++) {
        for (int i = 0; i < order->print_count; i++)
            g_string_append_printf(text, "print %s\n", order->prints[i].text);
        g_string_append_printf(text, "end %d\n", order->end);
        if (order->trace)
            describe_trace(text, order->trace);
    }
    return g_string_free(text, FALSE);
}

static void test_comments_change_nothing(const Case *recorded) {
    g_auto(GStrv) words = g_strsplit(
        "__proto__ getPrototypeOf async stack JSON .sort .try WeakRef nextTick typeof document "
        "addEventListener load onload onerror readyState unhandledrejection origin 'click' .click "
        "onclick dispatchEvent .length __filename UV_THREADPOOL_SIZE catch finally x[y] Reflect "
        "Date random while",
        " ", -1);
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(recorded->name));
    bool is_page = recorded->program.form == FORM_PAGE;
    g_autoptr(GString) comments = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (g_rand_boolean(random))
            g_string_append_printf(comments,
                                   is_page                  ? "<!-- %s -->"
                                   : g_rand_boolean(random) ? "\n// %s"
                                                            : "\n/* %s */",
                                   *word);
    g_autofree char *plain = describe(recorded->program, "", 2);
    g_autofree char *commented = describe(recorded->program, comments->str, 2);
    g_assert_cmpstr(commented, ==, plain);
}

// It makes the runtime set every trap, of which its own libraries must trip none.
static void test_a_computed_name_changes_no_order(const Case *recorded) {
    if (recorded->program.form == FORM_PAGE)
        return;
    g_autofree char *written = describe(recorded->program, "\n;[][0]", 0);
    g_autofree char *computed = describe(recorded->program, "\n;[][+0]", 0);
    g_assert_cmpstr(computed, ==, written);
}

static void test_computed_names_are_refused(void) {
    static const char *const ROWS[][2] = {
        {"performance['ma' + 'rk']", "performance.mark"},
        {"const key = 'PROFILE'.toLowerCase(); console?.[key]", "console.profile"},
        {"const { ['wat' + 'ch']: it } = require('fs')", "fs.watch"},
        {"for (let i = 0; i < 1; i++) performance[i ? i : `ma${'rk'}`]", "performance.mark"},
        {"Reflect.get(require, 'cac' + 'he')", "require.cache"},
        {"Error[`prepare${'Stack'}Trace`]", "Error.prepareStackTrace"},
        {"performance['\\x6dark']", "performance.mark"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autoptr(Outcome) outcome =
            simulator_run(simulator, &(Program){.code = ROWS[i][0]}, (SimOptions){0});
        if (outcome->problem.kind != PROBLEM_UNSUPPORTED ||
            !strstr(outcome->problem.message, ROWS[i][1]))
            g_test_fail_printf("%s is not refused", ROWS[i][0]);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_autoptr(Simulator) shared = simulator_new();
    simulator = shared;
    cases_add_tests("/facts/comments", test_comments_change_nothing);
    cases_add_tests("/facts/traps", test_a_computed_name_changes_no_order);
    g_test_add_func("/facts/computed-names", test_computed_names_are_refused);
    return g_test_run();
}
