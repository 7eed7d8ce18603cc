#include "cli/selection.h"

// All of them go, or none.
static bool remove_all(Bank *bank, const GPtrArray *entries, GError **error) {
    if (!bank_begin(bank, error))
        return false;
    for (guint i = 0; i < entries->len; i++)
        if (!bank_remove(bank, ((Entry *)entries->pdata[i])->key, error))
            return false;
    return bank_commit(bank, error);
}

static Status print_result(const Invocation *call, const GPtrArray *entries) {
    g_autoptr(cJSON) result = cJSON_CreateObject();
    cJSON *ids = cJSON_AddArrayToObject(result, "removed");
    for (guint i = 0; i < entries->len; i++) {
        const char *id = ((Entry *)entries->pdata[i])->puzzle->id;
        cJSON_AddItemToArray(ids, cJSON_CreateString(id));
        if (!call->json)
            style_printf(call->out, STYLE_PLAIN, "Removed %s. Your answers to it are kept.\n", id);
    }
    return call->json ? command_print_json(g_steal_pointer(&result)) : STATUS_OK;
}

static Status run(Invocation *call) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func((GDestroyNotify)entry_free);
    for (char **id = call->operands; *id; id++) {
        Entry *entry = selection_find(call, *id, &error);
        if (!entry)
            return command_fail(error);
        g_ptr_array_add(entries, entry);
    }
    if (!remove_all(call->bank, entries, &error))
        return command_fail(error);
    return print_result(call, entries);
}

const Command remove_command = {
    .name = "remove",
    .group = GROUP_BANK,
    .rank = 6,
    .operands = "ID...",
    .summary = "Take puzzles out of the bank",
    .description =
        "Your answers stay in the review log, and importing the same puzzle again brings "
        "it back with them. A built-in puzzle stays removed in later releases.",
    .takes_json = true,
    .examples = (const Example[]){{"remove k7mq2x", "An id from `loopdrill list`"}, {0}},
    .run = run,
};
