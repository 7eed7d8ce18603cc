#include "cli/command.h"
#include "cli/manual/usage.h"

static Status run(Invocation *call) {
    const char *format = command_text(call, "format");
    if (strcmp(format, "bash") == 0)
        manual_bash_completion(call->out);
    else if (strcmp(format, "zsh") == 0)
        manual_zsh_completion(call->out);
    else
        manual_page(call->out);
    return STATUS_OK;
}

const Command manual_command = {
    .name = "manual",
    .group = GROUP_HIDDEN,
    .summary = "Print the man page, or a shell's completions",
    .options = (const Option[]){{.name = "format",
                                 .kind = OPTION_CHOICE,
                                 .value = "man|bash|zsh",
                                 .help = "What to print",
                                 .required = true},
                                {0}},
    .examples = (const Example[]){{"manual --format man | man -l -", "Read the man page"}, {0}},
    .run = run,
};
