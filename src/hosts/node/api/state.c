#include "hosts/node/api/state.h"

void *node_state_new(Runtime *runtime G_GNUC_UNUSED, const Program *program) {
    NodeState *node = g_new(NodeState, 1);
    *node = (NodeState){
        .timeouts = g_ptr_array_new(),
        .armings = g_ptr_array_new(),
        .immediates = g_ptr_array_new(),
        .requests = g_ptr_array_new(),
        .rejections = g_hash_table_new(NULL, NULL),
        .program = program,
        .process = JS_UNDEFINED,
        .timer_functions = JS_UNDEFINED,
        .module_promise = JS_UNDEFINED,
    };
    return node;
}

void *node_state_copy(const void *host) {
    const NodeState *node = host;
    if (node->ticks.length || node->unreported.length || node->handled_late.length ||
        g_hash_table_size(node->rejections))
        return NULL;
    NodeState *copy = g_memdup2(node, sizeof *node);
    copy->timeouts = g_ptr_array_copy(node->timeouts, NULL, NULL);
    copy->armings = g_ptr_array_copy(node->armings, NULL, NULL);
    copy->immediates = g_ptr_array_copy(node->immediates, NULL, NULL);
    copy->requests = g_ptr_array_copy(node->requests, NULL, NULL);
    copy->rejections = g_hash_table_new(NULL, NULL);
    return copy;
}

void node_state_free(void *host) {
    NodeState *node = host;
    g_queue_clear(&node->ticks);
    g_queue_clear(&node->unreported);
    g_queue_clear(&node->handled_late);
    g_ptr_array_unref(node->timeouts);
    g_ptr_array_unref(node->armings);
    g_ptr_array_unref(node->immediates);
    g_ptr_array_unref(node->requests);
    g_hash_table_unref(node->rejections);
    g_free(node);
}

bool node_check_callback(JSContext *js, const char *api G_GNUC_UNUSED, JSValueConst callback) {
    if (JS_IsFunction(js, callback))
        return true;
    JS_FreeValue(js, library_call(js, LIBRARY("errors"), "checkFunction", 1, &callback));
    return false;
}
