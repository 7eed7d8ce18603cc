// Orders that need a version of Node, a slow start or a missing file.
#include "tutor/verdict.h"

static Simulator *simulator;

static const char SLOW[] = "setTimeout(() => console.log('ten'), 10); console.log('start');"
                           "setTimeout(() => console.log('zero'));";
static const char MISSING[] =
    "require('fs').readFile('a.txt', (error) => console.log(error ? 'failed' : 'read'));";

static Program in_node(const char *code) {
    return (Program){code, HOST_NODE, FORM_SCRIPT};
}

static Outcome *run(const char *code) {
    Program program = in_node(code);
    return simulator_run(simulator, &program, (SimOptions){.traces = VERDICT_TRACES});
}

static Verdict *judge(const char *code, const Outcome *outcome, const char *answer) {
    Program program = in_node(code);
    return verdict_new(simulator, &program, outcome, answer);
}

static void test_right_without_a_race(void) {
    static const struct {
        const char *code, *answer;
        unsigned needs;
    } puzzles[] = {
        {SLOW, "start ten zero", NEED_SLOW_START},
        {MISSING, "failed", NEED_MISSING_FILE},
        {"require('fs').readFile(__filename, () => console.log('read'));"
         "setImmediate(() => console.log('immediate'));",
         "read immediate", NEED_NODE_26},
        {"require('fs').writeFile('a.txt', '', () => console.log('written'));"
         "setImmediate(() => console.log('immediate'));",
         "written immediate", NEED_NODE_26},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(puzzles); i++) {
        g_autoptr(Outcome) outcome = run(puzzles[i].code);
        g_assert_false(outcome_races(outcome));
        g_assert_cmpuint(outcome->orders[0].needs, ==, 0);
        g_autoptr(Verdict) verdict = judge(puzzles[i].code, outcome, puzzles[i].answer);
        g_assert_cmpint(verdict->kind, ==, VERDICT_RIGHT);
        g_assert_cmpuint(verdict->order->needs, ==, puzzles[i].needs);
        g_assert_cmpint(verdict->diagnosis.count, ==, 0);
    }
}

// The first print ends between two timers only if it takes about as long as they wait.
static void test_slow_start_has_every_length(void) {
    for (int ms = 10; ms <= 40; ms += ms < 28 ? 1 : 6) {
        g_autofree char *code =
            g_strdup_printf("for (const ms of [%d, %d]) setTimeout(console.log, ms, ms);"
                            "console.log('start'); setTimeout(console.log, 1, 'late');",
                            ms, ms + 2);
        g_autoptr(Outcome) outcome = run(code);
        g_assert_false(outcome_races(outcome));
        g_assert_cmpint(outcome->order_count, ==, ms <= 28 ? 3 : 1);
    }
}

static void test_files_are_missing_separately(void) {
    g_autoptr(Outcome) outcome =
        run("for (const name of 'abc') console.log(require('fs').existsSync(name));");
    g_assert_cmpint(outcome->order_count, ==, 8);
    g_assert_cmpint(outcome_ordinary_count(outcome), ==, 1);
}

static void test_question_says_that_files_exist(void) {
    g_autoptr(Outcome) outcome = run(MISSING);
    outcome_assume_files(outcome);
    outcome->complete = false; // so that the verdict searches past the list
    g_autoptr(Verdict) verdict = judge(MISSING, outcome, "failed");
    g_assert_cmpint(verdict->kind, !=, VERDICT_RIGHT);
}

static void test_mistake_is_held_against_the_usual_order(void) {
    g_autoptr(Outcome) outcome = run(SLOW);
    g_autoptr(Verdict) verdict = judge(SLOW, outcome, "start ten");
    g_assert_cmpint(verdict->kind, ==, VERDICT_WRONG);
    g_assert_cmpuint(verdict->order->needs, ==, 0);
}

static void test_refusal_without_a_file(void) {
    const char *code = "require('fs').readFile('a.txt', (e) => console.log(e ? Intl.x : 'read'));";
    g_autoptr(Outcome) outcome = run(code);
    g_assert_cmpint(outcome->order_count, ==, 1);
    g_autoptr(Verdict) right = judge(code, outcome, "read");
    g_autoptr(Verdict) open = judge(code, outcome, "undefined");
    outcome_assume_files(outcome);
    g_autoptr(Verdict) wrong = judge(code, outcome, "undefined");
    g_assert_cmpint(right->kind, ==, VERDICT_RIGHT);
    g_assert_cmpint(open->kind, ==, VERDICT_UNCLEAR);
    g_assert_cmpint(wrong->kind, ==, VERDICT_WRONG);
}

static void test_new_in_node_26(void) {
    static const char *const rows[][3] = {
        {"console.log([new Proxy(new Proxy({a: 1}, {}), {})])", "[ { a: 1 } ]",
         "[ Proxy(Proxy({ a: 1 })) ]"},
        {"console.log('localStorage' in globalThis)", "false", "true"},
        {"console.log(typeof Iterator.concat)", "undefined", "function"},
        {"console.log(typeof sessionStorage)"},
        {"console.log(typeof Temporal)"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(Outcome) outcome = run(rows[i][0]);
        if (!rows[i][1] || (outcome->problem.kind && strstr(rows[i][0], "Iterator"))) {
            g_assert_cmpint(outcome->problem.kind, ==, PROBLEM_UNSUPPORTED);
            continue; // some releases of QuickJS lack `Iterator.concat`
        }
        g_assert_cmpint(outcome->order_count, ==, 2);
        g_assert_cmpstr(outcome->orders[0].prints->text, ==, rows[i][1]);
        g_assert_cmpstr(outcome->orders[1].prints->text, ==, rows[i][2]);
        g_assert_cmpuint(outcome->orders[1].needs, ==, NEED_NODE_26);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    simulator = simulator_new();
    g_test_add_func("/conditions/right-without-a-race", test_right_without_a_race);
    g_test_add_func("/conditions/slow-start-has-every-length", test_slow_start_has_every_length);
    g_test_add_func("/conditions/files-are-missing-separately", test_files_are_missing_separately);
    g_test_add_func("/conditions/question-says-that-files-exist",
                    test_question_says_that_files_exist);
    g_test_add_func("/conditions/mistake-is-held-against-the-usual-order",
                    test_mistake_is_held_against_the_usual_order);
    g_test_add_func("/conditions/refusal-without-a-file", test_refusal_without_a_file);
    g_test_add_func("/conditions/new-in-node-26", test_new_in_node_26);
    int status = g_test_run();
    simulator_free(simulator);
    return status;
}
