#include "bank/tallies.h"
#include "base/error.h"
#include "cli/quiz.h"
#include "cli/selection.h"
#include "study/sources/round.h"
#include "terminal/input/prompt.h"
#include "terminal/text/recap.h"
#include "terminal/text/wording.h"

static void greet(Quiz *quiz, const Round *round, bool is_new) {
    if (is_new && prompt_is_interactive()) {
        style_paragraph(quiz->out, STYLE_BOLD, 0, "Welcome to loopdrill.");
        style_paragraph(quiz->out, STYLE_PLAIN, 0,
                        "Type what each program prints, in order, on one line. Every answer is "
                        "saved at once, so leave whenever you like.");
    }
    if (round_is_days_share(round) && prompt_is_interactive())
        style_paragraph(quiz->out, STYLE_PLAIN, 0,
                        "This round is long so that you cover everything before your interview. "
                        "Take it in pieces: the next round has whatever you leave.");
    quiz_show_keys(quiz);
}

static void play(Quiz *quiz, Round *round) {
    bool said_extra = quiz->activity == ACTIVITY_CRAM;
    while (!quiz->stopped) {
        GError *error = NULL;
        Question *question = round_next(round, &error);
        if (error) {
            quiz_note_failure(quiz, error);
            continue;
        }
        if (!question)
            return;
        if (round_is_extra(round) && !said_extra)
            style_paragraph(quiz->out, STYLE_DIM, 0,
                            "Nothing more is due or new, so here is extra work on your weakest "
                            "topics.\n");
        said_extra |= round_is_extra(round);
        const Attempt *attempt =
            quiz_ask(quiz, question, round_position(round), round_length(round));
        if (attempt)
            round_answered(round, attempt);
    }
}

static void sum_up(Quiz *quiz, bool is_new) {
    Outlook outlook;
    recap_round(quiz->out, quiz->attempts);
    if (quiz->error || !attempt_score(quiz->attempts).answered ||
        !progress_outlook(quiz->study, &outlook, &quiz->error))
        return;
    recap_outlook(quiz->out, &outlook);
    if (is_new && outlook.workload.days_left < 0)
        style_paragraph(quiz->out, STYLE_DIM, 0,
                        "Is an interview coming? `loopdrill config interview-date friday` paces "
                        "you for it, and `loopdrill assess` finds your weak spots.");
}

static Status refuse_ids(char **ids, const GError *error) {
    for (; error->code == ERROR_INPUT && ids && *ids; ids++) {
        if (g_file_test(*ids, G_FILE_TEST_IS_REGULAR))
            return command_failf("'practice' takes ids, and %s is a file. 'loopdrill import' adds "
                                 "its puzzles, and 'loopdrill practice --mine' asks them.",
                                 *ids);
    }
    return command_fail(error);
}

static Status run(Invocation *call) {
    RoundOptions options = {.ids = call->operands,
                            .topics = call->topics,
                            .tag = call->tag,
                            .origin = command_flag(call, "mine") ? ORIGIN_OWN : ORIGIN_ANY,
                            .count = (int)command_number(call, "count", 0),
                            .cram = command_flag(call, "cram")};
    g_autoptr(Quiz) quiz = quiz_open(call, options.cram ? ACTIVITY_CRAM : ACTIVITY_PRACTICE);
    if (!quiz)
        return STATUS_ERROR;
    bool is_new = !bank_has_reviews(quiz->study->bank);
    g_autoptr(GError) error = NULL;
    if (options.tag && !selection_check_tag(quiz->study->bank, options.tag, &error))
        return command_fail(error);
    g_autoptr(Round) round = round_new(quiz->study, options, &error);
    if (!round)
        return refuse_ids(options.ids, error);
    greet(quiz, round, is_new);
    play(quiz, round);
    if (!quiz->stopped && quiz->attempts->len == 0)
        return command_failf("There is nothing to ask. Try other ids, another --topic or --host, "
                             "or import some puzzles.");
    sum_up(quiz, is_new);
    return quiz_finish(quiz, quiz_json(quiz));
}

const Command practice_command = {
    .name = "practice",
    .group = GROUP_PRACTISE,
    .rank = 1,
    .operands = "[ID...]",
    .summary = "Practise a round of puzzles (the default)",
    .description =
        "Asks the reviews that are due, mixed with new puzzles. A review shows a variant, a miss "
        "returns later in the round, and a diagnosed mistake is followed by a puzzle aimed at it. "
        "With ids, it asks those puzzles, due or not.\n\n"
        "Type what the program prints on one line. Tab completes a label, ? gives up, and :hint, "
        ":skip and :quit do what they say. Each answer is saved before its verdict shows.\n\n"
        "Without a terminal there are no menus: each input line answers one question.",
    .takes_json = true,
    .takes_host = true,
    .options =
        (const Option[]){
            {"topic", OPTION_TOPIC, "TOPIC", "Ask only about this topic, or a tag of your own",
             .takes_tag = true},
            {"count", OPTION_NUMBER, "N", "Ask at most this many questions", .min = 1,
             .max = QUIZ_MAX_QUESTIONS},
            {"cram", OPTION_FLAG, .help = "Go over your weakest topics, due or not"},
            {"mine", OPTION_FLAG, .help = "Ask only puzzles that you imported or added"},
            QUIZ_SEED_OPTION,
            {0},
        },
    .examples =
        (const Example[]){
            {"practice", "Today's round"},
            {"practice --topic async-await --count 5", "Five questions on one topic"},
            {"practice --cram --host browser", "The night before a front-end interview"},
            {0},
        },
    .run = run,
};
