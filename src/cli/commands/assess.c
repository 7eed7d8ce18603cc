#include "study/sources/assess.h"

#include "cli/debrief.h"
#include "terminal/input/prompt.h"
#include "terminal/text/recap.h"
#include "terminal/text/wording.h"
#include "tutor/profile.h"

static void hear(Assessment *assessment, const Attempt *attempt) {
    const Reading *reading = attempt->verdict->reading;
    assess_answer(assessment, reading->gave_up ? NULL : (const char *const *)reading->prints);
}

static void play(Quiz *quiz, Assessment *assessment) {
    const Drill *drill;
    for (int position = 1;
         position <= ASSESS_MAX_QUESTIONS && !quiz->stopped && (drill = assess_next(assessment));
         position++) {
        Entry entry = {.puzzle = drill->puzzle,
                       .topic = profile_of(drill->puzzle->code, drill->outcome).main_topic};
        GError *error = NULL;
        Question *question = question_from_entry(quiz->study, &entry, &error);
        if (!question) {
            quiz_note_failure(quiz, error);
            continue;
        }
        const Attempt *attempt = quiz_ask(quiz, question, position, ASSESS_MAX_QUESTIONS);
        if (attempt)
            hear(assessment, attempt);
    }
}

static cJSON *report_json(const Quiz *quiz, const AssessReport *report) {
    cJSON *json = quiz_json(quiz);
    cJSON *found = cJSON_AddArrayToObject(json, "misconceptions");
    for (int i = 0; i < report->finding_count; i++)
        cJSON_AddItemToArray(found,
                             cJSON_CreateString(misconception_id(report->findings[i].belief)));
    cJSON *plan = cJSON_AddArrayToObject(json, "plan");
    for (int i = 0; i < report->plan_count; i++)
        cJSON_AddItemToArray(plan, cJSON_CreateString(topic_id(report->plan[i].topic)));
    return json;
}

static Status run(Invocation *call) {
    g_autoptr(Quiz) quiz = quiz_open(call, ACTIVITY_ASSESS);
    if (!quiz)
        return STATUS_ERROR;
    Study *study = quiz->study;
    g_autoptr(Assessment) assessment =
        assess_new(study->simulator, study->host, g_rand_int(study->rand));
    wording_say(quiz->out, STYLE_PLAIN, 0,
                "At most %d questions, to find what you believe about the event loop. Type what "
                "each program prints, in order, on one line. A guess tells more than giving up. "
                "The results come at the end.\n",
                ASSESS_MAX_QUESTIONS);
    quiz_show_keys(quiz);
    play(quiz, assessment);
    if (!quiz->stopped && prompt_is_interactive())
        debrief_afterwards(quiz, (int)quiz->attempts->len);
    AssessReport report = assess_report(assessment);
    recap_assessment(quiz->out, quiz->attempts, &report);
    return quiz_finish(quiz, report_json(quiz, &report));
}

const Command assess_command = {
    .name = "assess",
    .group = GROUP_PRACTISE,
    .rank = 2,
    .summary = "Find your misconceptions, and get a plan",
    .description =
        "Asks at most 12 new puzzles, each chosen from your answers so far, and gives no "
        "verdicts on the way. Then it names the beliefs that explain your mistakes, and "
        "the topics to practise first.",
    .takes_json = true,
    .takes_host = true,
    .options = (const Option[]){QUIZ_SEED_OPTION, {0}},
    .examples =
        (const Example[]){
            {"assess", "See where you stand"},
            {"assess --host browser", "Leave Node's rules out"},
            {0},
        },
    .run = run,
};
