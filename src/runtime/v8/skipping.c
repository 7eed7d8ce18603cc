// Counts the laps that are sure to run before the loop's bound or a guard's, and adds up what they
// do to each variable. The laps around a bound really run, so the loop ends by its own test. A
// value that has no quick sum leaves the loop to run, unless the program never reads it.
#include "runtime/v8/skipping.h"

#include "runtime/internal.h"
#include "syntax/rewrite/lap.h"

#include <math.h>

enum { FEWEST_LAPS = 100, SPARED_LAPS = 2 }; // the spare ones make `<` and `<=` alike
enum { MOST_RUN_LAPS = 100000000 };          // what the engine can run within the time limit

// NaN for what is not a number, which makes every comparison below fail.
static double number(JSContext *js, JSValueConst value) {
    double result = NAN;
    if (JS_IsNumber(value))
        JS_ToFloat64(js, &result, value);
    return result;
}

// How many more laps are sure to run.
static double count_laps(JSContext *js, JSValueConst *loop, double counter, double step) {
    bool is_steady = number(js, loop[SKIP_IS_STEADY]) != 0;
    double direction = is_steady ? 1 : number(js, loop[SKIP_DIRECTION]);
    double distance = (is_steady ? INFINITY : number(js, loop[SKIP_BOUND])) - counter;
    if (direction == 0 && fmod(distance, step) != 0)
        return 0;
    if (distance * direction > 0 && step * direction <= 0)
        return INFINITY;
    return floor(distance / step) - SPARED_LAPS;
}

// How many laps are sure to pass the guard by. NaN when it holds too often to be worth asking
// again.
static double count_quiet_laps(JSContext *js, JSValueConst *guard, double counter, double step) {
    double relation = number(js, guard[SKIP_RELATION]), bound = number(js, guard[SKIP_GUARD_BOUND]);
    double distance = bound - counter;
    if (relation == '%') {
        if (!(counter >= 0 && step > 0 && bound / step >= FEWEST_LAPS))
            return NAN;
        distance = fmod(bound - fmod(counter, bound), bound);
    } else if ((relation == '>' && distance < 0) || (relation == '<' && distance > 0)) {
        return NAN;
    }
    return distance / step < 0 ? INFINITY : floor(distance / step) - SPARED_LAPS;
}

static double value_after(JSContext *js, JSValueConst *change, double laps, double counter_step) {
    double kind = number(js, change[SKIP_AMOUNT_KIND]), sign = number(js, change[SKIP_SIGN]);
    if (kind == AMOUNT_UNKNOWN)
        return NAN;
    double amount =
        number(js, change[SKIP_AMOUNT]) + (kind == AMOUNT_NEXT_COUNTER ? counter_step : 0);
    double growth = kind == AMOUNT_STEADY ? 0 : sign * counter_step;
    return series_sum(number(js, change[SKIP_VALUE]), sign * amount, growth, laps);
}

static void charge_laps(JSContext *js, JSValueConst *changes, JSValueConst *end, double laps,
                        double step) {
    Work *work = &runtime_of(js)->clock.work;
    work_add(work, WORK_LAP, laps, laps);
    for (JSValueConst *change = changes; change + SKIP_PER_CHANGE <= end;
         change += SKIP_PER_CHANGE) {
        if (number(js, change[SKIP_AMOUNT_KIND]) == AMOUNT_UNKNOWN)
            work_add(work, WORK_CALCULATION, 0, laps);
        else if (change != changes && !(fabs(value_after(js, change, laps, step)) <= G_MAXINT32))
            work_add(work, WORK_BOXED_SUM, 0, laps);
    }
}

NATIVE_FUNCTION(skipping_skip) {
    double guards = argc > SKIP_PER_LOOP ? number(js, argv[SKIP_GUARD_COUNT]) : NAN;
    if (!(guards >= 0 && SKIP_PER_LOOP + guards * SKIP_PER_GUARD + SKIP_PER_CHANGE <= argc))
        return JS_TRUE;
    JSValueConst *counter = argv + SKIP_PER_LOOP + (ptrdiff_t)guards * SKIP_PER_GUARD;
    double start = number(js, counter[SKIP_VALUE]);
    double step = number(js, counter[SKIP_SIGN]) * number(js, counter[SKIP_AMOUNT]);
    double laps = count_laps(js, argv, start, step);
    if (!(laps >= FEWEST_LAPS))
        return JS_TRUE;
    for (JSValueConst *guard = argv + SKIP_PER_LOOP; guard < counter; guard += SKIP_PER_GUARD) {
        double quiet = count_quiet_laps(js, guard, start, step);
        if (isnan(quiet))
            return JS_TRUE;
        laps = MIN(laps, quiet);
    }
    if (laps <= 0)
        return JS_FALSE;
    JSValue results = JS_NewArray(js);
    JS_SetPropertyUint32(js, results, SKIPPED_LAPS, JS_NewFloat64(js, laps));
    guint32 count = SKIPPED_VALUES;
    for (JSValueConst *change = counter; change + SKIP_PER_CHANGE <= argv + argc;
         change += SKIP_PER_CHANGE) {
        double value = value_after(js, change, isinf(laps) ? 0 : laps, step);
        bool is_numeric = JS_IsNumber(change[SKIP_VALUE]) && JS_IsNumber(change[SKIP_AMOUNT]);
        bool is_sum = isnan(value) && is_numeric && change != counter;
        if (is_sum && (isinf(laps) || number(js, change[SKIP_IS_READ]) == 0)) {
            value = 0;
        } else if (isnan(value)) {
            JS_FreeValue(js, results);
            if (is_sum && laps > MOST_RUN_LAPS)
                return runtime_refuse(runtime_of(js),
                                      "This loop is too long to run, and the program "
                                      "uses its result. Make it shorter.");
            return JS_TRUE;
        }
        JS_SetPropertyUint32(js, results, count++, JS_NewFloat64(js, value));
    }
    if (!isinf(laps))
        charge_laps(js, counter, argv + argc, laps, step);
    return results;
}

NATIVE_FUNCTION(skipping_account) {
    return isinf(number(js, argv[0])) ? runtime_spin(runtime_of(js)) : JS_TRUE;
}

NATIVE_FUNCTION(skipping_spin) {
    return runtime_spin(runtime_of(js));
}
