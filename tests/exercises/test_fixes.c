// The built-in fixes against the edits in fixes.txt, the rules of grading, and fixes from twins.
#include "generate/twin_fix.h"
#include "model/puzzle_json.h"
#include "support/files.h"
#include "tutor/grade/givens.h"

static Simulator *simulator;
static GPtrArray *fixes;
static char **edits;

static void check_verdict(const Puzzle *fix, const char *code, VerdictKind verdict) {
    g_autoptr(Grade) grade = grade_solution(simulator, fix, code);
    if (grade->verdict != verdict) {
        g_test_message("%s: %s\n%s", fix->id, grade->message, code);
        g_test_fail();
    }
    if (grade->fault == GRADE_DIFFERENT)
        g_assert_true(grade->failure && grade->failure->order && grade->failure->order->trace);
}

static char *after_givens(const Puzzle *fix, const char *rest) {
    const char *end = g_str_has_prefix(fix->code, GIVEN_MARK) ? strstr(fix->code, "\n\n") : NULL;
    return g_strdup_printf("%.*s%s", end ? (int)(end + 2 - fix->code) : 0, fix->code, rest);
}

// The wanted lines are printed outright: alone, and with the old code left in but never run.
static void check_direct_printing(const Puzzle *fix) {
    Program program = {fix->exercise->solution, fix->host, fix->form};
    g_autoptr(Outcome) wanted = simulator_run(simulator, &program, (SimOptions){0});
    g_autoptr(GString) prints = g_string_new(NULL);
    for (int i = 0; i < wanted->orders->print_count; i++)
        g_string_append_printf(prints, "console.log(`%s`);\n", wanted->orders->prints[i].text);
    g_autofree char *alone = after_givens(fix, prints->str);
    g_autofree char *hidden =
        g_strdup_printf("function never() {\n%s\n}\n%s", fix->code, prints->str);
    check_verdict(fix, alone, VERDICT_WRONG);
    if (wanted->form != FORM_MODULE)
        check_verdict(fix, hidden, VERDICT_WRONG);
}

static void check_fix(const Puzzle *fix) {
    check_verdict(fix, fix->exercise->solution, VERDICT_RIGHT);
    check_verdict(fix, fix->code, VERDICT_WRONG);
    check_direct_printing(fix);
}

static int check_edits(const Puzzle *fix, const char *word, VerdictKind verdict) {
    g_autofree char *heading = g_strdup_printf("%s %s\n", fix->id, word);
    int count = 0;
    for (char **edit = edits; *edit; edit++) {
        if (!g_str_has_prefix(*edit, heading))
            continue;
        g_autofree char *code = after_givens(fix, *edit + strlen(heading));
        check_verdict(fix, code, verdict);
        count++;
    }
    return count;
}

static void test_written(const void *data) {
    const Puzzle *fix = data;
    g_assert_true(fix->title && fix->topics && fix->level && fix->why && !fix->tags);
    g_assert_true(fix->exercise->hints && fix->exercise->follow_ups);
    g_auto(GStrv) lines = g_strsplit(fix->code, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), <=, 20);
    for (char **line = lines; *line; line++)
        g_assert_cmpuint(strlen(*line), <=, 73); // 80, less the line numbers
    check_fix(fix);
    int rights = check_edits(fix, "right", VERDICT_RIGHT);
    int wrongs = check_edits(fix, "wrong", VERDICT_WRONG);
    g_assert_cmpint(rights, >=, 2);
    g_assert_cmpint(wrongs, >=, 1);
}

// Grades the reference of a built-in fix, with one text replaced.
static Grade *grade_changed(const char *id, const char *old, const char *new) {
    const Puzzle *fix = fixes->pdata[0];
    for (guint i = 1; !g_str_equal(fix->id, id); i++)
        fix = fixes->pdata[i];
    g_autoptr(GString) code = g_string_new(fix->exercise->solution);
    guint count = g_string_replace(code, old, new, 0);
    g_assert_cmpuint(count, >, 0);
    return grade_solution(simulator, fix, code->str);
}

static void test_messages(void) {
    static const struct {
        const char *id, *old, *new;
        GradeFault fault;
        const char *words;
    } CASES[] = {
        {"fix-var-loop", "delay = 100", "delay = 5", GRADE_FORBIDDEN, "`const delay = 100;`"},
        {"fix-var-loop", "i < count", "i < 3", GRADE_DIFFERENT, "4 for 3"},
        {"fix-var-loop", "'tick'", "`tick`", GRADE_PASSED, "every legal order"},
        {"fix-var-loop", "'tick'", "String.fromCharCode(116, 105, 99, 107)", GRADE_FORBIDDEN,
         "Put back"},
        {"fix-var-loop", "console.log('tick', i)",
         "{ const text = 'tick ' + i; console.log(text); }", GRADE_PASSED, "every legal order"},
        {"fix-var-loop", "for (", "for ((", GRADE_SYNTAX, "does not compile"},
        {"fix-var-loop", "= 3;", "= = 3;", GRADE_SYNTAX, "does not compile"},
        {"fix-var-loop", "i++", "j++", GRADE_CRASHED, "j is not defined"},
        {"fix-var-loop", "for (", "if (!count) console.log(2); for (", GRADE_FORBIDDEN,
         "spells out"},
        {"fix-series", "'", "\"", GRADE_PASSED, "other delays"},
        {"fix-series", ";", "", GRADE_PASSED, "other delays"},
        {"fix-series", "(ok) =>", "ok /* resolve */ =>\r\n", GRADE_PASSED, "other delays"},
        {"fix-series", "[getUser()", "[await getUser()", GRADE_DIFFERENT, "after 500 ms"},
        {"fix-lost-this", "setTimeout(() => user.greet(), 100)", "user.greet()", GRADE_FORBIDDEN,
         "Keep the waiting"},
        {"fix-called-at-once", ".then(report)", "; setTimeout(report, 9e5)", GRADE_DIFFERENT,
         "only with these delays"},
        {"fix-timeout-or-immediate", ", 0)", ", 9)", GRADE_FORBIDDEN, "add none"},
        {"fix-timeout-or-immediate", "setImmediate(() => {\n  console.log('immediate');",
         "process.nextTick(() => {\n  setImmediate(() => console.log('immediate'));",
         GRADE_DIFFERENT, ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autoptr(Grade) grade = grade_changed(CASES[i].id, CASES[i].old, CASES[i].new);
        if (grade->fault != CASES[i].fault || !strstr(grade->message, CASES[i].words)) {
            g_test_message("%s: %s", CASES[i].new, grade->message);
            g_test_fail();
        }
    }
}

static void test_from_twins(void) {
    enum { COUNT = 30 };
    g_autoptr(GPtrArray) made = puzzle_array_new();
    g_autoptr(GPtrArray) again = puzzle_array_new();
    g_assert_true(twin_fix_make_many(simulator, (Brief){.seed = 13}, COUNT, made, NULL));
    g_assert_true(twin_fix_make_many(simulator, (Brief){.seed = 13}, 2, again, NULL));
    g_assert_cmpuint(made->len, ==, COUNT);
    g_assert_cmpstr(((Puzzle *)again->pdata[1])->id, ==, ((Puzzle *)made->pdata[1])->id);
    for (guint i = 0; i < made->len; i++) {
        const Puzzle *fix = made->pdata[i];
        check_fix(fix);
        g_autoptr(GString) restyled = g_string_new(fix->exercise->solution);
        g_string_replace(restyled, "'", "\"", 0);
        g_string_replace(restyled, ";\n", "; // mine\n\n", 0);
        check_verdict(fix, restyled->str, VERDICT_RIGHT);
    }
}

static void test_unmarked_rules(void) {
    Exercise exercise = {.solution = "const p = Promise.resolve('x');\n"
                                     "p.then((v) => v).then((v) => console.log('A', v));\n"
                                     "p.then(() => console.log('B'));"};
    Puzzle fix = {.kind = PUZZLE_FIX, .id = "unmarked", .exercise = &exercise};
    fix.code = "const p = Promise.resolve('x');\n"
               "p.then((v) => console.log('A', v));\n"
               "p.then(() => console.log('B'));";
    check_fix(&fix);
    check_verdict(&fix,
                  "const p = Promise.resolve('x');\n"
                  "p.then((v) => setTimeout(() => console.log('A', v), 0));\n"
                  "p.then(() => console.log('B'));",
                  VERDICT_RIGHT);
    static const char *const CHEATS[] = {
        "p.then(() => console.log('B')); p.then((v) => console.log('A', v));",
        "p.then((v) => setTimeout(() => console.log('A', v), 5)); p.then(() => console.log('B'));",
        "p.then(() => 'x').then((v) => console.log('A', v)); p.then(() => console.log('B'));",
        "p.then((v) => console.log('A', v)); console.log('B');",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CHEATS); i++) {
        g_autofree char *code = g_strconcat("const p = Promise.resolve('x');\n", CHEATS[i], NULL);
        check_verdict(&fix, code, VERDICT_WRONG);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    simulator = simulator_new();
    g_autofree char *deck = project_file("questions/fix.json");
    g_autofree char *text = project_file("tests/exercises/fixes.txt");
    fixes = puzzle_json_read_deck(deck, "fix.json", NULL);
    edits = g_strsplit(text, "\n== ", -1);
    for (guint i = 0; i < fixes->len; i++) {
        g_autofree char *path = g_strconcat("/fixes/", ((Puzzle *)fixes->pdata[i])->id, NULL);
        g_test_add_data_func(path, fixes->pdata[i], test_written);
    }
    g_test_add_func("/fixes/messages", test_messages);
    g_test_add_func("/fixes/unmarked-rules", test_unmarked_rules);
    g_test_add_func("/fixes/from-twins", test_from_twins);
    int status = g_test_run();
    g_strfreev(edits);
    g_ptr_array_unref(fixes);
    simulator_free(simulator);
    return status;
}
