#include "export/export.h"
#include "base/text.h"
#include "cli/selection.h"
#include "model/puzzle_json.h"

#include <unistd.h>

static bool collect(Entry *entry, void *puzzles) {
    g_ptr_array_add(puzzles, g_steal_pointer(&entry->puzzle));
    return true;
}

static char *render(Invocation *call, const GPtrArray *puzzles) {
    const char *format = command_text(call, "format");
    if (g_strcmp0(format, "markdown") == 0)
        return export_markdown(command_simulator(call), puzzles);
    if (g_strcmp0(format, "anki") == 0)
        return export_anki(command_simulator(call), puzzles);
    g_autofree char *deck = puzzle_json_write_deck(puzzles);
    return text_safe_json(deck);
}

static Status run(Invocation *call) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) puzzles = puzzle_array_new();
    if (!selection_list(call, collect, puzzles, &error))
        return command_fail(error);
    if (!puzzles->len)
        style_note("No puzzle matches, so the deck is empty.");
    g_autofree char *text = render(call, puzzles);
    // A file must have the code exactly, but a terminal must not obey what is in it.
    g_autofree char *safe = isatty(STDOUT_FILENO) ? text_safe(text) : NULL;
    g_string_append(call->out, safe ? safe : text);
    return STATUS_OK;
}

const Command export_command = {
    .name = "export",
    .group = GROUP_BANK,
    .rank = 7,
    .summary = "Write puzzles as a deck, a worksheet or Anki cards",
    .description = "Writes to standard output. Each format imports back to the same programs. None "
                   "holds your history: `loopdrill backup` copies that.",
    .takes_host = true,
    .options = (const Option[]){{"format", OPTION_CHOICE, "json|markdown|anki",
                                 .help = "What to write; json unless given"},
                                SELECTION_OPTIONS,
                                {0}},
    .examples =
        (const Example[]){{"export --mine > deck.json", "Your own puzzles, to share"},
                          {"export --format markdown --topic chains > chains.md", "A worksheet"},
                          {"export --format anki > cards.txt", "For File > Import in Anki"},
                          {0}},
    .run = run,
};
