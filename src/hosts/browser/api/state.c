#include "hosts/browser/api/state.h"

void *browser_state_copy(const void *host) {
    const BrowserState *browser = host;
    if (browser->rejections || browser->modules)
        return NULL;
    BrowserState *copy = g_memdup2(browser, sizeof *browser);
    copy->timers = g_array_copy(browser->timers);
    for (int source = 0; source < TASK_SOURCE_COUNT; source++)
        if (browser->calls[source])
            copy->calls[source] = g_ptr_array_copy(browser->calls[source], NULL, NULL);
    return copy;
}

void browser_state_free(void *host) {
    BrowserState *browser = host;
    g_array_unref(browser->timers);
    for (int source = 0; source < TASK_SOURCE_COUNT; source++)
        g_clear_pointer(&browser->calls[source], g_ptr_array_unref);
    g_clear_pointer(&browser->rejections, g_hash_table_unref);
    g_clear_pointer(&browser->modules, g_array_unref);
    g_queue_clear(&browser->fresh_rejections);
    g_free(browser);
}

int browser_keep(JSContext *js, TaskSource source, JSValueConst function, int argc,
                 JSValueConst *argv, int job) {
    Call *call = call_new(js, function, argc, argv, job);
    if (!call)
        return 0;
    GPtrArray **calls = &browser_of(js)->calls[source];
    if (!*calls)
        *calls = g_ptr_array_new();
    g_ptr_array_add(*calls, call);
    return (int)(*calls)->len;
}

Call *browser_find(JSContext *js, TaskSource source, int id) {
    GPtrArray *calls = browser_of(js)->calls[source];
    return calls && id >= 1 && id <= (int)calls->len ? calls->pdata[id - 1] : NULL;
}

void browser_drop(JSContext *js, TaskSource source, int id) {
    Call *call = browser_find(js, source, id);
    if (!call)
        return;
    browser_of(js)->calls[source]->pdata[id - 1] = NULL;
    recorder_cancel_job(runtime_of(js), call->job);
    call_free(js, call);
}

static int id_offset(Runtime *runtime) {
    return runtime_survey(runtime)->hides_ids ? 0 : runtime_machine_number(runtime, 0);
}

JSValue browser_show_id(JSContext *js, int id) {
    return JS_NewInt32(js, id + id_offset(runtime_of(js)));
}

// A program that guesses a small id means Chromium's.
int browser_read_id(JSContext *js, JSValueConst shown) {
    int id = browser_to_int(js, shown), offset = id_offset(runtime_of(js));
    return id > offset ? id - offset : id;
}

void browser_queue_task(JSContext *js, TaskSource source, int id, int channel, double amount) {
    runtime_effect(runtime_of(js), EFFECT_QUEUE_TASK + (int)source, id, channel, amount);
}

void browser_cancel_task(JSContext *js, TaskSource source, int id) {
    runtime_effect(runtime_of(js), EFFECT_CANCEL_TASK, id, source, 0);
}

bool browser_check_callback(JSContext *js, const char *api, JSValueConst callback) {
    if (JS_IsFunction(js, callback))
        return true;
    g_autofree char *message = g_strdup_printf(
        "Failed to execute '%s' on 'Window': parameter 1 is not of type 'Function'.", api);
    runtime_mark_message(runtime_of(js), message);
    JS_ThrowTypeError(js, "%s", message);
    return false;
}

int browser_to_int(JSContext *js, JSValueConst value) {
    int number;
    if (JS_ToInt32(js, &number, value) == 0)
        return number;
    JS_FreeValue(js, JS_GetException(js));
    return 0;
}
