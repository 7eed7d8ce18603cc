#include "hosts/browser/api/timers.h"

#include "hosts/browser/api/scripting.h"

#include <math.h>
#include <string.h>

enum {
    CLAMPED_DELAY = 4,
    LAST_UNCLAMPED_LEVEL = 5,
    LAST_UNCLAMPED_LEVEL_IN_FIREFOX = 3,
};

// The nesting level of the running code. The standard forgets it in a timer's microtasks.
static int running_level(Runtime *runtime, const BrowserState *browser) {
    bool matters =
        browser->in_checkpoint && browser->timer_nesting > LAST_UNCLAMPED_LEVEL_IN_FIREFOX;
    return matters && runtime_dialect(runtime, DIALECT_MICROTASKS_FORGET_NESTING)
               ? 0
               : browser->timer_nesting;
}

static int clamp_delay(Runtime *runtime, int timeout, int level) {
    if (timeout >= CLAMPED_DELAY || level <= LAST_UNCLAMPED_LEVEL_IN_FIREFOX)
        return timeout;
    bool clamps = level > LAST_UNCLAMPED_LEVEL || runtime_dialect(runtime, DIALECT_EARLY_CLAMP);
    return clamps ? CLAMPED_DELAY : timeout;
}

// The handler is a function, or else source text: `setTimeout(f(), 0)` runs "undefined".
static JSValue set_timer(JSContext *js, JSValueConst self G_GNUC_UNUSED, int argc,
                         JSValueConst *argv, int repeats) {
    Runtime *runtime = runtime_of(js);
    JSValue handler =
        JS_IsFunction(js, argv[0]) ? JS_DupValue(js, argv[0]) : JS_ToString(js, argv[0]);
    double asked = 0;
    if (JS_IsException(handler) || JS_ToFloat64(js, &asked, argv[1]) < 0)
        return JS_EXCEPTION;
    int timeout = MAX(0, browser_to_int(js, JS_NewFloat64(js, asked)));
    int level = timeout < CLAMPED_DELAY ? running_level(runtime, browser_of(js))
                                        : browser_of(js)->timer_nesting;
    int delay = clamp_delay(runtime, timeout, level);
    int job = recorder_timer(runtime, repeats ? JOB_INTERVAL : JOB_TIMEOUT,
                             repeats ? "setInterval" : "setTimeout", handler,
                             isnan(asked) ? 0 : asked, delay);
    int id;
    if (JS_IsString(handler))
        id = browser_keep(js, TASK_TIMER, handler, 1,
                          (JSValue[]){JS_NewInt32(js, MAX(1, recorder_line(runtime)))}, job);
    else
        id = browser_keep(js, TASK_TIMER, handler, MAX(0, argc - 2), argv + 2, job);
    JS_FreeValue(js, handler);
    if (!id)
        return JS_EXCEPTION;
    g_array_append_val(browser_of(js)->timers, ((BrowserTimer){repeats, timeout, level + 1}));
    browser_queue_task(js, TASK_TIMER, id, 0, delay);
    return browser_show_id(js, id);
}

static NATIVE_FUNCTION(clear_timer) {
    int id = browser_read_id(js, argv[0]);
    if (browser_find(js, TASK_TIMER, id)) {
        browser_drop(js, TASK_TIMER, id);
        browser_cancel_task(js, TASK_TIMER, id);
    }
    return JS_UNDEFINED;
}

static const JSCFunctionListEntry functions[] = {
    JS_CFUNC_MAGIC_DEF("setTimeout", 2, set_timer, false),
    JS_CFUNC_MAGIC_DEF("setInterval", 2, set_timer, true),
    JS_CFUNC_DEF("clearTimeout", 1, clear_timer),
    JS_CFUNC_DEF("clearInterval", 1, clear_timer),
};

void browser_timers_define(JSContext *js, JSValueConst global) {
    JS_SetPropertyFunctionList(js, global, functions, G_N_ELEMENTS(functions));
}

// Text that does not compile, such as "[object Promise]", is the program's error and not a fault
// in the puzzle's source.
static void run_text(JSContext *js, const Call *timer) {
    recorder_start_job(runtime_of(js), timer->job);
    int line = browser_to_int(js, timer->argv[0]);
    const char *code = JS_ToCString(js, timer->function);
    if (!code)
        return;
    JSValue compiled = JS_Eval(js, code, strlen(code), "", JS_EVAL_FLAG_COMPILE_ONLY);
    scripting_report_thrown(js, compiled);
    if (!JS_IsException(compiled))
        scripting_run_script(js, code, line, false);
    JS_FreeCString(js, code);
}

static BrowserTimer *timer_of(JSContext *js, int id) {
    return &g_array_index(browser_of(js)->timers, BrowserTimer, id - 1);
}

// Returns the next beat's delay.
static int prepare_repeat(JSContext *js, BrowserTimer *timer, Call *call) {
    int delay = clamp_delay(runtime_of(js), timer->timeout, timer->nesting++);
    call->job = recorder_repeat_job(runtime_of(js), call->job, delay);
    return delay;
}

void browser_timers_run(JSContext *js, int id) {
    BrowserState *browser = browser_of(js);
    Call *timer = browser_find(js, TASK_TIMER, id);
    browser->timer_nesting = timer_of(js, id)->nesting;
    if (JS_IsString(timer->function))
        run_text(js, timer);
    else
        scripting_run_call(js, timer);
    // The next beat is recorded while this one still runs, as its child.
    timer = browser_find(js, TASK_TIMER, id);
    int delay = NONE;
    if (timer && timer_of(js, id)->repeats)
        delay = prepare_repeat(js, timer_of(js, id), timer);
    scripting_checkpoint(js);
    browser->timer_nesting = 0;
    if (delay != NONE && browser_find(js, TASK_TIMER, id))
        runtime_effect(runtime_of(js), EFFECT_REPEAT_TIMER, id, 0, delay);
    else
        browser_drop(js, TASK_TIMER, id);
}
