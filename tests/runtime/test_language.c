// What real runtimes cannot record for tests/cases: refusals, endless loops, notes and traces.
#include "sim/simulator.h"

#include <string.h>

static Simulator *simulator;

static Outcome *run(const char *code) {
    return simulator_run(simulator, &(Program){.code = code, .host = HOST_NODE},
                         (SimOptions){.traces = 1});
}

// Each program is refused on its second line, though it catches errors.
static void test_refusals(void) {
    static const struct {
        const char *code, *named;
    } ROWS[] = {
        {"new Intl.NumberFormat()", "Intl"},
        {"using file = null", "using"},
        {"for (using file of []);", "using"},
        {"(1).toLocaleString('de-DE')", "toLocaleString"},
        {"'é'.localeCompare('e')", "localeCompare"},
        {"Atomics.wait(new Int32Array(1), 0, 0, 5)", "Atomics.wait"},
        {"/(a)/.test('a') && RegExp.$1", "RegExp.$1"},
        {"eval('async () => await 1')", "eval"},
        {"new Function('try { f() } catch (e) { return e }')", "Function"},
        {"(function f() { return f.caller })()", "caller"},
        {"let x = 0; for (let i = 0; i < 1e9; i++) x += Math.sqrt(i); console.log(x > 5)", "loop"},
        {"(async function* (a) { var a; yield a })(1).next()", "twice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *code = g_strdup_printf("try {\n%s\n} catch {}", ROWS[i].code);
        g_autoptr(Outcome) outcome = run(code);
        const Problem *problem = &outcome->problem;
        if (problem->kind != PROBLEM_UNSUPPORTED || problem->line != 2 ||
            !strstr(problem->message, ROWS[i].named))
            g_test_fail_printf("%s: line %d: %s", ROWS[i].code, problem->line, problem->message);
    }
}

static void test_endless_loops_end_at_once(void) {
    static const char *const LOOPS[] = {
        "while (true) {\n}",
        "for (;;);",
        "while (!done) {\ncount++ }",
        "do {} while (!done)",
        "for (;;) if (done) break",
        "for (let i = 0; i < 10; i--) {}",
        "while (count < Infinity) count++",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(LOOPS); i++) {
        g_autofree char *code = g_strconcat(
            "let done = false, count = 0; setTimeout(() => done = true)\n", LOOPS[i], NULL);
        g_autoptr(Outcome) outcome = run(code);
        g_assert_cmpstr(outcome->problem.message, ==, NULL);
        g_assert_cmpint(outcome->orders[0].end, ==, END_ENDLESS);
        g_assert_cmpint(outcome->orders[0].error_line, ==, 2);
    }
}

static void test_skipped_loops_take_time(void) {
    g_autoptr(Outcome) outcome = run("setTimeout(() => console.log('set first'), 100)\n"
                                     "for (let i = 0, x = 0; i < 1e9; i++) x += Math.sqrt(i)\n"
                                     "setTimeout(() => console.log('set second'), 0)");
    g_assert_cmpint(outcome->order_count, ==, 1);
    g_assert_cmpstr(outcome->orders[0].prints[0].text, ==, "set first");
}

static void test_guards_hold_in_skipped_loops(void) {
    static const char *const ROWS[][2] = {
        {"for (; i < 1e10; i++) { if (i === 9999) seen.push(i) }", "10000000000 9999"},
        {"for (; i < 1e10; i++) i == 1e10 - 1 && seen.push(i)", "10000000000 9999999999"},
        {"while (true) { if (++i > 1e10) break }", "10000000001 "},
        {"for (; i < 9e9; i += 3) if (i % 3e9 === 0) seen.push(i / 1e9)", "9000000000 0,3,6"},
        {"while (!done) { i -= 7; if (i <= -7e9) done = true }", "-7000000000 "},
        {"for (; i < 1e10; i++) if (i === next) { seen.push(i); next *= 1000 }",
         "10000000000 500,500000,500000000"},
        {"for (; i < 1000; i++) if (i >= 997) seen.push(i)", "1000 997,998,999"},
        {"for (; i < 1000; i++) if (i < 2) seen.push(i)", "1000 0,1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *code = g_strconcat("let i = 0, next = 500, done = false, seen = []\n",
                                            ROWS[i][0], "\nconsole.log(`${i} ${seen}`)", NULL);
        g_autoptr(Outcome) outcome = run(code);
        g_assert_cmpint(outcome->order_count, ==, 1);
        g_assert_cmpstr(outcome->orders[0].prints[0].text, ==, ROWS[i][1]);
    }
}

static void test_only_the_engines_messages_are_loose(void) {
    g_autoptr(Outcome) outcome =
        run("class Own extends TypeError {}; const Alias = RangeError\n"
            "for (const fail of [() => null.x, () => JSON.parse('{'), () => 'a' in 1,\n"
            "  () => { throw new TypeError('not a function') }, () => { throw new Own('own') },\n"
            "  () => { throw new Alias('alias') }])\n"
            "  try { fail() } catch (error) { console.log(error.message) }");
    const Order *order = &outcome->orders[0];
    g_assert_cmpint(order->print_count, ==, 6);
    for (int i = 0; i < order->print_count; i++)
        g_assert_cmpint(order->prints[i].loose_count, ==, i < 3);
    g_assert_cmpint(outcome->notes->len, ==, 1); // on the wording of the third
}

static void test_async_iteration_leaves_no_unnamed_job(void) {
    g_autoptr(Outcome) outcome =
        run("async function* inner() { yield* [1, 2] }\n"
            "async function* outer() { await 0; yield 0; yield* inner() }\n"
            "async function main() {\n"
            "  for await (const x of outer()) if (x) break\n"
            "}\n"
            "main()");
    const Trace *trace = outcome->orders[0].trace;
    int resumptions = 0;
    for (const Job *job = trace->jobs + 1; job < trace->jobs + trace->job_count; job++) {
        g_assert_cmpint(job->kind, !=, JOB_ENGINE);
        g_assert_cmpint(job->line, >, 0);
        resumptions +=
            job->line == 4 && g_str_equal(job->name, "main") && g_str_equal(job->api, "for await");
        if (job->kind == JOB_AWAIT && job->line < 4)
            g_assert_cmpstr(job->name, ==, job->line == 1 ? "inner" : "outer");
    }
    g_assert_cmpint(resumptions, ==, 3); // two items, and the closing
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Simulator) shared = simulator_new();
    simulator = shared;
    g_test_add_func("/language/refusals", test_refusals);
    g_test_add_func("/language/endless-loops", test_endless_loops_end_at_once);
    g_test_add_func("/language/skipped-loops", test_skipped_loops_take_time);
    g_test_add_func("/language/guarded-loops", test_guards_hold_in_skipped_loops);
    g_test_add_func("/language/loose-messages", test_only_the_engines_messages_are_loose);
    g_test_add_func("/language/named-jobs", test_async_iteration_leaves_no_unnamed_job);
    return g_test_run();
}
