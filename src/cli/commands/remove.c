#include "bank/holdings.h"
#include "cli/selection.h"
#include "cli/withdrawal_report.h"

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

static Status remove_source(Invocation *call, const char *source) {
    g_autoptr(GError) error = NULL;
    g_auto(Withdrawal) withdrawal = withdrawal_new();
    Bank *bank = command_bank(call, &error);
    if (!bank || !bank_remove_source(bank, source, &withdrawal, &error))
        return command_fail(error);
    if (call->json)
        return command_print_json(withdrawal_report_json(&withdrawal));
    withdrawal_report_append(call->out, &withdrawal, "Removed");
    if (!call->out->len)
        g_string_append(call->out, "Its puzzles had all been removed already.\n");
    return STATUS_OK;
}

static Status run(Invocation *call) {
    const char *source = command_text(call, "source");
    if (!source == !call->operand_count)
        return command_failf("'remove' needs ID... or --source PATH, and not both. See "
                             "'loopdrill remove --help'.");
    if (source)
        return remove_source(call, source);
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
    .operands = "[ID...]",
    .summary = "Take puzzles out of the bank",
    .description =
        "Your answers stay in the review log, and importing the same puzzle again brings "
        "it back with them. A built-in puzzle stays removed in later releases.\n\n"
        "With --source, a puzzle stays if you edited it or it also came from elsewhere.",
    .takes_json = true,
    .options = (const Option[]){{"source", OPTION_FILE, "PATH",
                                 .help = "All that came from a file or folder, even a deleted one"},
                                {0}},
    .examples = (const Example[]){{"remove k7mq2x", "An id from `loopdrill list`"},
                                  {"remove --source notes/", "What a folder brought in"},
                                  {0}},
    .run = run,
};
