#include "bank/backup.h"
#include "cli/command.h"

static Status run(Invocation *call) {
    const char *path = call->operands[0];
    if (strcmp(path, "-") == 0)
        return command_failf("A backup cannot go to standard output. Name a file for it.");
    g_autoptr(GError) error = NULL;
    g_autoptr(Bank) bank = bank_open_existing(command_text(call, "db"), &error);
    if (!bank || !bank_backup(bank, path, command_flag(call, "force"), &error))
        return command_fail(error);
    if (call->json) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddStringToObject(json, "backup", path);
        cJSON_AddStringToObject(json, "database", bank_path(bank));
        return command_print_json(json);
    }
    style_printf(call->out, STYLE_PLAIN,
                 "Saved your puzzles, answers and settings to %s\nTo restore them, run: loopdrill "
                 "restore %s\n",
                 path, path);
    return STATUS_OK;
}

const Command backup_command = {
    .name = "backup",
    .group = GROUP_SETTINGS,
    .rank = 2,
    .operands = "FILE",
    .summary = "Copy your puzzles, answers and settings to a file",
    .description =
        "Writes a consistent copy of the whole database, even while a round is running. "
        "The copy is itself a database, which --db can name and `loopdrill restore` puts back.",
    .takes_json = true,
    .options = (const Option[]){{"force", OPTION_FLAG,
                                 .help = "Replace FILE if it is a backup that holds no more"},
                                {0}},
    .examples = (const Example[]){{"backup loopdrill-backup.db", "Make a copy"}, {0}},
    .run = run,
};
