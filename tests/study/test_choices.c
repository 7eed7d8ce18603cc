#include "study/kinds/choices.h"

static const Puzzle PHASES = {.kind = PUZZLE_CONCEPT,
                              .sequence = (char *[]){"timers", "pending callbacks", "idle, prepare",
                                                     "poll", "check", "close callbacks", NULL}};

static const Puzzle QUEUE = {
    .kind = PUZZLE_CONCEPT,
    .right = "A microtask",
    .wrong = (char *[]){"A microtask, then a task", "A task", "`4` ms later", NULL}};

static VerdictKind read_answer(const Choices *choices, const char *answer) {
    g_autofree int *picked = g_new(int, choices->count);
    return choices_read(choices, answer, picked);
}

static char *right_marks(const Choices *choices, const char *separator) {
    GString *marks = g_string_new(NULL);
    for (int i = 0; i < choices->right_count; i++)
        g_string_append_printf(marks, "%s%s", i ? separator : "",
                               choices->marks[choices->right[i]]);
    return g_string_free(marks, FALSE);
}

static void test_sequence(void) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 200; i++) {
        g_autoptr(Choices) choices = choices_new(&PHASES, rand);
        g_autofree char *packed = right_marks(choices, ""), *arrows = right_marks(choices, " → ");
        g_assert_cmpint(read_answer(choices, packed), ==, VERDICT_RIGHT);
        g_assert_cmpint(read_answer(choices, arrows), ==, VERDICT_RIGHT);
        g_assert_cmpint(read_answer(choices, "Timers, pending, idle/prepare, poll, check, close."),
                        ==, VERDICT_RIGHT);
        g_assert_cmpint(read_answer(choices, "timers poll pending idle check close"), ==,
                        VERDICT_WRONG);
        g_assert_cmpint(read_answer(choices, "a b c d e f"), ==, VERDICT_WRONG);
        g_assert_cmpint(read_answer(choices, "?"), ==, VERDICT_WRONG);
        g_assert_cmpint(read_answer(choices, "？"), ==, VERDICT_WRONG);
        g_assert_cmpint(read_answer(choices, " ؟ "), ==, VERDICT_WRONG);
        g_assert_cmpint(read_answer(choices, "a b c"), ==, VERDICT_UNCLEAR);
        g_assert_cmpint(read_answer(choices, "a b a d e f"), ==, VERDICT_UNCLEAR);
        g_assert_cmpint(read_answer(choices, "a b c d e z"), ==, VERDICT_UNCLEAR);
    }
}

static void test_choice(void) {
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int places[4] = {0};
    for (int i = 0; i < 200; i++) {
        g_autoptr(Choices) choices = choices_new(&QUEUE, rand);
        places[choices->right[0]]++;
        for (int each = 0; each < choices->count; each++) {
            VerdictKind expected = each == choices->right[0] ? VERDICT_RIGHT : VERDICT_WRONG;
            g_autofree char *capital = g_ascii_strup(choices->marks[each], -1);
            g_autofree char *both =
                g_strdup_printf("%s) %s", choices->marks[each], choices->texts[each]);
            g_assert_cmpint(read_answer(choices, capital), ==, expected);
            g_assert_cmpint(read_answer(choices, choices->texts[each]), ==, expected);
            g_assert_cmpint(read_answer(choices, both), ==, expected);
        }
        g_assert_cmpint(read_answer(choices, "a b"), ==, VERDICT_UNCLEAR);
        g_assert_cmpint(read_answer(choices, "\xff"), ==, VERDICT_UNCLEAR);
        g_autofree char *hint = choices_hint(choices);
        g_autofree char *mark = g_strdup_printf("`%s)`", choices->marks[choices->right[0]]);
        g_assert_null(strstr(hint, mark));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        g_assert_cmpint(places[i], >, 25);
}

static void test_own_words(void) {
    const Puzzle puzzle = {.kind = PUZZLE_CONCEPT,
                           .right = "Once, in a microtask, with the timer's records",
                           .wrong = (char *[]){"Three times, each in its own microtask",
                                               "Microtask queues run it once a frame",
                                               "1 ms later, in a task", NULL}};
    static const struct {
        const char *answer;
        VerdictKind verdict;
        bool asks_back;
    } CASES[] = {
        {"RECORDS!", VERDICT_RIGHT, false},
        {"records once", VERDICT_RIGHT, false},
        {"once in a microtask", VERDICT_RIGHT, false},
        {"frame", VERDICT_WRONG, false},
        {"task", VERDICT_WRONG, false},
        {"1", VERDICT_WRONG, false},
        {"microtask", VERDICT_UNCLEAR, true},
        {"once", VERDICT_UNCLEAR, true},
        {"records frame", VERDICT_UNCLEAR, false},
        {"not frame", VERDICT_UNCLEAR, false},
        {"record", VERDICT_UNCLEAR, false},
        {"s", VERDICT_UNCLEAR, false},
        {"...", VERDICT_UNCLEAR, false},
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 30; i++) {
        g_autoptr(Choices) choices = choices_new(&puzzle, rand);
        for (size_t each = 0; each < G_N_ELEMENTS(CASES); each++) {
            g_assert_cmpint(read_answer(choices, CASES[each].answer), ==, CASES[each].verdict);
            g_autofree char *which = choices_ask_back(choices, CASES[each].answer);
            g_assert_cmpint(which != NULL, ==, CASES[each].asks_back);
        }
    }
}

static void test_steps_by_own_words(void) {
    const Puzzle puzzle = {.kind = PUZZLE_CONCEPT,
                           .sequence = (char *[]){"The timer runs", "The microtask runs",
                                                  "The frame is painted", NULL}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(Choices) choices = choices_new(&puzzle, rand);
    g_assert_cmpint(read_answer(choices, "timer, microtask, painted"), ==, VERDICT_RIGHT);
    g_assert_cmpint(read_answer(choices, "timer frame microtask"), ==, VERDICT_WRONG);
    g_assert_cmpint(read_answer(choices, "runs timer frame"), ==, VERDICT_UNCLEAR);
}

static void test_hint_does_not_betray_the_answer(void) {
    const Puzzle puzzle = {
        .kind = PUZZLE_CONCEPT, .right = "poll", .wrong = (char *[]){"check", "timers", NULL}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int answers_after_b = 0; // a bit for each
    for (int i = 0; i < 100; i++) {
        g_autoptr(Choices) choices = choices_new(&puzzle, rand);
        g_autofree char *hint = choices_hint(choices);
        if (strstr(hint, "`b)`"))
            answers_after_b |= 1 << choices->right[0];
    }
    g_assert_cmpint(answers_after_b, ==, (1 << 0) | (1 << 2));
}

static void test_choices_that_are_letters(void) {
    const Puzzle puzzle = {
        .kind = PUZZLE_CONCEPT, .right = "b", .wrong = (char *[]){"a", "c", NULL}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 20; i++) {
        g_autoptr(Choices) choices = choices_new(&puzzle, rand);
        g_assert_cmpstr(choices->marks[0], ==, "1");
        g_assert_cmpint(read_answer(choices, "b"), ==, VERDICT_RIGHT);
        g_assert_cmpint(read_answer(choices, choices->marks[choices->right[0]]), ==, VERDICT_RIGHT);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/choices/sequence", test_sequence);
    g_test_add_func("/choices/choice", test_choice);
    g_test_add_func("/choices/own-words", test_own_words);
    g_test_add_func("/choices/steps-by-own-words", test_steps_by_own_words);
    g_test_add_func("/choices/letters", test_choices_that_are_letters);
    g_test_add_func("/choices/hint-does-not-betray", test_hint_does_not_betray_the_answer);
    return g_test_run();
}
