#include "base/json.h"
#include "study/schedule/fsrs.h"
#include "support/files.h"

static double number(const cJSON *object, const char *key) {
    return json_member(object, key)->valuedouble;
}

static int check_history(const cJSON *history) {
    Memory memory = {0};
    int count = 0;
    const cJSON *review;
    cJSON_ArrayForEach(review, json_member(history, "reviews")) {
        int elapsed = (int)number(review, "elapsed_days");
        Rating rating = (Rating)number(review, "rating");
        if (count > 0)
            g_assert_cmpfloat_with_epsilon(fsrs_retrievability(memory.stability, elapsed),
                                           number(review, "retrievability"), 1e-6);
        memory = count++ ? fsrs_next(memory, elapsed, rating) : fsrs_first(rating);
        g_assert_cmpfloat_with_epsilon(memory.stability / number(review, "stability"), 1, 1e-5);
        g_assert_cmpfloat_with_epsilon(memory.difficulty, number(review, "difficulty"), 1e-6);
        g_assert_cmpint(fsrs_interval(memory.stability, number(history, "retention")), ==,
                        (int)number(review, "interval_days"));
    }
    return count;
}

static void test_reference_vectors(void) {
    g_autofree char *text = project_file("tests/fsrs/fsrs-vectors.json");
    g_autoptr(cJSON) vectors = cJSON_Parse(text);
    int reviews = 0;
    const cJSON *history;
    cJSON_ArrayForEach(history, json_member(vectors, "histories")) {
        reviews += check_history(history);
    }
    g_assert_cmpint(reviews, ==, 768);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fsrs/reference-vectors", test_reference_vectors);
    return g_test_run();
}
