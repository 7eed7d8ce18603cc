#include "study/sources/interview.h"
#include "cli/debrief.h"
#include "terminal/text/recap.h"
#include "terminal/text/wording.h"

enum {
    DEFAULT_MINUTES = 20,
    MAX_MINUTES = 240,
    SECONDS_PER_QUESTION = 150,
    FEWEST_QUESTIONS = 3,
};

static void play(Quiz *quiz, Mock *mock) {
    while (!quiz->stopped) {
        GError *error = NULL;
        Question *question = mock_next(mock, &error);
        if (question)
            quiz_ask(quiz, question, mock->asked, mock->count);
        else if (error)
            quiz_note_failure(quiz, error);
        else
            return;
    }
}

static Status run(Invocation *call) {
    int minutes = (int)command_number(call, "minutes", DEFAULT_MINUTES);
    int count = (int)command_number(call, "count",
                                    MAX(minutes * 60 / SECONDS_PER_QUESTION, FEWEST_QUESTIONS));
    g_autoptr(Quiz) quiz = quiz_open(call, ACTIVITY_INTERVIEW);
    if (!quiz)
        return STATUS_ERROR;
    g_autoptr(GError) error = NULL;
    g_autoptr(Mock) mock = mock_new(quiz->study, call->topics, count, &error);
    if (!mock)
        return command_fail(error);
    g_autofree char *questions = wording_count(count, "question");
    g_autofree char *time = wording_count(minutes, "minute");
    wording_say(quiz->out, STYLE_PLAIN, 0,
                "A mock interview: %s that you have not seen, in %s. Type what each program prints "
                "on one line. Verdicts and explanations come at the end.\n",
                questions, time);
    quiz_show_keys(quiz);
    quiz->deadline = g_get_monotonic_time() + (gint64)minutes * 60 * G_USEC_PER_SEC;
    play(quiz, mock);
    if (!quiz->error && g_get_monotonic_time() >= quiz->deadline) {
        style_paragraph(quiz->out, STYLE_WARNING, 0, "Time is up.\n");
        quiz->stopped = false;
    }
    debrief_afterwards(quiz, count);
    recap_interview(quiz->out, quiz->attempts, count);
    return quiz_finish(quiz, quiz_json(quiz));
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
             .max = QUIZ_MAX_QUESTIONS},
            {"topic", OPTION_TOPIC, "TOPIC", .help = "Ask only about this topic"},
            QUIZ_SEED_OPTION,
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
