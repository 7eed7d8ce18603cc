#include "cli/command.h"
#include "study/schedule/calendar.h"
#include "terminal/text/charts.h"
#include "terminal/text/overview.h"
#include "terminal/text/wording.h"

#include <math.h>

static void add_date(cJSON *object, const char *key, Day day) {
    g_autofree char *date = calendar_format(day);
    cJSON_AddStringToObject(object, key, date);
}

static cJSON *add_element(cJSON *array) {
    cJSON *element = cJSON_CreateObject();
    cJSON_AddItemToArray(array, element);
    return element;
}

static void add_topics(cJSON *json, const Progress *progress) {
    cJSON *topics = cJSON_AddArrayToObject(json, "topics");
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        const TopicProgress *each = &progress->topics[topic];
        cJSON *element = add_element(topics);
        cJSON_AddStringToObject(element, "id", topic_id(topic));
        cJSON_AddNumberToObject(element, "mastery", round(100 * each->mastery.score) / 100);
        cJSON_AddNumberToObject(element, "seen", each->seen);
        cJSON_AddNumberToObject(element, "puzzles", each->puzzles);
    }
}

static void add_beliefs(cJSON *json, const Progress *progress) {
    cJSON *beliefs = cJSON_AddArrayToObject(json, "misconceptions");
    for (int i = 0; i < progress->belief_count; i++) {
        const BeliefProgress *each = &progress->beliefs[i];
        cJSON *element = add_element(beliefs);
        cJSON_AddStringToObject(element, "id", misconception_id(each->belief));
        cJSON_AddNumberToObject(element, "count", each->tally.answers);
        add_date(element, "last", each->tally.last_day);
    }
}

static void add_days(cJSON *json, const Progress *progress) {
    cJSON *days = cJSON_AddArrayToObject(json, "calendar");
    for (guint i = 0; i < progress->days->len; i++) {
        const DayTally *day = &g_array_index(progress->days, DayTally, i);
        cJSON *element = add_element(days);
        add_date(element, "date", day->day);
        cJSON_AddNumberToObject(element, "reviews", day->answers);
        cJSON_AddNumberToObject(element, "right", day->rights);
    }
    cJSON *forecast = cJSON_AddArrayToObject(json, "forecast");
    for (int i = 0; i < FORECAST_DAYS; i++) {
        cJSON *element = add_element(forecast);
        add_date(element, "date", progress->today + i);
        cJSON_AddNumberToObject(element, "due", progress->forecast[i]);
    }
}

static void add_readiness(cJSON *json, const Readiness *readiness) {
    cJSON *object = cJSON_AddObjectToObject(json, "readiness");
    cJSON_AddStringToObject(object, "stage", readiness_stage_id(readiness->stage));
    cJSON_AddNumberToObject(object, "score", round(100 * readiness->score) / 100);
    cJSON_AddNumberToObject(object, "first_attempts", readiness->attempts);
    cJSON_AddNumberToObject(object, "core", readiness->puzzles.count);
    cJSON_AddNumberToObject(object, "core_seen", readiness->puzzles.seen);
    cJSON *weakest = cJSON_AddArrayToObject(object, "weakest");
    for (int i = 0; i < readiness->weakest_count; i++)
        cJSON_AddItemToArray(weakest, cJSON_CreateString(topic_id(readiness->weakest[i])));
}

static Status print_json(const Progress *progress) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "reviews", progress->reviews);
    cJSON_AddNumberToObject(json, "due", progress->workload.due);
    cJSON_AddNumberToObject(json, "right", progress->rights);
    cJSON_AddNumberToObject(json, "puzzles", progress->puzzles);
    cJSON_AddNumberToObject(json, "seen", progress->seen);
    cJSON_AddNumberToObject(json, "exercises", progress->exercises.exercises);
    cJSON_AddNumberToObject(json, "solved", progress->exercises.solved);
    cJSON_AddNumberToObject(json, "streak", progress->streak);
    cJSON_AddNumberToObject(json, "seconds", (double)progress->seconds);
    if (progress->workload.days_left >= 0) {
        cJSON *interview = cJSON_AddObjectToObject(json, "interview");
        add_date(interview, "date", progress->interview_day);
        cJSON_AddNumberToObject(interview, "days_left", progress->workload.days_left);
        cJSON_AddNumberToObject(interview, "new_today", progress->workload.new_share);
    }
    add_readiness(json, &progress->readiness);
    add_topics(json, progress);
    add_beliefs(json, progress);
    add_days(json, progress);
    return command_print_json(json);
}

static Status run(Invocation *call) {
    g_autoptr(GError) error = NULL;
    Study *study = command_study(call, &error);
    g_autoptr(Progress) progress = study ? progress_new(study, &error) : NULL;
    if (!progress)
        return command_fail(error);
    if (call->json)
        return print_json(progress);
    overview_append(call->out, progress);
    if (progress->reviews && command_flag(call, "all"))
        charts_append(call->out, progress);
    else if (progress->reviews)
        wording_say(call->out, STYLE_DIM, 0, "`loopdrill stats --all` charts every topic and day.");
    return STATUS_OK;
}

const Command stats_command = {
    .name = "stats",
    .group = GROUP_PRACTISE,
    .rank = 4,
    .summary = "Show how ready you are",
    .description = "Says how ready you are, what is weakest, and what to do today. "
                   "With --all it also charts your mastery of each topic, the beliefs behind your "
                   "mistakes, the days "
                   "on which you practised, and the reviews to come.",
    .takes_json = true,
    .options = (const Option[]){{"all", OPTION_FLAG, .help = "Add the charts"}, {0}},
    .examples = (const Example[]){{"stats", "See where you stand"},
                                  {"stats --all", "See every topic"},
                                  {0}},
    .run = run,
};
