#include "cli/selection.h"
#include "terminal/text/puzzle_list.h"

static void add_answer(cJSON *json, const Puzzle *puzzle) {
    if (puzzle->sequence) {
        cJSON_AddItemToObject(json, "sequence", json_from_texts(puzzle->sequence));
    } else if (puzzle->right) {
        cJSON_AddStringToObject(json, "right", puzzle->right);
        cJSON_AddItemToObject(json, "wrong", json_from_texts(puzzle->wrong));
    }
    if (puzzle->why)
        cJSON_AddStringToObject(json, "why", puzzle->why);
}

static Status run(Invocation *call) {
    g_autoptr(GError) error = NULL;
    g_autoptr(Entry) entry = selection_find(call, call->operands[0], &error);
    if (!entry)
        return command_fail(error);
    if (call->json) {
        cJSON *json = selection_json(entry);
        add_answer(json, entry->puzzle);
        command_print_json(json);
    } else {
        puzzle_list_entry(call->out, entry);
    }
    return STATUS_OK;
}

const Command show_command = {
    .name = "show",
    .group = GROUP_BANK,
    .rank = 4,
    .operands = "ID",
    .summary = "Show a puzzle as it is stored",
    .description =
        "Shows its comments too, which may give the answer away. `loopdrill practice ID` "
        "asks it, and `loopdrill run ID` shows what it prints.",
    .takes_json = true,
    .examples = (const Example[]){{"show k7mq2x", "An id from `loopdrill list`"}, {0}},
    .run = run,
};
