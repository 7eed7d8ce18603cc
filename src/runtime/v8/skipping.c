#include "runtime/v8/skipping.h"

#include "runtime/runtime.h"
#include "runtime/v8/series.h"

#include <math.h>

enum { FEWEST_LAPS = 100, SPARED_LAPS = 2 }; // the spare ones make `<` and `<=` alike
enum { MOST_COUNTED_LAPS = 10000000 };       // what the engine can really run within the time limit
enum { DIRECTION, BOUND, GUARDS, FIRST_VARIABLE };
enum { VALUE, SIGN, SOURCE, AMOUNT, PER_VARIABLE };

// NaN for what is not a number, which makes every comparison below fail.
static double number(JSContext *js, JSValueConst value) {
    double result = NAN;
    if (JS_IsNumber(value))
        JS_ToFloat64(js, &result, value);
    return result;
}

// How many more laps are sure to run.
static double count_laps(int direction, double distance, double step) {
    if (direction == 0)
        return fmod(distance, step) == 0 ? floor(distance / step) - SPARED_LAPS : 0;
    if (distance * direction > 0 && step * direction <= 0)
        return INFINITY;
    return floor(distance / step) - SPARED_LAPS;
}

// How many laps are sure to pass the guard by. NaN when it holds too often to be worth asking
// again.
static double count_quiet_laps(char relation, double bound, double counter, double step) {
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

// Lowers `laps` to what every guard allows, or makes it NaN.
static double heed_guards(JSContext *js, JSValueConst guards, double laps, double counter,
                          double step) {
    JSValue length = JS_GetPropertyStr(js, guards, "length");
    for (guint32 i = 0; i < number(js, length) && !isnan(laps); i += 2) {
        JSValue name = JS_GetPropertyUint32(js, guards, i);
        JSValue bound = JS_GetPropertyUint32(js, guards, i + 1);
        const char *relation = JS_ToCString(js, name);
        double quiet =
            relation ? count_quiet_laps(*relation, number(js, bound), counter, step) : NAN;
        laps = quiet >= laps ? laps : quiet;
        JS_FreeCString(js, relation);
        JS_FreeValue(js, bound);
        JS_FreeValue(js, name);
    }
    JS_FreeValue(js, length);
    return laps;
}

static double value_after(JSContext *js, JSValueConst *variable, double laps, double counter_step) {
    const char *source = JS_ToCString(js, variable[SOURCE]);
    bool grows = source && !g_str_equal(source, "steady");
    double head_start = grows && g_str_equal(source, "next counter") ? counter_step : 0;
    JS_FreeCString(js, source);
    double sign = number(js, variable[SIGN]);
    return series_sum(number(js, variable[VALUE]),
                      sign * (number(js, variable[AMOUNT]) + head_start),
                      grows ? sign * counter_step : 0, laps);
}

// A heavy loop's result is mostly thrown away. If it is not, the two values make the output differ,
// and the program is refused.
static double make_up_value(JSContext *js) {
    return runtime_placeholder(runtime_of(js), "the result of a loop that is too long to run")
               ? -1e15 - 0.5
               : 1e300;
}

JSValue skipping_skip(JSContext *js, JSValueConst this_value G_GNUC_UNUSED, int argc,
                      JSValueConst *argv) {
    if (argc < FIRST_VARIABLE + PER_VARIABLE)
        return JS_TRUE;
    JSValueConst *counter = argv + FIRST_VARIABLE;
    double step = number(js, counter[SIGN]) * number(js, counter[AMOUNT]);
    double direction = number(js, argv[DIRECTION]);
    double laps = count_laps((direction > 0) - (direction < 0),
                             number(js, argv[BOUND]) - number(js, counter[VALUE]), step);
    if (!(laps >= FEWEST_LAPS))
        return JS_TRUE;
    laps = heed_guards(js, argv[GUARDS], laps, number(js, counter[VALUE]), step);
    if (!(laps > 0))
        return JS_NewBool(js, isnan(laps));
    JSValue results = JS_NewArray(js);
    guint32 count = 0;
    JS_SetPropertyUint32(js, results, count++, JS_NewFloat64(js, laps));
    for (JSValueConst *variable = counter; variable + PER_VARIABLE <= argv + argc;
         variable += PER_VARIABLE) {
        double value = value_after(js, variable, isinf(laps) ? 0 : laps, step);
        bool is_numeric = JS_IsNumber(variable[VALUE]) && JS_IsNumber(variable[AMOUNT]);
        if (isnan(value) && is_numeric && variable != counter && laps > MOST_COUNTED_LAPS)
            value = isinf(laps) ? 0 : make_up_value(js);
        if (isnan(value)) {
            JS_FreeValue(js, results);
            return JS_TRUE;
        }
        JS_SetPropertyUint32(js, results, count++, JS_NewFloat64(js, value));
    }
    return results;
}

JSValue skipping_account(JSContext *js, JSValueConst this_value G_GNUC_UNUSED,
                         int argc G_GNUC_UNUSED, JSValueConst *argv) {
    double laps = number(js, argv[0]);
    if (isinf(laps))
        return runtime_spin(runtime_of(js));
    if (laps > 0)
        runtime_skip_iterations(runtime_of(js), laps);
    return JS_TRUE;
}

JSValue skipping_spin(JSContext *js, JSValueConst this_value G_GNUC_UNUSED, int argc G_GNUC_UNUSED,
                      JSValueConst *argv G_GNUC_UNUSED) {
    return runtime_spin(runtime_of(js));
}
