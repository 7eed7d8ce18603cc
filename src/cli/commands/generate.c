#include "cli/command.h"
#include "generate/twin_fix.h"
#include "model/puzzle_json.h"

#include <stdio.h>

enum { DEFAULT_COUNT = 10, MAX_COUNT = 100000 };

static void collect(Question *question, void *puzzles) {
    g_ptr_array_add(puzzles, g_steal_pointer(&question->puzzle));
    question_free(question);
}

static Status generate(Invocation *call) {
    Brief brief = {
        .topics = call->topics,
        .level = command_number(call, "level", 0),
        .host = call->host,
        .seed = command_flag(call, "seed") ? command_number(call, "seed", 0) : g_random_int(),
    };
    int count = command_number(call, "count", DEFAULT_COUNT);
    g_autoptr(GPtrArray) puzzles = puzzle_array_new();
    g_autoptr(GError) error = NULL;
    PuzzleKind kind = PUZZLE_ORDER;
    if (command_flag(call, "kind"))
        puzzle_kind_from_id(command_text(call, "kind"), &kind);
    Simulator *simulator = command_simulator(call);
    if (kind == PUZZLE_FIX
            ? !twin_fix_make_many(simulator, brief, count, puzzles, &error)
            : !generator_make_many(simulator, brief, count, collect, puzzles, &error))
        return command_fail(error);
    g_autofree char *deck = puzzle_json_write_deck(puzzles);
    fputs(deck, stdout);
    return STATUS_OK;
}

const Command generate_command = {
    .name = "generate",
    .group = GROUP_BANK,
    .rank = 90,
    .summary = "Make new puzzles, as a JSON deck",
    .description = "Writes a deck of new puzzles to standard output. Each has been simulated, and "
                   "either catches a known misconception or teaches a race. The same seed and "
                   "options give the same deck.\n\nThe bank is not changed: import the deck to "
                   "practise it.",
    .takes_json = true,
    .takes_host = true,
    .options =
        (const Option[]){
            {.name = "topic", .kind = OPTION_TOPIC, .value = "T", .help = "Only on this topic"},
            {.name = "kind",
             .kind = OPTION_CHOICE,
             .value = "order|fix",
             .help = "Puzzles to predict, which is the default, or programs to fix"},
            {.name = "level",
             .kind = OPTION_NUMBER,
             .value = "N",
             .help = "Only at this level, from 1 to 5",
             .min = PUZZLE_LEVEL_MIN,
             .max = PUZZLE_LEVEL_MAX},
            {.name = "count",
             .kind = OPTION_NUMBER,
             .value = "N",
             .help = "How many puzzles to make; 10 by default",
             .min = 1,
             .max = MAX_COUNT},
            {.name = "seed",
             .kind = OPTION_NUMBER,
             .value = "N",
             .help = "Make the same puzzles every time",
             .max = G_MAXUINT32},
            {0},
        },
    .examples =
        (const Example[]){
            {"generate --topic async-await --level 3", "Make ten puzzles on one topic"},
            {"generate --count 50 | loopdrill import -", "Add fifty new puzzles to the bank"},
            {"generate --kind fix | loopdrill import -", "Add ten programs to fix"},
            {0},
        },
    .run = generate,
};
