#include "runtime/v8/skipping.h"

#include <glib.h>
#include <math.h>

static double add_one_by_one(double sum, double term, double step, int count) {
    for (int i = 0; i < count; i++)
        sum += term + step * i;
    return sum;
}

// Large starts and terms reach the sums at which additions round, in few steps.
static void test_matches_adding_one_by_one(void) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int round = 0; round < 2000; round++) {
        double sign = g_rand_boolean(random) ? 1 : -1;
        double start = sign * floor(ldexp(g_rand_double(random), g_rand_int_range(random, 0, 62)));
        double term = sign * floor(ldexp(g_rand_double(random), g_rand_int_range(random, 20, 48)));
        double step = sign * g_rand_int_range(random, 0, 9);
        int count = g_rand_int_range(random, 0, 20000);
        g_assert_cmpfloat(series_sum(start, term, step, count), ==,
                          add_one_by_one(start, term, step, count));
    }
}

static void test_sums_a_billion_as_v8_does(void) {
    g_assert_cmpfloat(series_sum(0, 0, 1, 1e9), ==, 499999999067109000.0);
}

static void test_gives_up_without_a_quick_way(void) {
    g_assert_true(isnan(series_sum(0, 0.1, 0, 1000)));
    g_assert_true(isnan(series_sum(0.5, 1, 0, 1000)));
    g_assert_true(isnan(series_sum(-1, 0, 1, 1e9)));
    g_assert_true(isnan(series_sum(0, 0, 1, 1e15)));
    g_assert_true(isnan(series_sum(INFINITY, 1, 0, 1000)));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/series/one-by-one", test_matches_adding_one_by_one);
    g_test_add_func("/series/a-billion", test_sums_a_billion_as_v8_does);
    g_test_add_func("/series/gives-up", test_gives_up_without_a_quick_way);
    return g_test_run();
}
