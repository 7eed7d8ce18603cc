#include "generate/generator.h"
#include "generate/relabel.h"
#include "generate/variant.h"
#include "support/cli.h"
#include "support/orders.h"
#include "syntax/facts/scripts.h"
#include "tutor/profile.h"

enum { SEEDS = 12 };

static Simulator *simulator;

static Question *variant_of(const char *code, guint32 seed) {
    Form form = code[0] == '<' ? FORM_PAGE : FORM_AUTO;
    return variant_make(simulator, &(Puzzle){.id = "mine", .code = (char *)code, .form = form},
                        seed);
}

// Every variant of the code has lost `gone` and still has `kept`.
static void check_variants(const char *code, const char *gone, const char *kept) {
    for (guint32 seed = 0; seed < SEEDS; seed++) {
        g_autoptr(Question) variant = variant_of(code, seed);
        if (!variant)
            g_error("seed %u gives no variant of:\n%s", seed, code);
        g_assert_cmpstr(variant->puzzle->id, ==, "mine");
        assert_lacks(variant->puzzle->code, gone);
        assert_contains(variant->puzzle->code, kept);
    }
}

static void test_labels(void) {
    check_variants("setTimeout(() => console.log('پایان'), 0)\nconsole.log('۱ - شروع')", "شروع",
                   "setTimeout");
    check_variants("setTimeout(() => alert(`таймер`))\nalert(\"код\")", "таймер", "alert(`");
    check_variants("setTimeout(() => console.log(41))\nconsole.log(42)", "41", "setTimeout");
    check_variants("Promise.resolve('later').then(console.log)\nconsole.log('now')", "later",
                   "then");
}

static void test_values_stay(void) {
    check_variants("for (var i = 0; i < 2; i++) setTimeout(() => console.log('count: ' + i))",
                   "count", ": ' + i");
    check_variants(
        "const n = 2\nsetTimeout(() => console.log(`${n} left`))\nconsole.log('%d of', n)", "left",
        "'%d of'");
}

static void test_label_with_a_second_job(void) {
    check_variants("process.on('exit', () => console.log('exit'))\nconsole.log('main')",
                   "log('exit')", "on('exit'");
}

static void test_label_that_never_prints(void) {
    check_variants("clearTimeout(setTimeout(() => console.log('never')))\n"
                   "setTimeout(() => console.log('late'))\nconsole.log('early')",
                   "never", "clearTimeout");
    check_variants("const after = (ms, name) => new Promise((r) => setTimeout(r, ms, name))\n"
                   "Promise.race([after(200, 'loser'), after(100, 'winner')]).then(console.log)",
                   "loser", "race");
    check_variants("setTimeout(() => console.log(typeof f === 'function' ? 'found' : 'lost'))",
                   "found", "'function'");
}

static void test_page(void) {
    check_variants("<button id=\"go\">it's here</button>\n<script>\n"
                   "document.getElementById('go').onclick = () => console.log('pressed') // last\n"
                   "console.log('loaded')\n// user clicks: #go\n</script>",
                   "pressed", "// user clicks: #go");
}

static void test_comments_go(void) {
    g_autofree char *bare =
        scripts_without_comments("// a b\nf('// c') // 1\ng(/* 2 */1)", FORM_AUTO, LINES_DROPPED);
    g_assert_cmpstr(bare, ==, "f('// c')\ng( 1)");
}

static void test_nothing_to_vary(void) {
    g_assert_null(variant_of("for (var i = 0; i < 2; i++) setTimeout(() => console.log(i))", 1));
    g_assert_null(variant_of("console.log('a'", 1));
}

static void test_reordering_keeps_dependencies(void) {
    int moved = 0;
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autofree char *code = reorder(
            rand, "'use strict'\nconst { a } = make();\n(() => b())()\na.on()\nc()\na.emit()");
        if (!code)
            continue;
        moved++;
        g_assert_true(g_str_has_prefix(code, "'use strict';\n"));
        g_assert_true(strstr(code, "make();") < strstr(code, "a.on();"));
        g_assert_true(strstr(code, "a.on();") < strstr(code, "a.emit();"));
    }
    g_assert_cmpint(moved, >, 50);
}

static void test_same_rules_and_another_answer(void) {
    int varied = 0;
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autoptr(Question) original = generator_make(simulator, (Brief){.seed = seed}, NULL);
        g_autoptr(Question) variant = variant_make(simulator, original->puzzle, seed);
        if (!variant)
            continue;
        Program program = puzzle_program(variant->puzzle);
        g_autoptr(Outcome) anew = simulator_run(simulator, &program, (SimOptions){.traces = 1});
        Profile before = profile_of(original->outcome);
        Profile after = profile_of(anew);
        g_assert_true(profile_same_rules(&before, &after));

        g_autofree char *old_answer = order_joined(original->outcome->orders);
        g_autofree char *new_answer = order_joined(anew->orders);
        varied += !g_str_equal(old_answer, new_answer);
        g_autoptr(Question) again = variant_make(simulator, original->puzzle, seed);
        g_assert_cmpstr(again->puzzle->code, ==, program.code);
    }
    g_assert_cmpint(varied, >=, 95);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_autoptr(Simulator) owned = simulator = simulator_new();
    g_test_add_func("/variant/labels", test_labels);
    g_test_add_func("/variant/values-stay", test_values_stay);
    g_test_add_func("/variant/label-with-a-second-job", test_label_with_a_second_job);
    g_test_add_func("/variant/label-that-never-prints", test_label_that_never_prints);
    g_test_add_func("/variant/page", test_page);
    g_test_add_func("/variant/comments-go", test_comments_go);
    g_test_add_func("/variant/nothing-to-vary", test_nothing_to_vary);
    g_test_add_func("/variant/dependencies", test_reordering_keeps_dependencies);
    g_test_add_func("/variant/same-rules", test_same_rules_and_another_answer);
    return g_test_run();
}
