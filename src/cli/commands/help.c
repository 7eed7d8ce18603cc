#include "cli/manual/usage.h"
#include "cli/options.h"

static Status run(Invocation *call) {
    g_autoptr(GError) error = NULL;
    const Command *subject = NULL;
    if (call->operands[0] && !(subject = options_find_command(call->operands[0], &error)))
        return command_fail(error);
    help_print(subject);
    return STATUS_OK;
}

const Command help_command = {
    .name = "help",
    .group = GROUP_HIDDEN,
    .operands = "[COMMAND]",
    .summary = "List the commands, or describe one",
    .examples = (const Example[]){{"help check", "The same as `loopdrill check --help`"}, {0}},
    .run = run,
};
