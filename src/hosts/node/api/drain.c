#include "hosts/node/api/drain.h"

#include "hosts/node/api/process.h"

enum { EXIT_UNCAUGHT = 1, EXIT_HANDLER_THREW = 7 };

typedef struct {
    JSValue promise, reason;
} Rejection;

static void rejection_free(JSContext *js, Rejection *rejection) {
    JS_FreeValue(js, rejection->promise);
    JS_FreeValue(js, rejection->reason);
    js_free(js, rejection);
}

static Rejection *take_unreported(NodeState *node, GList *link) {
    Rejection *rejection = link->data;
    g_hash_table_remove(node->rejections, JS_VALUE_GET_PTR(rejection->promise));
    g_queue_delete_link(&node->unreported, link);
    return rejection;
}

void drain_track_rejection(Runtime *runtime, JSValueConst promise, JSValueConst reason,
                           bool handled) {
    JSContext *js = runtime_js(runtime);
    NodeState *node = runtime_host(runtime);
    GList *link = g_hash_table_lookup(node->rejections, JS_VALUE_GET_PTR(promise));
    if (g_hash_table_contains(node->rejections, JS_VALUE_GET_PTR(promise))) {
        // One that has no link is in the round being reported, and a handler no longer saves it.
        if (handled && link)
            rejection_free(js, take_unreported(node, link));
        return;
    }
    Rejection *rejection = js_malloc(js, sizeof *rejection);
    if (!rejection)
        return;
    *rejection = (Rejection){JS_DupValue(js, promise), JS_DupValue(js, reason)};
    g_queue_push_tail(handled ? &node->handled_late : &node->unreported, rejection);
    if (!handled)
        g_hash_table_insert(node->rejections, JS_VALUE_GET_PTR(promise), node->unreported.tail);
}

void drain_forget_rejections(JSContext *js, JSValueConst reason) {
    NodeState *node = node_of(js);
    for (GList *last; (last = node->unreported.tail) &&
                      JS_SameValue(js, ((Rejection *)last->data)->reason, reason);)
        rejection_free(js, take_unreported(node, last));
}

// Node wraps a reason that has no stack of its own.
static void raise_rejection(JSContext *js, JSValueConst reason) {
    JSValue error = JS_IsError(js, reason)
                        ? JS_DupValue(js, reason)
                        : library_call(js, LIBRARY("errors"), "fromRejection", 1, &reason);
    if (JS_IsException(error))
        drain_report_exception(js);
    else
        drain_report_uncaught(js, error, true);
    JS_FreeValue(js, error);
}

static bool report_unhandled(JSContext *js, const Rejection *rejection) {
    if (!process_has_listener(js, "unhandledRejection")) {
        raise_rejection(js, rejection->reason);
        return !runtime_stopped(runtime_of(js));
    }
    JSValue arguments[] = {rejection->reason, rejection->promise};
    return process_emit(js, "unhandledRejection", 2, arguments) || drain_report_exception(js);
}

static bool report_rejections(JSContext *js) {
    NodeState *node = node_of(js);
    bool goes_on = true;
    for (Rejection *late; goes_on && (late = g_queue_pop_head(&node->handled_late));) {
        goes_on =
            process_emit(js, "rejectionHandled", 1, &late->promise) || drain_report_exception(js);
        rejection_free(js, late);
    }
    // Those that the listeners cause wait for the next round, and a listener that throws loses
    // the rest of this one.
    GQueue round = G_QUEUE_INIT;
    while (goes_on && node->unreported.head) {
        Rejection *due = take_unreported(node, node->unreported.head);
        g_hash_table_insert(node->rejections, JS_VALUE_GET_PTR(due->promise), NULL);
        g_queue_push_tail(&round, due);
    }
    for (Rejection *rejection; (rejection = g_queue_pop_head(&round));) {
        g_hash_table_remove(node->rejections, JS_VALUE_GET_PTR(rejection->promise));
        goes_on = goes_on && report_unhandled(js, rejection);
        rejection_free(js, rejection);
    }
    return goes_on;
}

static bool run_ticks(JSContext *js) {
    for (Call *tick; (tick = g_queue_pop_head(&node_of(js)->ticks));) {
        bool returned =
            runtime_count_callback(runtime_of(js), JOB_TICK) && call_run(js, tick, JS_UNDEFINED);
        call_free(js, tick);
        if (!returned)
            return drain_report_exception(js);
    }
    return true;
}

bool drain_run(JSContext *js) {
    Runtime *runtime = runtime_of(js);
    NodeState *node = runtime_host(runtime);
    while (run_ticks(js)) {
        runtime_drain_microtasks(runtime);
        if (runtime_stopped(runtime))
            break;
        if (node->ticks.head)
            continue;
        if (!node->unreported.head && !node->handled_late.head)
            return true;
        if (!runtime_count_callback(runtime, JOB_EVENT) || !report_rejections(js))
            break;
    }
    return false;
}

static bool emit_uncaught(JSContext *js, const char *event, JSValueConst error, bool from_promise) {
    JSValue origin = JS_NewString(js, from_promise ? "unhandledRejection" : "uncaughtException");
    bool returned = process_emit(js, event, 2, (JSValue[]){error, origin});
    JS_FreeValue(js, origin);
    if (!returned && !runtime_stopped(runtime_of(js))) {
        JSValue second = runtime_take_exception(runtime_of(js));
        runtime_uncaught(runtime_of(js), second);
        JS_FreeValue(js, second);
        process_end(js, EXIT_HANDLER_THREW, true);
    }
    return returned;
}

void drain_report_uncaught(JSContext *js, JSValueConst error, bool from_promise) {
    Runtime *runtime = runtime_of(js);
    if (runtime_stopped(runtime))
        return;
    runtime_uncaught(runtime, error);
    if (!emit_uncaught(js, "uncaughtExceptionMonitor", error, from_promise))
        return;
    if (!process_has_listener(js, "uncaughtException")) {
        if (!node_of(js)->is_exiting)
            process_set_exit_code(js, EXIT_UNCAUGHT);
        if (!process_emit_exit(js, EXIT_UNCAUGHT))
            JS_FreeValue(js, JS_GetException(js));
        process_end(js, process_exit_code(js, EXIT_UNCAUGHT), true);
    } else if (emit_uncaught(js, "uncaughtException", error, from_promise)) {
        // Node queues an empty immediate, so that the loop turns again and finishes the drain.
        NodeState *node = runtime_host(runtime);
        runtime_effect(runtime, EFFECT_IMMEDIATE_SET, (int)node->immediates->len, 0, 0);
        g_ptr_array_add(node->immediates, NULL);
    }
}

bool drain_report_exception(JSContext *js) {
    if (runtime_stopped(runtime_of(js)))
        return false;
    JSValue error = runtime_take_exception(runtime_of(js));
    drain_report_uncaught(js, error, false);
    JS_FreeValue(js, error);
    return false;
}
