#include "hosts/browser/api/tab.h"

#include "hosts/browser/api/natives.h"
#include "runtime/tracing/recorder.h"

Tab *tab_new(const Program *program) {
    Tab *tab = g_new0(Tab, 1);
    tab->program = program;
    return tab;
}

// The values go with the engine's heap.
void tab_free(Tab *tab) {
    for (int source = 0; source < TASK_SOURCE_COUNT; source++)
        g_clear_pointer(&tab->calls[source], g_ptr_array_unref);
    g_clear_pointer(&tab->rejections, g_hash_table_unref);
    g_clear_pointer(&tab->modules, g_array_unref);
    g_queue_clear(&tab->fresh_rejections);
    g_free(tab);
}

Tab *tab_of(JSContext *js) {
    return runtime_host(runtime_of(js));
}

int tab_keep(JSContext *js, TaskSource source, JSValueConst function, int argc, JSValueConst *argv,
             int job) {
    // On the engine's heap, so that it counts against the program's memory.
    Call *call = js_malloc(js, sizeof(Call) + argc * sizeof(JSValue));
    if (!call)
        return 0;
    *call = (Call){.function = JS_DupValue(js, function), .job = job, .argc = argc};
    for (int i = 0; i < argc; i++)
        call->argv[i] = JS_DupValue(js, argv[i]);
    GPtrArray **calls = &tab_of(js)->calls[source];
    if (!*calls)
        *calls = g_ptr_array_new();
    g_ptr_array_add(*calls, call);
    return (int)(*calls)->len;
}

Call *tab_find(JSContext *js, TaskSource source, int id) {
    GPtrArray *calls = tab_of(js)->calls[source];
    return calls && id >= 1 && id <= (int)calls->len ? calls->pdata[id - 1] : NULL;
}

void tab_drop(JSContext *js, TaskSource source, int id) {
    Call *call = tab_find(js, source, id);
    if (!call)
        return;
    tab_of(js)->calls[source]->pdata[id - 1] = NULL;
    recorder_cancel_job(runtime_of(js), call->job);
    JS_FreeValue(js, call->function);
    for (int i = 0; i < call->argc; i++)
        JS_FreeValue(js, call->argv[i]);
    js_free(js, call);
}

void tab_queue_task(JSContext *js, TaskSource source, int id, int channel, double amount) {
    runtime_effect(runtime_of(js), EFFECT_QUEUE_TASK + (int)source, id, channel, amount);
}

void tab_cancel_task(JSContext *js, TaskSource source, int id) {
    runtime_effect(runtime_of(js), EFFECT_CANCEL_TASK, id, source, 0);
}

JSValue tab_call_library(JSContext *js, const char *library, const char *function, int argc,
                         JSValueConst *argv) {
    browser_natives_offer(js);
    g_autofree char *path = g_strconcat("src/hosts/browser/js/", library, ".js", NULL);
    JSValue exports = runtime_library(runtime_of(js), path);
    if (JS_IsException(exports))
        return exports;
    JSAtom name = JS_NewAtom(js, function);
    JSValue result = JS_Invoke(js, exports, name, argc, argv);
    JS_FreeAtom(js, name);
    JS_FreeValue(js, exports);
    return result;
}

bool tab_check_callback(JSContext *js, const char *api, JSValueConst callback) {
    if (JS_IsFunction(js, callback))
        return true;
    g_autofree char *message = g_strdup_printf(
        "Failed to execute '%s' on 'Window': parameter 1 is not of type 'Function'.", api);
    runtime_mark_message(runtime_of(js), message);
    JS_ThrowTypeError(js, "%s", message);
    return false;
}

int tab_to_int(JSContext *js, JSValueConst value) {
    int number;
    if (JS_ToInt32(js, &number, value) == 0)
        return number;
    JS_FreeValue(js, JS_GetException(js));
    return 0;
}
