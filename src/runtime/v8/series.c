#include "runtime/v8/skipping.h"

#include <math.h>
#include <stdbool.h>

static const double EXACT_LIMIT = 0x1p53, ROUNDED_LIMIT = 0x1p73;

typedef __int128 Wide;

typedef struct {
    double sum;
    Wide term, step, count; // of what is left to add
} Series;

static Wide exact_sum(const Series *series, Wide count) {
    return series->term * count + series->step * (count * (count - 1) / 2);
}

static void pass_terms(Series *series, Wide count) {
    series->term += series->step * count;
    series->count -= count;
}

// While a sum stays below `ceiling` it is a multiple of one unit, and how an addition rounds
// depends only on the sum and the term modulo two units. So a block of four units of terms that
// adds an even number of units is followed by blocks that all have the same rounding error.
static void add_blocks(Series *series) {
    double ceiling = fmax(EXACT_LIMIT, ldexp(1, ilogb(fmax(series->sum, 1)) + 1));
    Wide unit = (Wide)(ceiling / EXACT_LIMIT);
    Wide block = 4 * unit < series->count ? 4 * unit : series->count;
    Wide before = (Wide)series->sum, expected = exact_sum(series, block);
    for (long i = 0; i < block; i++)
        series->sum += (double)(long)(series->term + series->step * i);
    pass_terms(series, block);
    Wide added = (Wide)series->sum - before;
    if (series->sum >= ceiling || added % (2 * unit) != 0)
        return;
    for (Wide blocks = series->count / block; blocks > 0;) {
        Wide sum =
            (Wide)series->sum + exact_sum(series, blocks * block) + blocks * (added - expected);
        if (blocks * block > series->count || sum >= (Wide)ceiling) {
            blocks /= 2;
        } else {
            series->sum = (double)sum;
            pass_terms(series, blocks * block);
        }
    }
}

static bool is_exact_integer(double number) {
    return fabs(number) < EXACT_LIMIT && number == floor(number);
}

double series_sum(double start, double term, double step, double count) {
    double last = term + step * (count - 1);
    if (!is_exact_integer(term) || !is_exact_integer(step) || !is_exact_integer(count) ||
        !is_exact_integer(step * count) || !is_exact_integer(last) || start != floor(start))
        return NAN;
    Series series = {start, (Wide)term, (Wide)step, (Wide)count};
    double reach = fabs(start) + fmax(fabs(term), fabs(last)) * count;
    if (reach < EXACT_LIMIT)
        return start + (double)exact_sum(&series, series.count);
    if (reach >= ROUNDED_LIMIT)
        return NAN;
    if (start <= 0 && term <= 0 && last <= 0 && (start < 0 || term < 0 || last < 0))
        return -series_sum(-start, -term, -step, count);
    if (start < 0 || term < 0 || last < 0)
        return NAN;
    while (series.count > 0)
        add_blocks(&series);
    return series.sum;
}
