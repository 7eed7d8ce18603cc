#include "bank/tallies.h"
#include "base/error.h"
#include "cli/selection.h"
#include "cli/studying.h"
#include "study/sources/round.h"
#include "terminal/first_run.h"
#include "terminal/input/prompt.h"
#include "terminal/play.h"
#include "terminal/teach.h"
#include "terminal/text/recap.h"
#include "terminal/text/wording.h"

// Those that the round may open with.
static KindSet first_kinds(const Study *study, RoundOptions options) {
    g_autoptr(Entry) named =
        options.ids && *options.ids ? bank_find(study->bank, *options.ids, NULL) : NULL;
    if (named)
        return KIND_BIT(named->puzzle->kind);
    return options.kinds ? options.kinds : KIND_BIT(PUZZLE_ORDER);
}

static void greet(GString *out, KindSet kinds) {
    style_paragraph(out, STYLE_BOLD, 0, "Welcome to loopdrill.");
    wording_say(out, STYLE_PLAIN, 0, "%s%s, so leave whenever you like.",
                kinds & KIND_BIT(PUZZLE_ORDER)
                    ? "Type what each program prints, in order, on one line. "
                    : "",
                kinds & ~KINDS_OF_EXERCISE ? "Every answer is saved at once"
                                           : "Your code is saved as you go");
}

static bool announce_plan(const Study *study, GString *out, GError **error) {
    Outlook outlook;
    if (!progress_outlook(study, &outlook, error))
        return false;
    Workload load = outlook.workload;
    g_autofree char *left = wording_duration(load.seconds_left);
    if (load.questions)
        wording_say(out, STYLE_PLAIN, 0,
                    "Today has %s left. The number of questions follows your pace.\n", left);
    else if (load.minutes)
        wording_say(out, STYLE_PLAIN, 0, "Today's %d minutes are done, so this round is extra.",
                    load.minutes);
    return true;
}

static void sum_up(Session *session, GString *out, bool is_new) {
    Outlook outlook;
    recap_round(out, session->attempts);
    if (session->error || !attempt_score(session->attempts).answered ||
        !progress_outlook(session->study, &outlook, &session->error))
        return;
    recap_outlook(out, &outlook);
    if (is_new && outlook.workload.days_left < 0)
        style_paragraph(out, STYLE_DIM, 0,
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
                            .kinds = selection_kinds(call),
                            .count = (int)command_number(call, "count", 0),
                            .cram = command_flag(call, "cram")};
    g_autoptr(GError) error = NULL;
    Study *study = studying_open(call, &error);
    if (!study || (options.tag && !selection_check_tag(study->bank, options.tag, &error)))
        return command_fail(error);
    options.mixes_exercises = !options.kinds && prompt_is_interactive();
    bool shows_plan = round_is_daily(options) && prompt_is_interactive();
    if (shows_plan && !first_run_ask(study, call->out, &error))
        return command_fail(error);
    bool is_new = !bank_last_review(study->bank);
    Source *round = round_new(study, options, &error);
    if (!round)
        return refuse_ids(options.ids, error);
    g_autoptr(Session) session = session_new(study, round, prompt_is_interactive());
    if (is_new && session->attended)
        greet(call->out, first_kinds(study, options));
    if (shows_plan && !announce_plan(study, call->out, &error))
        return command_fail(error);
    bool offers_lessons = session->attended && call->operand_count == 0;
    play_with_interludes(session, call->out, offers_lessons ? teach_offer : NULL);
    if (session->state == SESSION_DONE && session->attempts->len == 0) {
        g_string_truncate(call->out, 0); // the greeting
        return command_failf(
            "There is nothing to ask. Try other ids, another --topic, --kind or --host, "
            "or import some puzzles.");
    }
    sum_up(session, call->out, is_new);
    return studying_finish(call, session, studying_json(session));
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
        "Now and then it asks you to write or fix code, and Enter then opens your editor. It also "
        "asks you to explain an idea aloud, which you grade yourself.\n\n"
        "Without a terminal there are no menus: each input line answers one question, and "
        "exercises and spoken questions come only with --kind or an id.",
    .takes_json = true,
    .takes_host = true,
    .options =
        (const Option[]){
            {"topic", OPTION_TOPIC, "TOPIC", "Ask only about this topic, or a tag of your own",
             .takes_tag = true},
            {"count", OPTION_NUMBER, "N", "Ask at most this many questions", .min = 1,
             .max = STUDYING_MAX_QUESTIONS},
            SELECTION_KIND_OPTION,
            {"cram", OPTION_FLAG, .help = "Go over your weakest topics, due or not"},
            {"mine", OPTION_FLAG, .help = "Ask only puzzles that you imported or added"},
            STUDYING_SEED_OPTION,
            {0},
        },
    .examples =
        (const Example[]){
            {"practice", "Today's round"},
            {"practice --topic async-await --count 5", "Five questions on one topic"},
            {"practice --kind fix", "Three programs to fix"},
            {"practice --kind spoken --count 3", "Three questions to answer aloud"},
            {"practice --cram --host browser", "The night before a front-end interview"},
            {0},
        },
    .run = run,
};
