// Work takes time, a limit is no ending, and no value is made up.
#include "sim/simulator.h"

#include <string.h>

static Simulator *simulator;

static int compare_texts(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

// The orders that need no slow start, sorted, without the lines that are only a dot.
static char *describe(const char *code, Host host, int traces) {
    g_autoptr(Outcome) outcome = simulator_run(simulator, &(Program){.code = code, .host = host},
                                               (SimOptions){.traces = traces});
    if (outcome->problem.kind != PROBLEM_NONE)
        return g_strdup_printf("refused on line %d", outcome->problem.line);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    for (const Order *order = outcome->orders; order < outcome->orders + outcome->order_count;
         order++) {
        if (order->end == END_ENDLESS)
            return g_strdup("endless");
        if (order->needs & NEED_SLOW_START)
            continue;
        GString *text = g_string_new(NULL);
        for (int i = 0; i < order->print_count; i++)
            if (!g_str_equal(order->prints[i].text, "."))
                g_string_append_printf(text, "%s%s", text->len ? " " : "", order->prints[i].text);
        g_ptr_array_add(texts, g_string_free(text, FALSE));
    }
    g_ptr_array_sort(texts, compare_texts);
    g_ptr_array_add(texts, NULL);
    return g_strjoinv(" | ", (char **)texts->pdata);
}

static void expect(const char *code, Host host, int traces, const char *expected) {
    g_autofree char *found = describe(code, host, traces);
    if (!g_str_equal(found, expected))
        g_test_fail_printf("%s\ngives %s, not %s", code, found, expected);
}

static void expect_rows(const char *const (*rows)[2], size_t count) {
    for (size_t i = 0; i < count; i++)
        expect(rows[i][0], HOST_NODE, 1, rows[i][1]);
}

static void test_work_between_timers(void) {
    static const struct {
        const char *work;
        int delay;
        const char *orders;
    } ROWS[] = {
        {"for (let i = 0; i < 100; i++) JSON.stringify({ i })", 20, "B A"},
        {"Array.from({ length: 1e5 }, (_, i) => i * 7919 % 10007).sort((a, b) => a - b)", 20,
         "A B | B A"},
        {"new Float64Array(1e6).fill(1).sort()", 50, "A B | B A"},
        {"const a = Array(1e4).fill(0); for (let i = 0; i < 1e3; i++) a.indexOf(1)", 20,
         "A B | B A"},
        {"/^(a+)+$/.test('a'.repeat(20) + '!')", 20, "A B | B A"},
        {"for (let i = 0; i < 1e7; i++);", 20, "A B | B A"},
        {"for (let i = 0; i < 1e7; i++);", 200, "B A"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ROWS); i++) {
        g_autofree char *code =
            g_strdup_printf("console.log('.'); setTimeout(() => console.log('A'), %d);\n"
                            "%s\nsetTimeout(() => console.log('B'), 0)",
                            ROWS[i].delay, ROWS[i].work);
        expect(code, HOST_NODE, 1, ROWS[i].orders);
        expect(code, HOST_BROWSER, 1, ROWS[i].orders);
    }
    expect("setTimeout(() => console.log('slow'), 60)\n"
           "for (let k = 0; k < 9000; k++) console.log('.')\n"
           "setTimeout(() => console.log('quick'), 50)",
           HOST_NODE, 1, "slow quick");
    expect("console.log('start'); setTimeout(() => console.log('A'), 20)\n"
           "for (let i = 0; i < 200000; i++) JSON.parse(JSON.stringify({ a: i, b: [1, 2, 3] }))\n"
           "setTimeout(() => console.log('B'), 0)",
           HOST_NODE, 1, "start A B");
}

// Promises are where the tracer does most. One of the delays lies at the edge of the race.
static void test_tracing_costs_nothing(void) {
    int races = 0, runs = 0;
    for (int delay = 3; delay < 20; delay++, runs++) {
        g_autofree char *code = g_strdup_printf(
            "console.log('.'); setTimeout(() => console.log('A'), %d);\n"
            "(async () => { for (let i = 0; i < 1000; i++) await new Promise((go) => go());\n"
            "  setTimeout(() => console.log('B'), 0) })()",
            delay);
        g_autofree char *untraced = describe(code, HOST_NODE, 0);
        expect(code, HOST_NODE, 1, untraced);
        races += strchr(untraced, '|') != NULL;
    }
    g_assert_cmpint(races, >, 0);
    g_assert_cmpint(races, <, runs);
}

static void test_elapsed_time(void) {
#define AFTER_WORK(test)                                                                           \
    "const t = Date.now(); for (let i = 0; i < 5e7; i++); console.log(Date.now() - t " test ")"
#define AFTER_TIMER(test)                                                                          \
    "const t = Date.now(); setTimeout(() => console.log(Date.now() - t " test "), 50)"
    static const char *const ROWS[][2] = {
        {AFTER_WORK("> 5"), "true"},           {AFTER_WORK("> 30"), "false | true"},
        {AFTER_WORK("> 200"), "false | true"}, {AFTER_WORK("> 1000"), "false"},
        {AFTER_TIMER("> 45"), "true"},         {AFTER_TIMER(">= 50"), "false | true"},
        {AFTER_TIMER("> 51"), "false | true"}, {AFTER_TIMER("> 100"), "false"},
    };
    expect_rows(ROWS, G_N_ELEMENTS(ROWS));
}

static void test_long_is_not_endless(void) {
    static const char *const ROWS[][2] = {
        {"async function f() { for (let i = 0; i < 200000; i++) await null; console.log('done') }\n"
         "f(); setTimeout(() => console.log('timer'))",
         "done timer"},
        {"const f = (n) => n ? process.nextTick(f, n - 1) : console.log('done'); f(150000)",
         "done"},
        {"for (let i = 0; i < 150000; i++) process.nextTick(() => {}); console.log('done')",
         "done"},
        {"let n = 0; (function f() {\nif (++n < 20000) setImmediate(f); console.log(n) })()",
         "refused on line 2"},
        {"const beat = setInterval(() => console.log('.'), 1)\n"
         "setTimeout(() => clearInterval(beat), 20000)",
         "refused on line 1"},
        {"let done = false, n = 0; setTimeout(() => done = true);\n"
         "(function f() { if (++n % 1000 === 0) console.log(n); if (!done) process.nextTick(f) "
         "})()",
         "endless"},
        {"let done = false; setTimeout(() => done = true); (async () => { while (!done) await 0 "
         "})()",
         "endless"},
        {"let n = 0; const f = () => { console.log(n++ % 2 ? 'a' : 'b'); setTimeout(f, 5) }; f()",
         "endless"},
        {"let n = 0; setInterval(() => { if (n > 2) n = 0; console.log(n++) }, 5)", "endless"},
    };
    expect_rows(ROWS, G_N_ELEMENTS(ROWS));
}

static void test_values(void) {
#define HEAVY                                                                                      \
    "function heavy() { let s = 0\nfor (let i = 0; i < 1e9; i++) s += Math.sqrt(i); return s }\n"
    static const char *const ROWS[][2] = {
        {"let s = 0; for (let i = 0; i < 10000100; i++) s += i * 2; console.log(s === "
         "100001990009900)",
         "true"},
        {HEAVY "heavy(); const unused = heavy(); console.log('done')", "done"},
        {HEAVY "console.log(heavy() === 3)", "refused on line 2"},
        {HEAVY "const sum = heavy(); if (sum % 7 === 1) console.log('one')", "refused on line 2"},
        {HEAVY "[1].map(heavy).forEach((sum) => console.log(sum === 3))", "refused on line 2"},
        {"let n = 0\nnew Int8Array(9).sort((a, b) => { n++; return a - b })", "refused on line 2"},
        {"console.log(Int8Array.of(1, 3, 2).sort((a, b) => b - a).join())", "3,2,1"},
        {"let n = 0; [1, 2, 3, 4, 5].sort((a, b) => (n++, a - b)); console.log(n)", "4 | 6"},
        {"\nconst ref = new WeakRef({}); setTimeout(() => console.log(ref.deref()), 20000)",
         "refused on line 2"},
    };
    expect_rows(ROWS, G_N_ELEMENTS(ROWS));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Simulator) shared = simulator_new();
    simulator = shared;
    g_test_add_func("/work/between-timers", test_work_between_timers);
    g_test_add_func("/work/tracing-costs-nothing", test_tracing_costs_nothing);
    g_test_add_func("/work/elapsed-time", test_elapsed_time);
    g_test_add_func("/work/long-is-not-endless", test_long_is_not_endless);
    g_test_add_func("/work/values", test_values);
    return g_test_run();
}
