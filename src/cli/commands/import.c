#include "base/text.h"
#include "cli/import_report.h"
#include "cli/withdrawal_report.h"

#include <stdio.h>
#include <unistd.h>

enum { PROGRESS_DELAY = G_USEC_PER_SEC / 4, PROGRESS_INTERVAL = G_USEC_PER_SEC / 10 };

typedef struct {
    Importer importer;
    bool keeps_all, has_bad_file;
    gint64 next_progress; // when to draw it again
    int progress_width;   // of what is drawn
} Import;

static void erase_progress(Import *import) {
    if (import->progress_width)
        fprintf(stderr, "\r%*s\r", import->progress_width, "");
    import->progress_width = 0;
}

static void draw_progress(int done, int total, void *data) {
    Import *import = data;
    gint64 now = g_get_monotonic_time();
    if (now < import->next_progress)
        return;
    import->next_progress = now + PROGRESS_INTERVAL;
    import->progress_width = fprintf(stderr, "\rRunning puzzles: %d of %d", done, total);
}

// A bad file does not stop the others. It fails the command only if the user named it.
static bool read_file(Import *import, const char *path, bool was_named, GError **error) {
    Importer *importer = &import->importer;
    g_autoptr(GError) fault = NULL;
    importer->keeping = import->keeps_all ? KEEP_ALL
                        : was_named       ? KEEP_LONE_PROGRAM
                                          : KEEP_NO_OTHERS;
    if (importer_add_file(importer, path, &fault))
        return !importer_is_full(importer) || importer_store(importer, error);
    if (was_named) {
        erase_progress(import);
        command_fail(fault);
        import->has_bad_file = true;
    } else {
        findings_add(importer->findings, FINDING_SKIPPED, path, fault->message);
    }
    return true;
}

static bool read_path(Import *import, const char *path, GError **error) {
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return read_file(import, path, true, error);
    g_autoptr(GPtrArray) paths = importer_list_folder(&import->importer, path);
    for (guint i = 0; i < paths->len; i++)
        if (!read_file(import, paths->pdata[i], false, error))
            return false;
    return true;
}

static Status report(const Invocation *call, const Import *import) {
    const Importer *importer = &import->importer;
    bool has_puzzles = importer->added || importer->updated || importer->unchanged;
    bool found_any = has_puzzles || importer->findings->len;
    if (import->has_bad_file && !found_any)
        return STATUS_ERROR;
    if (!found_any)
        style_note("No puzzle was found. A puzzle is JavaScript that prints, as with console.log.");
    if (call->json) {
        command_print_json(import_report_json(importer));
    } else {
        import_report_print(importer, command_flag(call, "verbose"));
    }
    if (import->has_bad_file)
        return STATUS_ERROR;
    bool is_clean = has_puzzles && !findings_count(importer->findings, FINDING_SKIPPED) &&
                    !findings_count(importer->findings, FINDING_DISPUTED);
    return is_clean || !command_flag(call, "strict") ? STATUS_OK : STATUS_NO;
}

static void append_undone(GString *out, const char *paths, gint64 time, bool dry_run) {
    enum { PATHS_WIDTH = 120 };
    g_autoptr(GDateTime) moment = time ? g_date_time_new_from_unix_local(time) : NULL;
    g_autofree char *when = moment ? g_date_time_format(moment, "%F %R") : NULL;
    g_autofree char *clipped = text_clip(paths, PATHS_WIDTH);
    g_autofree char *line =
        g_strdup_printf("%s the import of %s (%s).", dry_run ? "This would undo" : "Undid", clipped,
                        when ? when : "by 0.1.0, whose imports go back one file at a time");
    style_paragraph(out, STYLE_PLAIN, 0, line);
}

static Status undo(Invocation *call, Bank *bank, bool dry_run) {
    g_autoptr(GError) error = NULL;
    g_auto(Withdrawal) withdrawal = withdrawal_new();
    gint64 time = 0;
    g_autofree char *paths = !dry_run || bank_begin(bank, &error)
                                 ? bank_undo_import(bank, &withdrawal, &time, &error)
                                 : NULL;
    bank_rollback(bank);
    if (!paths)
        return command_fail(error);
    if (call->json) {
        cJSON *result = withdrawal_report_json(&withdrawal);
        cJSON_AddStringToObject(result, "paths", paths);
        return command_print_json(result);
    }
    append_undone(call->out, paths, time, dry_run);
    gsize length = call->out->len;
    withdrawal_report_append(call->out, &withdrawal, "Removed");
    if (call->out->len == length)
        g_string_append(call->out, "No puzzle had to change.\n");
    return STATUS_OK;
}

static Status run(Invocation *call) {
    bool undoes = command_flag(call, "undo");
    if (undoes && call->operand_count)
        return command_failf("--undo takes no PATH. For one file or folder, use "
                             "'loopdrill remove --source PATH'.");
    if (!undoes && !call->operand_count)
        return command_failf("'import' needs PATH.... See 'loopdrill import --help'.");
    g_autoptr(GError) error = NULL;
    bool dry_run = command_flag(call, "dry-run");
    g_autoptr(Bank) scratch =
        dry_run ? bank_open_without_creating(command_text(call, "db"), &error) : NULL;
    Bank *bank = dry_run ? scratch : command_bank(call, &error);
    if (!bank || (!dry_run && !bank_check_writable(bank, &error)))
        return command_fail(error);
    if (undoes)
        return undo(call, bank, dry_run);
    g_autofree char *typed = g_strjoinv(" ", call->operands), *paths = g_utf8_make_valid(typed, -1);
    Import import = {.importer = importer_new(bank, command_simulator(call)),
                     .keeps_all = command_flag(call, "all"),
                     .next_progress = g_get_monotonic_time() + PROGRESS_DELAY};
    import.importer.host = call->host;
    import.importer.ledger.log.paths = paths;
    import.importer.ledger.prunes = command_flag(call, "prune");
    import.importer.dry_run = dry_run;
    import.importer.progress = isatty(STDERR_FILENO) ? draw_progress : NULL;
    import.importer.progress_data = &import;
    bool stored = true;
    for (char **path = call->operands; stored && *path; path++)
        stored = read_path(&import, *path, &error);
    stored = stored && importer_finish(&import.importer, &error);
    erase_progress(&import);
    Status status = stored ? report(call, &import) : command_fail(error);
    importer_clear(&import.importer);
    return status;
}

const Command import_command = {
    .name = "import",
    .group = GROUP_BANK,
    .rank = 1,
    .operands = "[PATH...]",
    .summary = "Add the puzzles in files or folders, and check their answers",
    .description =
        "Reads JavaScript, HTML, Markdown, JSON, YAML, notebooks, CSV, TSV, Anki's text export and "
        "plain prose. A "
        "PATH is a file, a folder, or - for standard input.\n\n"
        "Every program is run, and one that cannot be asked is skipped. From documents and folders "
        "only event-loop questions are kept; a program that you name, and a deck, always go in. "
        "A published answer that is wrong is reported as disputed; the puzzle still goes in, and "
        "the simulator is its key. Importing again changes nothing.",
    .takes_json = true,
    .takes_host = true,
    .options =
        (const Option[]){
            {"all", OPTION_FLAG, .help = "Keep every program that can be asked"},
            {"verbose", OPTION_FLAG, .help = "Give the place of everything that is counted"},
            {"prune", OPTION_FLAG, .help = "Retire the puzzles that these files no longer hold"},
            {"undo", OPTION_FLAG, .help = "Take back the last import; again for the one before"},
            {"dry-run", OPTION_FLAG, .help = "Report, and store nothing"},
            {"strict", OPTION_FLAG,
             .help = "Exit with 1 on a skip or a dispute, or if nothing is found"},
            {0}},
    .examples = (const Example[]){{"import README.md notes/", "A file and a whole folder"},
                                  {"import deck.json --dry-run --strict", "Check a deck, as in CI"},
                                  {"import --undo", "Take it back; answers and edits are kept"},
                                  {0}},
    .run = run,
};
