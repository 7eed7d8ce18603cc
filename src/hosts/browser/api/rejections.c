#include "hosts/browser/api/rejections.h"

#include "hosts/browser/api/scripting.h"

// BrowserState.rejections holds a reference to each promise, so that its address stays its own.
typedef enum { HANDLED, UNREPORTED, REPORTED } Standing;

static Standing standing_of(const BrowserState *browser, JSValueConst promise) {
    return GPOINTER_TO_INT(g_hash_table_lookup(browser->rejections, JS_VALUE_GET_PTR(promise)));
}

static void set_standing(BrowserState *browser, JSValueConst promise, Standing standing) {
    g_hash_table_insert(browser->rejections, JS_VALUE_GET_PTR(promise), GINT_TO_POINTER(standing));
}

// With no listener the task could change nothing, and would only give the search choices to try.
static bool may_be_heard(Runtime *runtime) {
    return runtime_mentions(
        runtime, "unhandledrejection onunhandledrejection rejectionhandled onrejectionhandled");
}

// The call's "function" is whether the promises have been handled.
static void queue_task(JSContext *js, bool handled, int count, JSValueConst *promises) {
    const char *type = handled ? "rejectionhandled" : "unhandledrejection";
    int job = recorder_job(runtime_of(js), JOB_EVENT, type, JS_UNDEFINED);
    int id = browser_keep(js, TASK_REJECTION, JS_NewBool(js, handled), count, promises, job);
    browser_queue_task(js, TASK_REJECTION, id, 0, 0);
}

void rejections_track(Runtime *runtime, JSValueConst promise, JSValueConst reason G_GNUC_UNUSED,
                      bool handled) {
    JSContext *js = runtime_js(runtime);
    BrowserState *browser = browser_of(js);
    if (!browser->rejections)
        browser->rejections = g_hash_table_new(NULL, NULL);
    if (!handled) {
        set_standing(browser, JS_DupValue(js, promise), UNREPORTED);
        g_queue_push_tail(&browser->fresh_rejections, JS_VALUE_GET_PTR(promise));
        return;
    }
    if (standing_of(browser, promise) == REPORTED)
        queue_task(js, true, 1, &promise);
    set_standing(browser, promise, HANDLED);
}

void rejections_forget_reason(JSContext *js, JSValueConst reason) {
    BrowserState *browser = browser_of(js);
    for (GList *link = browser->fresh_rejections.head; link; link = link->next) {
        JSValue promise = JS_MKPTR(JS_TAG_OBJECT, link->data);
        JSValue own_reason = JS_PromiseResult(js, promise);
        if (JS_SameValue(js, own_reason, reason))
            set_standing(browser, promise, HANDLED);
        JS_FreeValue(js, own_reason);
    }
}

static void record_uncaught(JSContext *js, JSValueConst promise) {
    JSValue reason = JS_PromiseResult(js, promise);
    runtime_uncaught(runtime_of(js), reason);
    JS_FreeValue(js, reason);
}

void rejections_notify(JSContext *js) {
    BrowserState *browser = browser_of(js);
    if (g_queue_is_empty(&browser->fresh_rejections))
        return;
    g_autoptr(GArray) unhandled = g_array_new(false, false, sizeof(JSValue));
    for (void *address; (address = g_queue_pop_head(&browser->fresh_rejections));) {
        JSValue promise = JS_MKPTR(JS_TAG_OBJECT, address);
        if (standing_of(browser, promise) == UNREPORTED)
            g_array_append_val(unhandled, promise);
    }
    if (unhandled->len > 0 && may_be_heard(runtime_of(js))) {
        queue_task(js, false, (int)unhandled->len, (JSValue *)unhandled->data);
        return;
    }
    for (guint i = 0; i < unhandled->len; i++)
        record_uncaught(js, g_array_index(unhandled, JSValue, i));
}

// Returns false when a listener cancelled the event.
static bool announce(JSContext *js, JSValueConst promise, JSValueConst handled, int job) {
    JSValue arguments[] = {promise, JS_PromiseResult(js, promise), handled};
    recorder_start_job(runtime_of(js), job);
    JSValue proceeds = library_call(js, LIBRARY("window"), "announceRejection", 3, arguments);
    JS_FreeValue(js, arguments[1]);
    return JS_IsBool(proceeds) && JS_ToBool(js, proceeds);
}

void rejections_run_task(JSContext *js, int id) {
    BrowserState *browser = browser_of(js);
    const Call *call = browser_find(js, TASK_REJECTION, id);
    for (int i = 0; i < call->argc && !runtime_stopped(runtime_of(js)); i++) {
        JSValueConst promise = call->argv[i];
        if (JS_ToBool(js, call->function)) {
            announce(js, promise, JS_TRUE, call->job);
        } else if (standing_of(browser, promise) == UNREPORTED) {
            if (announce(js, promise, JS_FALSE, call->job))
                record_uncaught(js, promise);
            if (standing_of(browser, promise) == UNREPORTED)
                set_standing(browser, promise, REPORTED);
        }
    }
    browser_drop(js, TASK_REJECTION, id);
}
