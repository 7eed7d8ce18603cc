#include "base/text.h"
#include "base/word_list.h"
#include "support/cli.h"

#define assert_text(made, expected)                                                                \
    do {                                                                                           \
        g_autofree char *text = made;                                                              \
        g_assert_cmpstr(text, ==, expected);                                                       \
    } while (0)

static void test_safe(void) {
    assert_text(text_safe("a\033[2J\r\n\tb\xff\xc2\x9b"), "a\\x1b[2J\\x0d\n\tb\\xff\\x9b");
    assert_text(text_safe("\xe2\x80\xae|\xe2\x80\xac"), "\\u202e|\\u202c");
    assert_text(text_safe("می\u200cشود"), "می\u200cشود");
    assert_text(text_safe("cut \xe2\x80"), "cut \\xe2\\x80");
    assert_text(text_safe_line("a\n\tb"), "a⏎ b");
    assert_text(text_safe_json("\"\x7f\xc2\x9b é\""), "\"\\u007f\\u009b é\"");
}

static void test_width(void) {
    g_assert_cmpint(text_width("定时器 a"), ==, 8);
    g_assert_cmpint(text_width("e\u0301"), ==, 1);
    g_assert_cmpint(text_width("می\u200cشود"), ==, 5);
    assert_text(text_clip("定时器", 6), "定时器");
    assert_text(text_clip("定时器", 4), "定…");
    assert_text(text_clip("e\u0301bcd", 2), "e\u0301…");
    assert_text(text_clip("abc", 0), "");
}

static void test_wrapping_keeps_the_text_and_the_width(void) {
    static const char *const parts[] = {"a", "word", " ", "  ", "定", "e\u0301", "\n", "پایان"};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 500; round++) {
        g_autoptr(GString) text = g_string_new("");
        for (int i = g_rand_int_range(random, 0, 30); i > 0; i--)
            g_string_append(text, parts[g_rand_int_range(random, 0, G_N_ELEMENTS(parts))]);
        int width = g_rand_int_range(random, 2, 20);
        g_auto(GStrv) lines = text_wrap(text->str, width);
        g_autoptr(GString) joined = g_string_new("");
        for (char **line = lines; *line; line++) {
            g_assert_cmpint(text_width(*line), <=, width);
            g_string_append(joined, *line);
        }
        g_string_replace(joined, " ", "", 0);
        g_string_replace(text, " ", "", 0);
        g_string_replace(text, "\n", "", 0);
        g_assert_cmpstr(joined->str, ==, text->str);
    }
}

static int distance_by_every_edit(const char *a, const char *b) {
    if (!*a || !*b)
        return (int)(strlen(a) + strlen(b));
    if (*a == *b)
        return distance_by_every_edit(a + 1, b + 1);
    int replaced = distance_by_every_edit(a + 1, b + 1);
    int deleted = distance_by_every_edit(a + 1, b), inserted = distance_by_every_edit(a, b + 1);
    int swapped = a[0] == b[1] && a[1] == b[0] ? distance_by_every_edit(a + 2, b + 2) : replaced;
    return 1 + MIN(MIN(replaced, swapped), MIN(deleted, inserted));
}

static void test_distance_is_least(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 3000; round++) {
        char texts[2][8] = {0};
        for (int side = 0; side < 2; side++)
            for (int i = g_rand_int_range(random, 0, 8); i-- > 0;)
                texts[side][i] = (char)g_rand_int_range(random, 'a', 'd');
        int limit = g_rand_int_range(random, 0, 9);
        int least = distance_by_every_edit(texts[0], texts[1]);
        g_assert_cmpint(text_distance(texts[0], texts[1], limit), ==, MIN(least, limit + 1));
    }
    g_autofree char *one = g_strnfill(500, 'a'), *other = g_strnfill(500, 'b');
    g_assert_cmpint(text_distance(one, other, 200), ==, 201);
    g_assert_cmpint(text_distance(one, other, G_MAXINT), ==, 500);
}

static void test_distance(void) {
    g_assert_cmpint(text_distance("start", "strat", 2), ==, 1);
    g_assert_cmpint(text_distance("кінець", "кнець", 2), ==, 1);
    g_assert_cmpint(text_distance("kitten", "sitting", 3), ==, 3);
    g_assert_cmpint(text_distance("kitten", "sitting", 1), ==, 2);
    const char *const words[] = {"stats", "step", "import", NULL};
    g_assert_cmpstr(text_suggest("Stpe", words), ==, "step");
    g_assert_cmpstr(text_suggest("imp", words), ==, "import");
    g_assert_null(text_suggest("banana", words));
}

static void test_reading(void) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autofree char *path = g_build_filename(sandbox->path, "file", NULL);
    sandbox_write(sandbox, "file", "\uFEFFa\r\nb\rc\n");
    assert_text(text_read_file(path, 1024, NULL), "a\nb\nc\n");

    g_autoptr(GError) error = NULL;
    sandbox_write(sandbox, "file", "a\ncaf\xe9");
    g_assert_null(text_read_file(path, 1024, &error));
    assert_contains(error->message, "file:2: This is not UTF-8");
    g_clear_error(&error);
    g_assert_null(text_read_file("/dev/zero", 1024, &error));
    assert_contains(error->message, "limit of 1 KiB");
}

static void test_word_lists(void) {
    g_assert_true(word_list_has("let var", "var"));
    g_assert_false(word_list_has("let var", "let var"));
    g_assert_true(word_list_has("|copy code|js", "copy code"));
    g_assert_false(word_list_has("|copy code|js", "copy"));
    g_assert_cmpuint(word_list_starts("| is |.", " is right"), ==, 4);
    g_assert_cmpuint(word_list_starts("<br <p>", "<P>"), ==, 0);
    g_assert_cmpuint(word_list_starts_any_case("<br <p>", "<P>"), ==, 3);
    g_assert_cmpstr(word_list_find("? :", "a: b? c", 7), ==, " c");
    g_assert_null(word_list_find("? :", "a: b? c", 1));
}

static void test_natural_order(void) {
    static const char *const SORTED[] = {"",  "01",  "1",   "2",   "10", "10a",
                                         "a", "a2b", "a2c", "a10", "b"};
    for (int i = 0; i < (int)G_N_ELEMENTS(SORTED); i++) {
        for (int j = 0; j < (int)G_N_ELEMENTS(SORTED); j++) {
            int sign = text_compare_naturally(SORTED[i], SORTED[j]);
            g_assert_cmpint(CLAMP(sign, -1, 1), ==, CLAMP(i - j, -1, 1));
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/text/safe", test_safe);
    g_test_add_func("/text/width", test_width);
    g_test_add_func("/text/wrapping", test_wrapping_keeps_the_text_and_the_width);
    g_test_add_func("/text/distance", test_distance);
    g_test_add_func("/text/distance-is-least", test_distance_is_least);
    g_test_add_func("/text/reading", test_reading);
    g_test_add_func("/text/word-lists", test_word_lists);
    g_test_add_func("/text/natural-order", test_natural_order);
    return g_test_run();
}
