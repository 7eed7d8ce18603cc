// Properties of the answer reader over seeded outputs, made of labels that invite confusion.
#include "tutor/answer/answer.h"

#include <stdio.h>

enum { ROUNDS = 1500, MAX_LINES = 7 };

static const char *const WORDS[] = {"a",  "b",     "A",     "ab",   "1",   "2",    "12",    "10",
                                    "-1", "1.5",   "start", "star", "end", "then", "timer", "time",
                                    "Да", "پایان", "۳",     "结束", "é",   "go!",  "x:",    "🍎"};
static const char *const SEPARATORS[] = {"", " ", ", ", ",", "; ", " -> ", "→", "\n", "، ", "、"};

#define PICK(random, items) (items)[g_rand_int_range(random, 0, G_N_ELEMENTS(items))]

typedef struct {
    char **lines;
    int count;
    char *code;
    Outcome *outcome;
} Sample;

static Sample sample_new(GRand *random) {
    Sample sample = {.count = g_rand_int_range(random, 2, MAX_LINES + 1), .outcome = outcome_new()};
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    Order *order = sample.outcome->orders = g_new0(Order, 1);
    sample.outcome->order_count = 1;
    order->prints = g_new0(Print, sample.count);
    order->print_count = sample.count;
    GString *code = g_string_new("");
    for (int i = 0; i < sample.count; i++) {
        const char *first = PICK(random, WORDS), *second = PICK(random, WORDS);
        char *line = g_strjoin(" ", first, g_rand_boolean(random) ? second : NULL, NULL);
        order->prints[i].text = line;
        g_strv_builder_add(lines, line);
        g_string_append_printf(code, "console.log('%s')\n", line);
    }
    sample.lines = g_strv_builder_end(lines);
    sample.code = g_string_free(code, FALSE);
    return sample;
}

static void sample_clear(Sample *sample) {
    g_strfreev(sample->lines);
    g_free(sample->code);
    outcome_free(sample->outcome);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sample, sample_clear)

static Reading *read_joined(const Sample *sample, const char *separator) {
    g_autofree char *answer = g_strjoinv(separator, sample->lines);
    return answer_read(answer, sample->code, sample->outcome);
}

static void require(bool holds, const Sample *sample, const char *separator) {
    if (holds)
        return;
    g_autofree char *answer = g_strjoinv(separator, sample->lines);
    fprintf(stderr, "%sanswered: %s\n", sample->code, answer);
    g_test_fail();
}

static bool is_strong(const char *separator) {
    return strlen(separator) > strspn(separator, " ");
}

static void test_the_output_is_never_wrong(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < ROUNDS; round++) {
        g_auto(Sample) sample = sample_new(random);
        const char *separator = PICK(random, SEPARATORS);
        if (!*separator)
            continue; // joined, "1" and "-1" or "1 2" are other text
        g_autoptr(Reading) reading = read_joined(&sample, separator);
        require(is_strong(separator) ? reading->kind == VERDICT_RIGHT
                                     : reading->kind != VERDICT_WRONG,
                &sample, separator);
    }
}

static void test_a_swap_is_found_where_it_is(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < ROUNDS; round++) {
        g_auto(Sample) sample = sample_new(random);
        const char *separator = PICK(random, SEPARATORS);
        int first = g_rand_int_range(random, 0, sample.count - 1);
        int second = g_rand_int_range(random, first + 1, sample.count);
        char *moved = sample.lines[first];
        sample.lines[first] = sample.lines[second];
        sample.lines[second] = moved;
        if (strcmp(moved, sample.lines[first]) == 0)
            continue;
        g_autoptr(Reading) reading = read_joined(&sample, separator);
        if (is_strong(separator))
            require(reading->first_wrong == first + 1 &&
                        g_strv_equal((const char **)reading->prints, (const char **)sample.lines),
                    &sample, separator);
        else if (*separator)
            require(reading->kind != VERDICT_RIGHT, &sample, separator);
    }
}

static void add_loose_parts(GRand *random, Order *order) {
    for (Print *print = order->prints; print < order->prints + order->print_count; print++) {
        const char *space = strchr(print->text, ' ');
        int start = space && g_rand_boolean(random) ? (int)(space - print->text) + 1 : 0;
        if (g_rand_boolean(random))
            print_loosen(print, (Loose){g_rand_int_range(random, 0, LOOSE_MESSAGE + 1), start,
                                        (int)strlen(print->text)});
    }
    order->end = END_CRASHED;
    order->error = g_strdup(PICK(random, WORDS));
}

static void test_any_bytes_get_a_consistent_reading(void) {
    static const char *const noise[] = {"1.", "2)",     "\xff",    "\u200c", "\u0301",
                                        "?",  "Error:", "promise", "\n at ", "(",
                                        "-",  "ﷺ",      "½",       "ﾞ"};
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (int round = 0; round < ROUNDS; round++) {
        g_auto(Sample) sample = sample_new(random);
        add_loose_parts(random, sample.outcome->orders);
        g_autoptr(GString) answer = g_string_new("");
        for (int parts = g_rand_int_range(random, 0, 12); parts > 0; parts--) {
            g_string_append(answer,
                            g_rand_boolean(random) ? PICK(random, WORDS) : PICK(random, noise));
            g_string_append(answer, PICK(random, SEPARATORS));
        }
        g_autoptr(Reading) reading = answer_read(answer->str, sample.code, sample.outcome);
        g_assert_cmpint(reading->doubt != NULL, ==, reading->kind == VERDICT_UNCLEAR);
        g_assert_cmpint(reading->first_wrong > 0, ==, reading->kind == VERDICT_WRONG);
        g_assert_cmpint(reading->first_wrong, <=, sample.count + 1);
        for (int i = 0; i < reading->agreed; i++)
            g_assert_cmpstr(reading->said[i], ==, reading->expected[i]);
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/answer/output-is-never-wrong", test_the_output_is_never_wrong);
    g_test_add_func("/answer/swap-is-found", test_a_swap_is_found_where_it_is);
    g_test_add_func("/answer/any-bytes", test_any_bytes_get_a_consistent_reading);
    return g_test_run();
}
