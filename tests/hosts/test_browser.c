// What Chromium's records cannot show: the other legal orders, refusals, assumptions and costs.
#include "base/word_list.h"
#include "hosts/browser/api/real_globals.h"
#include "support/files.h"
#include "support/orders.h"

#include <string.h>

static Simulator *simulator;

static Outcome *run_on(Host host, const char *code) {
    return simulator_run(simulator, &(Program){code, host, FORM_AUTO}, (SimOptions){0});
}

static Outcome *run(const char *code) {
    return run_on(HOST_BROWSER, code);
}

// The usual order, then the others sorted, separated by " / "; or else the problem.
static char *describe(const Outcome *outcome) {
    if (outcome->problem.message)
        return g_strdup(outcome->problem.message);
    g_autofree char *usual = order_joined(&outcome->orders[0]);
    GList *others = NULL;
    for (int i = 1; i < outcome->order_count; i++)
        others =
            g_list_insert_sorted(others, order_joined(&outcome->orders[i]), (GCompareFunc)strcmp);
    GString *text = g_string_new(usual);
    for (GList *link = others; link; link = link->next)
        g_string_append_printf(text, " / %s", (char *)link->data);
    g_list_free_full(others, g_free);
    return g_string_free(text, FALSE);
}

#define SAY(label) "() => console.log('" label "')"
#define NEST(levels, body)                                                                         \
    "(function nest(n) { if (n) setTimeout(nest, 0, n - 1); else { " body " } })(" #levels ")"
#define THREE_THEN_ZERO "setTimeout(" SAY("3") ", 3); setTimeout(" SAY("0") ")"

static void test_exact_orders(void) {
    static const char *const programs[][2] = {
        {"setTimeout(" SAY("1") ", 1); setTimeout(" SAY("0") ")", "0, 1 / 1, 0"},
        {"setTimeout(" SAY("12") ", 12); setTimeout(" SAY("10") ", 10)", "10, 12"},
        {"setTimeout(" SAY("t") ", 200); requestAnimationFrame(" SAY("f") ")", "f, t"},
        {"setTimeout(" SAY("t") ", 9000); fetch('/a').then(" SAY("r") ")", "r, t / t, r"},
        {"setTimeout(" SAY("t") "); fetch('/a').then(" SAY("r") ")", "t, r / r, t"},
        {"setTimeout(" SAY("t") ", 5); AbortSignal.timeout(2).onabort = " SAY("a"), "a, t / t, a"},
        {NEST(3, THREE_THEN_ZERO), "0, 3"},
        {NEST(4, THREE_THEN_ZERO), "0, 3 / 3, 0"},
        {NEST(6, THREE_THEN_ZERO), "3, 0"},
        {NEST(6, "queueMicrotask(() => { " THREE_THEN_ZERO " })"), "3, 0 / 0, 3"},
        {"onerror = " SAY("e") "; setTimeout(() => { queueMicrotask(" SAY("m") "); throw 1 })",
         "e, m / m, e"},
        {"const t = new EventTarget(); t.addEventListener('x', " SAY(
             "plain") "); t.addEventListener('x', " SAY("capture") ", true); t.dispatchEvent(new "
                                                                   "Event('x'))",
         "plain, capture / capture, plain"},
        {"const { port1, port2 } = new MessageChannel(); port1.postMessage(1); "
         "port1.postMessage(2); port2.onmessage = (e) => { console.log(e.data); port2.close() }",
         "1 / 1, 2"},
        // Only a response that comes late puts its timer between the other two.
        {"setTimeout(" SAY("a") ", 500); setTimeout(" SAY(
             "b") ", 600);"
                  "fetch('/').then(() => setTimeout(" SAY("x") ", 300))",
         "x, a, b / a, b, x / a, x, b"},
        {"cancelAnimationFrame(requestAnimationFrame(" SAY("f") ")); alert([1, 2])", "1,2"},
        {"requestIdleCallback((d) => console.log(d.didTimeout), { timeout: 50 })", "false / true"},
        {"new Worker(`data:,for (let i = 0; i < 1e9; i++); postMessage(0)`).onmessage = " SAY(
             "w") "; setTimeout(" SAY("t") ", 100)",
         "t, w"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autoptr(Outcome) outcome = run(programs[i][0]);
        g_autofree char *orders = describe(outcome);
        if (!g_str_equal(orders, programs[i][1]) || !outcome->complete)
            g_test_fail_printf("%s gave %s", programs[i][0], orders);
    }
}

static void test_refusals(void) {
    static const char *const programs[][2] = {
        {"try { new XMLHttpRequest() } catch {}", "`XMLHttpRequest`"},
        {"try { document.body.animate() } catch {}", "`Element.animate`"},
        {"console.log(document.body.offsetWidth)", "an element's size"},
        {"fetch('/').then((r) => r.json()).then((d) => d.title && console.log(1))",
         "body of a response"},
        {"fetch('/').then((r) => r.json()).then((d) => d.map(String))", "body of a response"},
        {"console.log(location.origin)", "the page's origin"},
        {"try { window.open() } catch {}", "`window.open`"},
        {"<style>p { display: none }</style><input id=a><script>a.focus()</script>", "style sheet"},
        {"<template id=t></template><script>t.innerHTML</script>", "innerHTML`"},
        {"Node.DOCUMENT_POSITION_FOLLOWING", "`Node.DOCUMENT_POSITION_FOLLOWING`"},
        {"new Image()", "`Image`"},
        {"document.createElement('img').src = 'a.png'", "`HTMLImageElement.src`"},
        {"document.createElement('img').onload = String", "`load`"},
        {"document.body.addEventListener('transitionend', String)", "`transitionend`"},
        {"<a id=a href=/next></a><script>a.click()</script>", "`/next`"},
        {"<a id=a href=#x></a><script>onhashchange = String</script>", "`hashchange`"},
        {"<form id=f></form><script>f.requestSubmit()</script>", "leaves the page"},
        {"<form id=f><input required></form><script>f.requestSubmit()</script>", "Validating"},
        {"<input id=a onblur=1><script>a.focus(); a.remove()</script>", "`blur`"},
        {"<p id=p>a<br>b</p><script>p.innerText</script>", "`innerText`"},
        {"document.body.style.color = '#fff'; console.log(document.body.style.color)", "a style"},
        {"onerror = (text, file, line) => console.log(line); throw 1", "file, line or column"},
        {"new Worker('data:,console.log(1)'); for (let i = 0; i < 9; i++);", "could print"},
        {"new Worker('data:,indexedDB')", "`indexedDB`"},
        {"new Worker('work.js')", "`work.js`"},
        {"<script src=app.js></script>", "`app.js`"},
        {"<p></p><script>document.querySelector('p:hover')</script>", "`p:hover`"},
        {"<p></p><script>\n// user clicks: #gone\n</script>", "`#gone`"},
        {"document.querySelectorAll('li')", "gives no page"},
        {"document.querySelector('.outer').onclick = String; "
         "document.querySelector('.inner').click()",
         "whether `.inner` is inside `.outer`"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autoptr(Outcome) outcome = run(programs[i][0]);
        g_autofree char *result = describe(outcome);
        if (outcome->problem.kind != PROBLEM_UNSUPPORTED || !strstr(result, programs[i][1]))
            g_test_fail_printf("%s gave %s", programs[i][0], result);
    }
}

static bool refuses(const Outcome *outcome, const char *name) {
    return outcome->problem.kind == PROBLEM_UNSUPPORTED && strstr(outcome->problem.message, name);
}

static void test_every_global(void) {
    g_auto(GStrv) names =
        g_strsplit(CHROMIUM_NAMES " " CHROMIUM_HANDLERS " " CHROMIUM_WORDS, " ", 0);
    g_assert_cmpint(g_strv_length(names), >, 1000);
    for (char **name = names; *name; name++) {
        g_autofree char *code = g_strdup_printf("const it = %s; console.log('there')", *name);
        g_autoptr(Outcome) outcome = run(code);
        g_autofree char *result = describe(outcome);
        if (!g_str_equal(result, "there") && !refuses(outcome, *name))
            g_test_fail_printf("%s gave %s", code, result);
    }
}

// The program prints the members that its samples lack. One that is refused counts as there.
static void test_every_member(void) {
    g_autofree char *real = project_file("src/hosts/browser/js/real-members.js");
    g_autofree char *check = project_file("tests/fixtures/browser-members.js");
    g_autofree char *code = g_strconcat("const module = {};", real, check, NULL);
    g_autoptr(Outcome) outcome = run(code);
    g_autofree char *result = describe(outcome);
    g_assert_cmpstr(result, ==, "checked");
}

// The page's record shows that what it listens for fires as in Chromium. The rest must be refused.
static void test_every_event_type(void) {
    g_autofree char *page = project_file("tests/cases/browser/events-of-a-busy-page.html");
    g_autofree char *words = g_strdelimit(g_strdup(page), "\n", ' ');
    g_auto(GStrv) handlers = g_strsplit(CHROMIUM_HANDLERS, " ", 0);
    for (char **handler = handlers; *handler; handler++) {
        const char *type = *handler + strlen("on");
        if (word_list_has(words, type))
            continue;
        g_autofree char *code = g_strdup_printf("%s<script>%s = String</script>", page, *handler);
        g_autoptr(Outcome) outcome = run(code);
        if (!refuses(outcome, type))
            g_test_fail_printf("`%s` is neither recorded nor refused", type);
    }
}

static void test_libraries(void) {
    static const char *const refused[][2] = {
        {"const job = $.Deferred(); job.then(" SAY("then") "); job.done(" SAY(
             "done") "); job.resolve()",
         "`$`"},
        {"try { $.Deferred() } catch {}", "`$`"},
        {"(function ($) {})(jQuery)", "`jQuery`"},
        {"[1].map((_) => 1); _.debounce(String)", "`_`"},
        {"new Vue()", "`Vue`"},
        {"React.useEffect(String)", "`React`"},
        {"axios.get('/')", "`axios`"},
        {"const { of } = rxjs", "`rxjs`"},
    };
    static const char *const own[][2] = {
        {"try { helper() } catch (e) { console.log(e.name) }", "ReferenceError"},
        {"{ let moment } try { moment } catch (e) { console.log(e.name) }", "ReferenceError"},
        {"console.log(typeof jQuery)", "undefined"},
        {"$ = String; globalThis._ = 1; console.log($(_))", "1"},
    };
    const Host hosts[] = {HOST_NODE, HOST_BROWSER};
    for (size_t h = 0; h < G_N_ELEMENTS(hosts); h++) {
        for (size_t i = 0; i < G_N_ELEMENTS(refused); i++) {
            g_autoptr(Outcome) outcome = run_on(hosts[h], refused[i][0]);
            if (!refuses(outcome, refused[i][1]))
                g_test_fail_printf("%s was not refused", refused[i][0]);
        }
        for (size_t i = 0; i < G_N_ELEMENTS(own); i++) {
            g_autoptr(Outcome) outcome = run_on(hosts[h], own[i][0]);
            g_autofree char *result = describe(outcome);
            g_assert_cmpstr(result, ==, own[i][1]);
        }
    }
}

static void test_assumptions(void) {
    static const char *const programs[][3] = {
        {"console.log(document.getElementById('buy').id)", "buy", "`#buy` is taken to be"},
        {"// <ul><li>soup</li></ul>\nconsole.log(document.querySelector('ul li').textContent)",
         "soup", "markup in the comments"},
        {"document.onclick = String; console.log(1)", "1", "user clicks:"},
        {"fetch('/a').then((r) => r.json()).then((user) => fetch('/b/' + user.id))"
         ".then((r) => console.log(r.ok))",
         "true", "taken to succeed"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autoptr(Outcome) outcome = run(programs[i][0]);
        g_autofree char *result = describe(outcome);
        g_assert_cmpstr(result, ==, programs[i][1]);
        g_assert_cmpint(outcome->notes->len, ==, 1);
        g_assert_nonnull(strstr(outcome->notes->pdata[0], programs[i][2]));
    }
}

static void test_own_elements_are_not_assumed(void) {
    g_autoptr(Outcome) outcome =
        run("console.log(document.getElementById('tip')); document.createElement('p').id = 'tip'");
    g_autofree char *result = describe(outcome);
    g_assert_cmpstr(result, ==, "null");
}

static void test_no_race_costs_one_run(void) {
    static const char *const programs[] = {
        "for (let i = 0; i < 1000; i++) setTimeout(() => console.log(i), i)",
        "for (let i = 0; i < 1000; i++) setTimeout(() => console.log(i), 10 * (1000 - i))",
        "let n = 0; const id = setInterval(() => ++n == 5000 && clearInterval(id), 10)",
        "Promise.reject(1); setTimeout(" SAY("t") ")",
        "document.body.append('a'); setTimeout(" SAY("t") ")",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(programs); i++) {
        g_autoptr(Outcome) outcome = run(programs[i]);
        g_assert_true(outcome->complete);
        g_assert_cmpint(outcome->engine_runs, ==, 1);
    }
}

static void test_polling_is_cut_short(void) {
    g_autoptr(Outcome) outcome = run(
        "const id = setInterval(" SAY("wait") ", 100); fetch('/').then(() => clearInterval(id))");
    g_assert_false(outcome->complete);
    g_assert_cmpint(outcome->order_count, >, 10);
    for (int i = 0; i < outcome->order_count; i++)
        g_assert_cmpint(outcome->orders[i].end, ==, END_FINISHED);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    g_autoptr(Simulator) shared = simulator = simulator_new();
    g_test_add_func("/browser/exact-orders", test_exact_orders);
    g_test_add_func("/browser/refusals", test_refusals);
    g_test_add_func("/browser/every-global", test_every_global);
    g_test_add_func("/browser/every-member", test_every_member);
    g_test_add_func("/browser/every-event-type", test_every_event_type);
    g_test_add_func("/browser/libraries", test_libraries);
    g_test_add_func("/browser/assumptions", test_assumptions);
    g_test_add_func("/browser/own-elements-are-not-assumed", test_own_elements_are_not_assumed);
    g_test_add_func("/browser/no-race-costs-one-run", test_no_race_costs_one_run);
    g_test_add_func("/browser/polling-is-cut-short", test_polling_is_cut_short);
    return g_test_run();
}
