#include "study/sources/interview.h"
#include "cli/studying.h"
#include "terminal/input/prompt.h"
#include "terminal/play.h"
#include "terminal/text/recap.h"
#include "terminal/text/wording.h"

enum {
    DEFAULT_MINUTES = 20,
    MAX_MINUTES = 240,
    SECONDS_PER_QUESTION = 150,
    FEWEST_QUESTIONS = 3,
};

static Status run(Invocation *call) {
    int minutes = (int)command_number(call, "minutes", DEFAULT_MINUTES);
    int count = (int)command_number(call, "count",
                                    MAX(minutes * 60 / SECONDS_PER_QUESTION, FEWEST_QUESTIONS));
    g_autoptr(GError) error = NULL;
    Study *study = studying_open(call, &error);
    Source *interview = study ? interview_new(study, call->topics, count, minutes, &error) : NULL;
    if (!interview)
        return command_fail(error);
    g_autoptr(Session) session = session_new(study, interview, prompt_is_interactive());
    g_autofree char *questions = wording_count(count, "question");
    g_autofree char *time = wording_count(minutes, "minute");
    wording_say(call->out, STYLE_PLAIN, 0,
                "A mock interview: %s that you have not seen, in %s. Type what each program prints "
                "on one line. Verdicts and explanations come at the end.\n",
                questions, time);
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
    .description = "Asks puzzles that you have not seen, which get harder, with no hints and no "
                   "verdicts. When the questions or the minutes run out, it goes through your "
                   "answers with explanations, and gives your score.",
    .takes_json = true,
    .takes_host = true,
    .options =
        (const Option[]){
            {"minutes", OPTION_NUMBER, "N", "The time limit (default 20)", .min = 1,
             .max = MAX_MINUTES},
            {"count", OPTION_NUMBER, "N", "Questions (default two for each five minutes)", .min = 1,
             .max = STUDYING_MAX_QUESTIONS},
            {"topic", OPTION_TOPIC, "TOPIC", .help = "Ask only about this topic"},
            STUDYING_SEED_OPTION,
            {0},
        },
    .examples =
        (const Example[]){
            {"interview", "Eight questions in 20 minutes"},
            {"interview --minutes 10 --host node", "A short one, for a back-end job"},
            {0},
        },
    .run = run,
};
