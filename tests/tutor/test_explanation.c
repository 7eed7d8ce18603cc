#include "support/cases.h"
#include "support/tutoring.h"
#include "tutor/diagnose/replay.h"
#include "tutor/words/catalogue.h"

static const char LOAD[] = "async function load() {\n"
                           "  console.log('a')\n"
                           "  await null\n"
                           "  console.log('b')\n"
                           "}\n"
                           "setTimeout(() => console.log('c'), 0)\n"
                           "load()\n"
                           "console.log('d')\n";

static Explanation *explain(const char *code, const Outcome *outcome, const char *const *answer) {
    Mistake mistake = {code, outcome, outcome->orders, answer, {{0}, 0}};
    if (answer)
        mistake.diagnosis = diagnose(outcome, answer);
    return explain_mistake(&mistake);
}

// `answer` has a space between prints; NULL gives up.
static void assert_mistake(const char *code, const char *answer, const char *expected) {
    g_autoptr(Outcome) outcome = traced(code);
    g_auto(GStrv) texts = answer ? g_strsplit(answer, " ", 0) : NULL;
    g_autofree char *text = explanation_as_text(explain(code, outcome, (const char *const *)texts));
    g_assert_cmpstr(text, ==, expected);
}

static char *story_of(const char *code) {
    g_autoptr(Outcome) outcome = traced(code);
    return explanation_as_text(explain_story(code, outcome, outcome->orders));
}

static void assert_story_has(const char *code, const char *expected) {
    g_autofree char *story = story_of(code);
    if (!strstr(story, expected))
        g_assert_cmpstr(story, ==, expected);
}

static void test_belief(void) {
    assert_mistake(
        LOAD, "a b d c",
        "Your order is what would print if `await` waited in place. It hands control back:\n"
        "3: `await` suspends `load()` and queues the rest of it as a microtask.\n"
        "8: The script carries on and prints `d`.\n"
        "4: Only now does `load()` resume and print `b`.\n"
        "`await` pauses only its own function. The caller carries on at once.\n");
}

static void test_order_without_belief(void) {
    assert_mistake("setTimeout(() => console.log('a'), 5);\n"
                   "setTimeout(() => console.log('b'), 5);\n",
                   "b a",
                   "`a` prints before `b`:\n"
                   "1: `setTimeout` sets a timer for 5 ms.\n"
                   "2: `setTimeout` sets a timer for 5 ms.\n"
                   "1: The 5 ms timer fires and prints `a`.\n"
                   "2: Only now does the 5 ms timer fire and print `b`.\n"
                   "Timers with the same delay fire in the order they were set.\n");
}

static void test_giving_up(void) {
    assert_mistake(LOAD, NULL,
                   "This is what happens:\n"
                   "The script prints `a` and `d`.\n"
                   "4: `load()` resumes and prints `b`.\n"
                   "6: The 0 ms timer fires and prints `c`.\n"
                   "`await` pauses only its own function. The caller carries on at once.\n");
}

static void test_missing_line(void) {
    assert_mistake(LOAD, "a d b",
                   "Your answer leaves out `c`:\n"
                   "6: `setTimeout` sets a timer for 0 ms.\n"
                   "6: The 0 ms timer fires and prints `c`.\n");
}

static void test_label_that_never_prints(void) {
    assert_mistake("Promise.reject()\n"
                   "  .then(() => console.log('a'))\n"
                   "  .catch(() => console.log('b'));\n",
                   "a b",
                   "`a` is never printed:\n"
                   "2: The promise is rejected, so the `then` callback is skipped.\n"
                   "A rejection skips to the next handler for it, and after that handler the "
                   "chain goes on as normal.\n");
    assert_mistake("const id = setTimeout(() => console.log('a'), 0);\n"
                   "clearTimeout(id);\n"
                   "console.log('b');\n",
                   "b a",
                   "`a` is never printed:\n"
                   "1: `setTimeout` sets a timer for 0 ms.\n"
                   "2: The 0 ms timer of line 1 is cancelled, and does not run.\n"
                   "A callback can be cancelled right up to the moment it starts.\n");
    assert_mistake("new Promise((resolve) => {\n"
                   "  resolve('a');\n"
                   "  resolve('b');\n"
                   "}).then(console.log);\n",
                   "b",
                   "`b` is never printed:\n"
                   "3: The promise is already resolved, so this call does nothing.\n"
                   "A promise settles once. Later calls of `resolve()` and `reject()` are "
                   "ignored.\n");
}

static void test_code_that_is_skipped(void) {
    const char *code = "(async () => {\n"
                       "  await Promise.reject()\n"
                       "  console.log('a')\n"
                       "})().catch(() => {\n"
                       "  if (false)\n"
                       "    return\n"
                       "  console.log('b')\n"
                       "  return\n"
                       "  console.log('c')\n"
                       "})\n";
    assert_mistake(code, "a b",
                   "`a` is never printed:\n"
                   "2: The async function resumes, and its `await` throws the rejection.\n"
                   "`await` on a rejected promise throws, which skips the code after it as far as "
                   "the next `catch`.\n");
    assert_mistake(code, "b c",
                   "`c` is never printed:\n"
                   "8: `return` leaves the block, so the code after it is never reached.\n");
}

static void test_extra_beat(void) {
    assert_mistake("const id = setInterval(() => {\n"
                   "  console.log('a');\n"
                   "  clearInterval(id);\n"
                   "}, 10);\n",
                   "a a",
                   "`a` prints only once:\n"
                   "1: `setInterval` sets a timer for 10 ms.\n"
                   "2: The 10 ms interval fires and prints `a`.\n"
                   "1: The interval is not set again.\n");
}

static void test_wrong_value(void) {
    assert_mistake("for (var i = 0; i < 3; i++)\n"
                   "  setTimeout(() => console.log(i), 0);\n",
                   "0 1 2",
                   "It prints `3` here, not `0`:\n"
                   "2: `setTimeout` sets a timer for 0 ms.\n"
                   "2: The 0 ms timer fires and prints `3`.\n"
                   "`var` makes one variable for the whole loop, and the callbacks read it after "
                   "the loop. `let` makes one per turn.\n");
}

static void test_label_has_no_rule_about_values(void) {
    assert_mistake("console.log('a');\nsetTimeout(() => console.log('b'));\n", "z b",
                   "It prints `a` here, not `z`:\n1: The script prints `a`.\n");
}

static void test_repeated_label(void) {
    g_autoptr(Outcome) outcome =
        traced("console.log('a');\nconsole.log('b');\nconsole.log('a');\n");
    g_autofree char *text =
        explanation_as_text(explain("", outcome, (const char *[]){"a", "a", "b", NULL}));
    g_assert_true(g_str_has_prefix(text, "`b` prints before the next `a`:\n"));
}

static void test_one_function_keeps_its_order(void) {
    assert_mistake(
        "(async () => {\n"
        "  for (const n of [1, 2]) console.log(await n);\n"
        "})();\n",
        "2 1",
        "`1` prints before `2`:\n"
        "2: The async function resumes and prints `1`.\n"
        "2: `await` suspends the async function and queues the rest of it as a microtask.\n"
        "2: Only now does the async function resume and print `2`.\n"
        "`await` delays the rest of a function, but its own lines still run in order.\n");
}

static void test_no_sentence_twice(void) {
    assert_mistake("for (const n of [1, 2]) setTimeout(() => console.log(n), 5);\n", "2 1",
                   "`1` prints before `2`:\n"
                   "1: `setTimeout` sets a timer for 5 ms.\n"
                   "1: The same happens again.\n"
                   "1: The 5 ms timer fires and prints `1`.\n"
                   "1: Only now does the 5 ms timer fire and print `2`.\n"
                   "Timers with the same delay fire in the order they were set.\n");
}

static void test_internal_microtasks_stay_out(void) {
    const char *code = "import('node:fs').then(() => console.log('a'));\n"
                       "require('node:fs');\n"
                       "Promise.resolve().then(() => console.log('b'));\n";
    g_autoptr(Outcome) outcome = traced(code);
    g_autofree char *text =
        explanation_as_text(explain(code, outcome, (const char *[]){"a", "b", NULL}));
    g_assert_nonnull(strstr(text, "Only now"));
    g_assert_null(strstr(text, "queues a microtask of"));
}

static void test_logging_helper(void) {
    assert_story_has("const say = (text) => console.log(text);\n"
                     "setTimeout(() => say('a'), 0);\n"
                     "say('b');\n",
                     "3: The script prints `b`.\n"
                     "Task 1, in the timers phase\n"
                     "2: The 0 ms timer fires and prints `a`.\n");
}

#define ADOPTS "Promise.resolve().then(() => Promise.resolve())\n  .then(() => console.log('a'));\n"

static void test_silent_ticks(void) {
    assert_story_has(ADOPTS, "2 silent microtasks pass, without changing the order.\n");
    assert_story_has(ADOPTS "Promise.resolve().then(() => {}).then(() => console.log('b'));\n",
                     "1: Adoption's first extra microtask subscribes to the adopted promise.\n"
                     "3: The `then` callback runs and prints `b`.\n"
                     "1: Adoption's second extra microtask copies the outcome, which queues the "
                     "callback that prints `a`.\n");
}

static void test_repeats_are_folded(void) {
    const char *code = "let n = 0;\n"
                       "const id = setInterval(() => {\n"
                       "  console.log(++n);\n"
                       "  if (n === 500) clearInterval(id);\n"
                       "}, 10);\n";
    assert_story_has(code, "This repeats 497 more times, and prints `3`, `4`, `5`, `6`, … `499`.");
    g_autofree char *story = story_of(code);
    g_assert_cmpint(strlen(story), <, 1200);
}

static void test_race(void) {
    assert_story_has("setTimeout(() => console.log('a'), 0);\n"
                     "setImmediate(() => console.log('b'));\n"
                     "console.log('c');\n",
                     "The race\n"
                     "The 0 ms timer of line 1 races the `setImmediate` callback of line 2.\n"
                     "A zero timer really waits 1 ms, which may or may not have passed when the "
                     "loop checks.\n"
                     "After `c`, it usually prints `a`, then `b`.\n"
                     "It can print `b`, then `a` instead.\n");
}

static void test_random_has_no_usual_order(void) {
    g_autofree char *story =
        story_of("for (const x of 'ab') setTimeout(console.log, Math.random() * 100, x);");
    g_assert_nonnull(strstr(story, "The order depends on `Math.random()`.\nOne run printed"));
    g_assert_null(strstr(story, "sually"));
}

static void test_endings(void) {
    assert_story_has("setTimeout(() => console.log('a'), 0);\n"
                     "throw new Error('no');\n",
                     "How it ends\n"
                     "2: Nothing handles `Error: no`, so Node exits, and whatever still waits "
                     "never runs.\n"
                     "1: The 0 ms timer never runs, because the program ends first.\n");
    g_autofree char *story = story_of("setTimeout(() => console.log('a'), 0);\n"
                                      "(function spin() { queueMicrotask(spin); })();\n");
    g_assert_nonnull(strstr(story, "How it ends\n"));
    g_assert_cmpint(strlen(story), <, 1200);
}

static void test_hints(void) {
    g_autoptr(Outcome) outcome = traced(LOAD);
    g_autofree char *hints = explanation_as_text(explain_hints(LOAD, outcome));
    g_assert_cmpstr(hints, ==,
                    "`await` pauses only its own function. The caller carries on at once.\n"
                    "The first line is `a`.\n"
                    "It starts with `a` and `d`.\n");
}

static void test_printed_text_stays_in_its_quotes(void) {
    assert_story_has("console.log('a `b` {who}\\x1b\\nc');",
                     "1: The script prints `a 'b' {who} …`.");
}

static void assert_well_formed(const char *text) {
    int backticks = 0;
    for (const char *c = text; *c; c++)
        backticks += *c == '`';
    g_assert_cmpint(backticks % 2, ==, 0);
    g_assert_null(strstr(text, "``"));
    g_assert_null(strchr(text, '\n'));
    g_assert_false(g_ascii_islower(*text));
}

static void test_catalogue(void) {
    const Blanks all = {"Who", "other", "api", "name", "Text", "More", 1, 2, 3, 4, 5};
    for (Message message = 0; message < MESSAGE_COUNT; message++) {
        g_autoptr(GString) text = g_string_new(NULL);
        catalogue_fill(text, message, &all);
        g_assert_null(strpbrk(text->str, "{}"));
    }
    g_assert_cmpint(SAY_IF_DISPATCH_IS_ASYNC - SAY_IF_SOURCE_ORDER + 1, ==, MISCONCEPTION_COUNT);
    g_assert_cmpint(1 << (SAY_RACE_WHY_RANDOM - SAY_RACE_WHY_CLOCK), ==, RACE_RANDOM);
}

// Takes the explanation, and returns how many lines it has.
static int check_sentences(Explanation *explanation, const char *code) {
    g_auto(GStrv) source = g_strsplit(code, "\n", 0);
    int lines = 0;
    for (int i = 0; i < explanation->section_count; i++) {
        const Section *section = &explanation->sections[i];
        lines += section->sentence_count + (section->heading != NULL);
        assert_well_formed(section->heading ? section->heading : "");
        for (int j = 0; j < section->sentence_count; j++) {
            assert_well_formed(section->sentences[j].text);
            g_assert_true(g_str_has_suffix(section->sentences[j].text, "."));
            g_assert_cmpint(section->sentences[j].line, <=, g_strv_length(source));
        }
    }
    explanation_free(explanation);
    return lines;
}

static void check_mistake(const char *code, const Outcome *outcome, const char *const *answer) {
    int lines = check_sentences(explain(code, outcome, answer), code);
    g_assert_cmpint(lines, >=, 1);
    g_assert_cmpint(lines, <=, 8);
}

// Each print in turn comes too early, is left out with all after it, and has a wrong text.
static void check_explanations(const char *code, const Outcome *outcome) {
    enum { PRINTS_TRIED = 8 };
    for (int i = 0; i < outcome->order_count && outcome->orders[i].trace; i++)
        check_sentences(explain_story(code, outcome, &outcome->orders[i]), code);
    g_assert_cmpint(check_sentences(explain_hints(code, outcome), code), >=, 1);
    check_mistake(code, outcome, NULL);
    g_autofree const char **answer = replay_answer(outcome->orders, 0);
    int count = outcome->orders->print_count;
    for (int i = 0; i < MIN(count, PRINTS_TRIED); i++) {
        const char *right = answer[i], *last = answer[count - 1];
        const char *wrong[] = {last, NULL, "no such text", answer[0]};
        answer[count - 1] = right;
        for (size_t j = 0; j < G_N_ELEMENTS(wrong); j++) {
            answer[i] = wrong[j];
            check_mistake(code, outcome, answer);
        }
        answer[i] = right;
        answer[count - 1] = last;
    }
}

static void test_case(const Case *recorded) {
    check_traced(&recorded->program, check_explanations);
}

static void test_generated(void) {
    check_generated(200, check_explanations);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mistake/belief", test_belief);
    g_test_add_func("/mistake/order-without-belief", test_order_without_belief);
    g_test_add_func("/mistake/giving-up", test_giving_up);
    g_test_add_func("/mistake/missing-line", test_missing_line);
    g_test_add_func("/mistake/label-that-never-prints", test_label_that_never_prints);
    g_test_add_func("/mistake/skipped-code", test_code_that_is_skipped);
    g_test_add_func("/mistake/extra-beat", test_extra_beat);
    g_test_add_func("/mistake/wrong-value", test_wrong_value);
    g_test_add_func("/mistake/plain-label", test_label_has_no_rule_about_values);
    g_test_add_func("/mistake/repeated-label", test_repeated_label);
    g_test_add_func("/mistake/one-function", test_one_function_keeps_its_order);
    g_test_add_func("/mistake/no-sentence-twice", test_no_sentence_twice);
    g_test_add_func("/mistake/internal-microtasks", test_internal_microtasks_stay_out);
    g_test_add_func("/story/logging-helper", test_logging_helper);
    g_test_add_func("/story/silent-ticks", test_silent_ticks);
    g_test_add_func("/story/repeats", test_repeats_are_folded);
    g_test_add_func("/story/race", test_race);
    g_test_add_func("/story/random", test_random_has_no_usual_order);
    g_test_add_func("/story/endings", test_endings);
    g_test_add_func("/story/quoting", test_printed_text_stays_in_its_quotes);
    g_test_add_func("/explanation/hints", test_hints);
    g_test_add_func("/explanation/catalogue", test_catalogue);
    cases_add_tests("/explanation/cases", test_case);
    g_test_add_func("/explanation/generated", test_generated);
    return g_test_run();
}
