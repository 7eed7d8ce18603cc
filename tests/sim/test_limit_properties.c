// A limit must never become an answer: under tighter limits a verdict stays or becomes unclear.
#include "support/imports.h"
#include "support/orders.h"
#include "tutor/steps/steps.h"
#include "tutor/verdict.h"

static Simulator *simulator;

static const char *pick(GRand *rand, const char *const *texts, size_t count) {
    return texts[g_rand_int_range(rand, 0, (int)count)];
}
#define PICK(rand, ...)                                                                            \
    pick(rand, (const char *const[]){__VA_ARGS__},                                                 \
         sizeof((const char *const[]){__VA_ARGS__}) / sizeof(char *))

// The engine hears that time is up only in code that runs for a while, as `burn` does.
static char *random_program(GRand *rand) {
    GString *code = g_string_new("const sleep = (ms) => new Promise((r) => setTimeout(r, ms));\n"
                                 "const burn = (n) => n < 2 ? n : burn(n - 1) + burn(n - 2);\n");
    bool shares = g_rand_boolean(rand);
    g_string_append(code,
                    PICK(rand, "", "", "", "const t = Date.now();\n", "const r = Math.random();\n",
                         "setTimeout(() => console.log('luck'), Math.random() * 30);\n"));
    g_string_append(code, shares ? "let n = 0;\n" : "");
    int jobs = g_rand_int_range(rand, 2, 4);
    for (int job = 0; job < jobs; job++) {
        g_string_append_printf(code, "const %c = (async () => {\n", 'a' + job);
        for (int steps = g_rand_int_range(rand, 1, 3); steps > 0; steps--) {
            g_string_append(code, PICK(rand, "await fetch('https://example.com');\n",
                                       "await sleep(0);\n", "await sleep(2);\n", "await null;\n"));
            if (g_rand_boolean(rand))
                g_string_append(code, shares ? PICK(rand, "n++;\n", "n *= 2;\n", "burn(19);\n")
                                             : PICK(rand, "console.log('step');\n", "burn(19);\n"));
        }
        g_string_append_printf(code, "console.log('job%c'%s);\n})();\n", 'A' + job,
                               shares && g_rand_boolean(rand) ? " + n" : "");
    }
    g_string_append(code, PICK(rand, "", "Promise.all([a, b]).then(() => console.log('both'));\n",
                               "Promise.race([a, b]).then(() => console.log('either'));\n",
                               "a.then(() => b).then(() => console.log('after'));\n"));
    return g_string_free(code, FALSE);
}

// A legal order, or one with two lines swapped or one replaced.
static char *random_answer(GRand *rand, const Outcome *outcome) {
    g_auto(GStrv) lines =
        order_lines(&outcome->orders[g_rand_int_range(rand, 0, outcome->order_count)]);
    int count = (int)g_strv_length(lines);
    char **a = &lines[g_rand_int_range(rand, 0, count)], *was = *a;
    char **b = &lines[g_rand_int_range(rand, 0, count)];
    int change = g_rand_int_range(rand, 0, 4);
    if (change == 1) {
        *a = g_strdup(*b);
        g_free(was);
    } else if (change > 1) {
        *a = *b;
        *b = was;
    }
    return g_strjoinv("\n", lines);
}

static VerdictKind judge(const Program *program, const Outcome *outcome, const char *answer) {
    g_autoptr(Verdict) verdict = verdict_new(simulator, program, outcome, answer);
    g_autoptr(Explanation) explanation = verdict_explain(verdict);
    g_assert_true((explanation != NULL) == (verdict->kind == VERDICT_WRONG));
    return verdict->kind;
}

static void explain_orders(const Program *program, Outcome *outcome) {
    for (int i = 0; i < MIN(outcome->order_count, 3); i++) {
        Order *order = &outcome->orders[i];
        if (!simulator_trace(simulator, program, order))
            continue;
        g_autoptr(Explanation) story = explain_story(program->code, outcome, order);
        g_autoptr(Steps) steps = steps_new(program->code, order);
        g_assert_cmpint(story->section_count, >, 0);
        g_assert_nonnull(steps);
    }
}

static bool import_disputes(const Program *program, const char *answer) {
    g_autofree char *text =
        g_strdup_printf("```js\n%s\n```\n\nOutput:\n\n```\n%s\n```\n", program->code, answer);
    g_auto(Imported) imported = imported_from(simulator, "puzzle.md", text);
    return strstr(imported.findings, "disputed");
}

typedef struct {
    int refused, shortened, verdicts[VERDICT_UNCLEAR + 1];
} Tally;

static void check_under(SimLimits limits, const Program *program, const Outcome *whole,
                        const char *answer, VerdictKind truth, Tally *tally) {
    simulator_limit(simulator, limits);
    g_autoptr(Outcome) outcome = simulator_run(simulator, program, VERDICT_OPTIONS);
    if (outcome->order_count == 0) {
        g_assert_cmpint(outcome->problem.kind, ==, PROBLEM_LIMIT);
        tally->refused++;
        return;
    }
    g_assert_nonnull(outcome->orders[0].trace);
    g_assert_true(order_same_prints(outcome->orders, whole->orders));
    tally->shortened += outcome->order_count < whole->order_count;
    g_assert_true(outcome->order_count == whole->order_count || !outcome->complete);
    for (int i = 0; i < outcome->order_count && whole->complete; i++) {
        g_auto(GStrv) lines = order_lines(&outcome->orders[i]);
        g_assert_true(outcome_lists(whole, (const char *const *)lines));
    }
    VerdictKind kind = judge(program, outcome, answer);
    tally->verdicts[kind]++;
    if (kind != VERDICT_UNCLEAR)
        g_assert_cmpstr(verdict_kind_id(kind), ==, verdict_kind_id(truth));
    explain_orders(program, outcome);
    if (program->host == HOST_NODE && truth == VERDICT_RIGHT)
        g_assert_false(import_disputes(program, answer));
}

static void test_tighter_limits(void) {
    Tally tally = {0};
    for (guint seed = 0; seed < (g_test_thorough() ? 600 : 40); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autofree char *code = random_program(rand);
        Program program = {code, seed % 2 ? HOST_BROWSER : HOST_NODE, FORM_SCRIPT};
        simulator_limit(simulator, (SimLimits){0});
        g_autoptr(Outcome) whole = simulator_run(simulator, &program, (SimOptions){.traces = 1});
        g_assert_cmpint(whole->order_count, >, 0);
        g_autofree char *answer = random_answer(rand, whole);
        g_test_message("seed %u:\n%s\n%s", seed, code, answer);
        VerdictKind truth = judge(&program, whole, answer);
        check_under((SimLimits){.orders = 1}, &program, whole, answer, truth, &tally);
        for (int effort = 100; effort < 3000; effort *= 4)
            check_under((SimLimits){.effort = g_rand_int_range(rand, effort / 2, effort * 2)},
                        &program, whole, answer, truth, &tally);
    }
    g_assert_cmpint(tally.refused, >, 0);
    g_assert_cmpint(tally.shortened, >, 0);
    for (guint i = 0; i < G_N_ELEMENTS(tally.verdicts); i++)
        g_assert_cmpint(tally.verdicts[i], >, 0);
}

// Only one side of the race, or some of the samples, passes the limit on lines or on callbacks.
static void test_limits_of_a_run(void) {
    static const char *const FLOODS[] = {
        "for (let i = 0; i <= 10000; i++) console.log('line')",
        "let left = 100001; (function again() { if (left--) process.nextTick(again) })()"};
    static const char *const TRIGGERS[] = {
        "let late; setImmediate(() => late = true); setTimeout(() => late ? flood() : 0)",
        "let late; setImmediate(() => late = true); setTimeout(() => late ? 0 : flood())",
        "if (Date.now() % 2) flood()", "if (Math.random() < 0.1) flood()"};
    simulator_limit(simulator, (SimLimits){0});
    for (guint i = 0; i < G_N_ELEMENTS(FLOODS) * G_N_ELEMENTS(TRIGGERS); i++) {
        g_autofree char *code =
            g_strdup_printf("function flood() { %s; setImmediate(() => console.log('end')) }\n"
                            "console.log('start');\n%s",
                            FLOODS[i % 2], TRIGGERS[i / 2]);
        g_test_message("%s", code);
        Program program = {code, HOST_NODE, FORM_SCRIPT};
        g_autoptr(Outcome) outcome = simulator_run(simulator, &program, VERDICT_OPTIONS);
        g_assert_true(outcome->order_count > 0 || outcome->problem.kind == PROBLEM_LIMIT);
        g_autoptr(GString) flooded = g_string_new("start\n");
        for (int line = 0; i % 2 == 0 && line <= LIMIT_PRINTED_LINES; line++)
            g_string_append(flooded, "line\n");
        g_string_append(flooded, "end");
        if (outcome->order_count > 0 && outcome->orders[0].end != END_ENDLESS && i / 2 != 2)
            g_assert_cmpint(judge(&program, outcome, flooded->str), !=, VERDICT_WRONG);
    }
}

static void test_second_run_out_of_time(void) {
    static const char CODE[] = "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2) }\n"
                               "console.log('start')\nconst t = Date.now()\n"
                               "setTimeout(() => console.log('timer'), 0)\nfib(20)\n"
                               "console.log('done')";
    Program program = {CODE, HOST_NODE, FORM_SCRIPT};
    int cut = 0;
    for (int effort = 30; effort < 400; effort += 30) {
        simulator_limit(simulator, (SimLimits){.effort = effort});
        g_autoptr(Outcome) outcome = simulator_run(simulator, &program, VERDICT_OPTIONS);
        g_assert_false(import_disputes(&program, "start\ndone\ntimer"));
        if (outcome->order_count == 0)
            continue;
        cut += !outcome->complete;
        g_autofree char *lines = order_joined(outcome->orders);
        g_assert_cmpint(outcome->order_count, ==, 1);
        g_assert_cmpstr(lines, ==, "start, done, timer");
        g_assert_cmpint(judge(&program, outcome, "start done timer"), ==, VERDICT_RIGHT);
    }
    g_assert_cmpint(cut, >, 0);
}

static void test_sample_is_traced(void) {
    Program program = {.code = "console.log(Math.random() < 0.5 ? 'heads' : 'tails')"};
    simulator_limit(simulator, (SimLimits){0});
    g_autoptr(Outcome) outcome = simulator_run(simulator, &program, (SimOptions){0});
    g_assert_cmpint(outcome->order_count, ==, 2);
    g_assert_true(simulator_trace(simulator, &program, &outcome->orders[1]));
}

// The effort allowed is that of a few dozen runs; there are 10^17 interleavings.
static void test_eight_jobs(void) {
    static const struct {
        const char *step, *ending, *answer;
        Host host;
        VerdictKind kind;
    } EXAMPLES[] = {
        {"fetch('https://example.com')", "", "h g f e d c b a", HOST_NODE, VERDICT_RIGHT},
        {"fetch('https://example.com')", "", "c h a e g b f d", HOST_BROWSER, VERDICT_RIGHT},
        {"fetch('https://example.com')", "", "h g f e d c b b", HOST_NODE, VERDICT_WRONG},
        {"fetch('https://example.com')", "", "h g f e d c b", HOST_BROWSER, VERDICT_WRONG},
        {"require('fs/promises').readFile(__filename)", "", "h g f e d c b a", HOST_NODE,
         VERDICT_RIGHT},
        {"fetch('https://example.com')", "Promise.all(jobs).then(() => console.log('over'))",
         "h g f e d c b over a", HOST_NODE, VERDICT_WRONG},
        {"fetch('https://example.com')",
         "let n = 0; for (const job of jobs) job.then(() => ++n === 4 && console.log('over'))",
         "h g f e over d c b a", HOST_NODE, VERDICT_RIGHT},
    };
    simulator_limit(simulator, (SimLimits){.effort = 8000});
    for (guint i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        const char *step = EXAMPLES[i].step;
        g_autofree char *code = g_strdup_printf(
            "async function load(name) { await %s; await %s; await %s; console.log(name) }\n"
            "const jobs = [...'abcdefgh'].map(load);\n%s",
            step, step, step, EXAMPLES[i].ending);
        g_test_message("%s\n%s", code, EXAMPLES[i].answer);
        Program program = {code, EXAMPLES[i].host, FORM_SCRIPT};
        g_autoptr(Outcome) outcome = simulator_run(simulator, &program, VERDICT_OPTIONS);
        g_assert_cmpint(judge(&program, outcome, EXAMPLES[i].answer), ==, EXAMPLES[i].kind);
    }
}

// Each prints `first` usually and `second` otherwise, through something that silent callbacks
// share.
static void test_silent_callbacks_that_share(void) {
    static const char *const PROGRAMS[] = {
        "let x; Promise.all([get().then(() => x ||= 'first'), get().then(() => x ||= 'second')])"
        ".then(() => console.log(x))",
        "const x = []; Promise.all([get().then(() => x.push('first')), get().then(() => "
        "x.push('second'))]).then(() => console.log(x[0]))",
        "Promise.race([get().then(() => 'first'), get().then(() => 'second')]).then(console.log)",
        "new Promise((r) => { get().then(() => r('first')); get().then(() => r('second')) })"
        ".then(console.log)",
        "Promise.all([get().then(() => { throw 'first' }), get().then(() => { throw 'second' })])"
        ".catch(console.log)",
        "(async () => { let x = 'second'; const p = get(); get().then(() => console.log(x)); "
        "await p; x = 'first' })()",
        "(async () => { const p = get(); get().then(() => { try { console.log(x) } catch { "
        "console.log('second') } }); const x = await p && 'first' })()",
    };
    simulator_limit(simulator, (SimLimits){.orders = 1});
    for (guint i = 0; i < G_N_ELEMENTS(PROGRAMS); i++) {
        g_autofree char *code =
            g_strconcat("const get = () => fetch('https://example.com');\n", PROGRAMS[i], NULL);
        g_test_message("%s", code);
        Program program = {code, HOST_NODE, FORM_SCRIPT};
        g_autoptr(Outcome) outcome = simulator_run(simulator, &program, VERDICT_OPTIONS);
        g_assert_cmpstr(outcome->orders[0].prints[0].text, ==, "first");
        g_assert_cmpint(judge(&program, outcome, "second"), ==, VERDICT_RIGHT);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    simulator = simulator_new();
    g_test_add_func("/limits/second-run-out-of-time", test_second_run_out_of_time);
    g_test_add_func("/limits/sample-is-traced", test_sample_is_traced);
    g_test_add_func("/limits/eight-jobs", test_eight_jobs);
    g_test_add_func("/limits/silent-callbacks-that-share", test_silent_callbacks_that_share);
    g_test_add_func("/limits/tighter", test_tighter_limits);
    g_test_add_func("/limits/of-a-run", test_limits_of_a_run);
    int result = g_test_run();
    simulator_free(simulator);
    return result;
}
