// What the simulator cannot know, or cannot run to its end, never makes a real answer wrong.
#include "tutor/verdict.h"

static Simulator *simulator;

#define READ(body) "require('fs').readFile('a.txt', 'utf8', (error, text) => {\n" body "\n})"
#define READ_JSON(body) "const config = JSON.parse(require('fs').readFileSync('a.json'));\n" body
#define FETCH(body) "fetch('https://a.test/').then((r) => r.text()).then((text) => {\n" body "\n})"
#define RARE(body) "try { 1n + 1 } catch (error) {\n" body "\n}"
#define WORK "const start = Date.now(); for (let i = 0; i < 4e7; i++);\n"

typedef struct {
    const char *code;
    Host host;
} Puzzle;

static Outcome *run(Puzzle puzzle) {
    Program program = {puzzle.code, puzzle.host == HOST_BROWSER ? HOST_BROWSER : HOST_NODE,
                       FORM_AUTO};
    return simulator_run(simulator, &program, VERDICT_OPTIONS);
}

static void test_refused(void) {
    static const struct {
        Puzzle puzzle;
        int line;
    } EXAMPLES[] = {
        {{.code = RARE("console.log(error.message.includes('mix'))")}, 2},
        {{.code = RARE("if (!error.message.includes('a')) console.log(1); throw error")}, 2},
        {{.code = RARE("console.log(/mix/.test(String(error)))")}, 2},
        {{.code = RARE("const { message } = error; console.log(message.split(' ')[0])")}, 2},
        {{.code = "(async () => 1n + 1)().catch(\n(e) => console.log(`${e}` === 'a'))"}, 2},
        {{.code = READ("console.log(text === 'hello')")}, 2},
        {{.code = READ("console.log(text.startsWith('#'))")}, 2},
        {{.code = READ("console.log(text.length > 1000)")}, 2},
        {{.code = READ("switch (text.trim()) { case 'a': console.log(1) }")}, 2},
        {{.code = READ("console.log(text.slice(0, 3))")}, 1},
        {{.code = "const test = (line) =>\nconsole.log(/a/.test(line));" READ("test(text)")}, 2},
        {{.code = "const read = require('util').promisify(require('fs').readFile);\n"
                  "(async () => console.log(await read('a.txt', 'utf8') === 'a'))()"},
         2},
        {{.code = READ_JSON("console.log(config.name)")}, 1},
        {{.code = READ_JSON("console.log(config.name === 'a')")}, 2},
        {{.code = "const { size } = require('fs').statSync('a');\nconsole.log(size > 1e6)"}, 2},
        {{.code = FETCH("console.log(text.length > 100)")}, 2},
        {{.code = FETCH("console.log(text.includes('a'))")}, 2},
        {{"<p></p><script>\nconsole.log(document.body.offsetWidth > 500)</script>", HOST_BROWSER},
         2},
        {{.code = "const timer = setTimeout(() => {});\nconsole.log(Object.keys(timer))"}, 2},
        {{.code = "\nconsole.log(Object.entries(new (require('events'))).length)"}, 2},
        {{.code = "const timer = setTimeout(() => {});\nfor (const key in timer) console.log(key)"},
         2},
        {{.code = "const timer = setTimeout(() => {});\nconsole.log({ ...timer })"}, 2},
        {{.code = "\nconsole.log(Object.keys(process).length)"}, 2},
        {{.code = "\nconsole.log(Reflect.ownKeys(module).length)"}, 2},
    };
    for (guint i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        g_autoptr(Outcome) outcome = run(EXAMPLES[i].puzzle);
        if (outcome->problem.kind != PROBLEM_UNSUPPORTED ||
            outcome->problem.line != EXAMPLES[i].line)
            g_test_fail_printf("line %d: %s", outcome->problem.line, EXAMPLES[i].puzzle.code);
    }
}

static void test_verdicts(void) {
    static const struct {
        Puzzle puzzle;
        const char *answer;
        VerdictKind kind;
    } EXAMPLES[] = {
        {{.code = "let a; [{ ...a }] = [{ ...{ b: 1 } }]; const { ...c } = a;"
                  "for (const key in 0, c) console.log(key)"},
         "b",
         VERDICT_RIGHT},
        {{.code = RARE("console.log(error.name === 'TypeError')")}, "true", VERDICT_RIGHT},
        {{.code = "try { null.a } catch (e) { console.log(e.message.includes('null')) }"},
         "true",
         VERDICT_RIGHT},
        {{.code = "try { JSON.parse('{') } catch (e) { console.log(e.message.includes('JSON')) }"},
         "true",
         VERDICT_RIGHT},
        {{.code = READ("console.log(error?.code === 'ENOENT')")}, "false", VERDICT_RIGHT},
        {{.code = "const all = [];" READ("all.push(text); console.log(all.length === 1)")},
         "true",
         VERDICT_RIGHT},
        {{.code = FETCH("console.log('size', text.length)")}, "size 1256", VERDICT_RIGHT},
        {{.code = FETCH("console.log('size', text.length); console.log('end')")},
         "end\nsize 1256",
         VERDICT_WRONG},
        {{"console.log('id', setTimeout(() => {}))", HOST_BROWSER}, "id 1", VERDICT_RIGHT},
        {{"console.log('id', setTimeout(() => {}))", HOST_BROWSER}, "id 42", VERDICT_RIGHT},
        {{"console.log('id', requestAnimationFrame(() => {}))", HOST_BROWSER},
         "id 9",
         VERDICT_RIGHT},
        {{"const a = setTimeout(() => console.log('a')), b = setTimeout(() => console.log('b'));\n"
          "console.log(a < b); clearTimeout(a + 1)",
          HOST_BROWSER},
         "true a",
         VERDICT_RIGHT},
        {{"const id = setTimeout(() => console.log('a')); clearTimeout(1); console.log(id && 'b')",
          HOST_BROWSER},
         "b a",
         VERDICT_WRONG},
        {{.code = "console.log('is', module)"}, "is Module", VERDICT_RIGHT},
        {{.code = "const start = Date.now();\n"
                  "setTimeout(() => console.log('took', { ms: Date.now() - start }), 100)"},
         "took 107",
         VERDICT_RIGHT},
        {{.code = "console.log(['a', 'b', 'c'][new Date().getMonth() % 3]); "
                  "console.log(new Date().getMonth() < 3 ? 'x' : 'y')"},
         "a y",
         VERDICT_UNCLEAR},
    };
    for (guint i = 0; i < G_N_ELEMENTS(EXAMPLES); i++) {
        g_autoptr(Outcome) outcome = run(EXAMPLES[i].puzzle);
        g_assert_cmpstr(outcome->problem.message, ==, NULL);
        Program program = {EXAMPLES[i].puzzle.code, outcome->host, outcome->form};
        g_autoptr(Verdict) verdict = verdict_new(simulator, &program, outcome, EXAMPLES[i].answer);
        if (verdict->kind != EXAMPLES[i].kind)
            g_test_fail_printf("`%s` to %s", EXAMPLES[i].answer, program.code);
    }
}

static void test_time_in_an_object(void) {
    Program program = {"const start = Date.now();\n"
                       "setTimeout(() => console.log('took', { ms: Date.now() - start }), 100)",
                       HOST_NODE, FORM_SCRIPT};
    g_autoptr(Outcome) outcome = simulator_run(simulator, &program, VERDICT_OPTIONS);
    g_autoptr(Verdict) verdict = verdict_new(simulator, &program, outcome, "took { ms: 107 }");
    g_assert_cmpint(outcome->order_count, ==, 1);
    g_assert_cmpint(verdict->kind, !=, VERDICT_WRONG);
}

static void test_clock(void) {
    g_autoptr(Outcome) dates = run((Puzzle){
        .code = "for (let i = 0; i < 3; i++) setTimeout(() => console.log(new Date, i), 1000)"});
    g_assert_cmpint(dates->order_count, ==, 1);

    g_autoptr(Outcome) tested = run((Puzzle){.code = WORK "console.log(Date.now() - start > 50)"});
    g_assert_cmpint(tested->order_count, ==, 2);
    g_assert_true(tested->complete);

    g_autoptr(Outcome) measured =
        run((Puzzle){.code = WORK "console.log('.'.repeat((Date.now() - start) / 10))"});
    g_assert_false(measured->complete);
}

static void test_endless(void) {
    static const char *const PROGRAMS[] = {
        "let on = true; setTimeout(() => on = !on); (async () => { while (on) await 0 })()",
        "let data; setTimeout(() => { data = {} }); (async () => { while (!data) await 0 })()",
        "let got = null; fetch('https://a.test/').then((response) => { got = response });"
        "(async () => { while (got === null) await 0 })()",
        "let n = 0; setInterval(() => n++); (function f() { if (n < 3) process.nextTick(f) })()",
        "let n = 0; const id = setInterval(() => { if (++n === 3) clearInterval(id) });"
        "(function f() { queueMicrotask(f) })()",
        "let done = false; setTimeout(() => { done = true });"
        "async function until(test) { while (!test()) await 0 } until(() => done)",
        "require('fs').readFile(__filename, (error) => { if (error) throw error });"
        "(function f() { process.nextTick(f) })()",
        "(async () => { let i = 0; while (true) { await 0; if (i < 3) { console.log(i); i++ } } "
        "})()",
        "const all = []; setTimeout(() => all.push(1)); (async () => { while (!all.length) await 0 "
        "})()",
        "(async () => { while (true) for (const light of ['red', 'green']) {"
        "console.log(light); await new Promise((resolve) => setTimeout(resolve, 100)) } })()",
        "async function* ones() { while (true) yield 1 } (async () => { for await (const one of "
        "ones()); })()",
    };
    for (guint i = 0; i < G_N_ELEMENTS(PROGRAMS); i++) {
        g_autoptr(Outcome) outcome = run((Puzzle){.code = PROGRAMS[i]});
        if (outcome->order_count == 0 || outcome->orders[0].end != END_ENDLESS)
            g_test_fail_printf("%s", PROGRAMS[i]);
    }
}

static void test_only_long(void) {
    static const char *const PROGRAMS[] = {
        "let n = 0; setTimeout(function f() { if (++n < 11e4) queueMicrotask(f) })",
        "let n = 0; const done = () => n > 11e4; (async () => { while (!done()) await n++ })()",
        "const all = []; (async () => { while (all.length < 11e4) await all.push(0) })()",
        "let n = 0; const setTimeout = (f) => queueMicrotask(() => f() && setTimeout(f));"
        "setTimeout(() => ++n < 11e4)",
        "function* all() { yield* Array(11e4) } (async () => { for (const one of all()) await one "
        "})()",
        "let n = 11e4; Promise.resolve().then(async () => { while (n--) await 0 })",
    };
    for (guint i = 0; i < G_N_ELEMENTS(PROGRAMS); i++) {
        g_autoptr(Outcome) outcome = run((Puzzle){.code = PROGRAMS[i]});
        if (outcome->order_count == 0 || outcome->orders[0].end != END_FINISHED)
            g_test_fail_printf("%s", PROGRAMS[i]);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    simulator = simulator_new();
    g_test_add_func("/unknowns/refused", test_refused);
    g_test_add_func("/unknowns/verdicts", test_verdicts);
    g_test_add_func("/unknowns/time-in-an-object", test_time_in_an_object);
    g_test_add_func("/unknowns/clock", test_clock);
    g_test_add_func("/unknowns/endless", test_endless);
    g_test_add_func("/unknowns/only-long", test_only_long);
    int result = g_test_run();
    simulator_free(simulator);
    return result;
}
