#include "study/sources/interview.h"
#include "cli/studying.h"
#include "terminal/input/menu.h"
#include "terminal/input/prompt.h"
#include "terminal/play.h"
#include "terminal/text/recap.h"
#include "terminal/text/wording.h"

enum { MAX_MINUTES = 240 };

// The first program would push the agenda off the screen, with the clock already running.
static bool is_ready_to_start(GString *out) {
    static const MenuItem ITEMS[] = {{'\n', "start the clock"}, {'q', "quit"}};
    style_flush(out);
    return menu_choose(ITEMS, G_N_ELEMENTS(ITEMS)) == '\n';
}

static Status run(Invocation *call) {
    g_autoptr(GError) error = NULL;
    Study *study = studying_open(call, &error);
    InterviewOptions options = {call->topics, (int)command_number(call, "count", 0),
                                (int)command_number(call, "minutes", 0),
                                .only_predicts = !prompt_is_interactive()};
    Source *interview = study ? interview_new(study, options, &error) : NULL;
    if (!interview)
        return command_fail(error);
    int count = interview->length;
    g_autofree char *agenda = interview_agenda(interview);
    wording_say(call->out, STYLE_PLAIN, 0,
                "A mock interview: %s. Type what each program prints on one line. Verdicts and "
                "explanations come at the end.\n",
                agenda);
    bool starts = !prompt_is_interactive() || is_ready_to_start(call->out);
    g_autoptr(Session) session = session_new(study, interview, prompt_is_interactive());
    if (!starts) {
        session_finish(session);
        return studying_finish(call, session, studying_json(session));
    }
    play_session(session, call->out);
    debrief_afterwards(session, call->out, count);
    recap_interview(call->out, session->attempts, count);
    return studying_finish(call, session, studying_json(session));
}

const Command interview_command = {
    .name = "interview",
    .group = GROUP_PRACTISE,
    .rank = 3,
    .summary = "Sit a timed mock interview",
    .description =
        "Runs as a real one does: you predict what programs print, explain an idea aloud, fix a "
        "program and write a "
        "function. Each part has its own time limit, and there are no hints. You can check your "
        "code as often as you like, and you grade the spoken answer yourself; other verdicts wait "
        "until the end, when it goes through your "
        "answers and gives your score.\n\n"
        "A short interview leaves out the parts that do not fit. Without a terminal it has only "
        "predictions: eight, in 20 minutes.",
    .takes_json = true,
    .takes_host = true,
    .options =
        (const Option[]){
            {"minutes", OPTION_NUMBER, "N", "The time limit (default 45)", .min = 1,
             .max = MAX_MINUTES},
            {"count", OPTION_NUMBER, "N", "Questions in all (default what suits the time)",
             .min = 1, .max = STUDYING_MAX_QUESTIONS},
            {"topic", OPTION_TOPIC, "TOPIC", .help = "Ask only about this topic"},
            STUDYING_SEED_OPTION,
            {0},
        },
    .examples =
        (const Example[]){
            {"interview", "Predict, explain, fix and write, in 45 minutes"},
            {"interview --minutes 10 --host node", "A short one, for a back-end job"},
            {0},
        },
    .run = run,
};
