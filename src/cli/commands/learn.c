#include "cli/studying.h"
#include "study/course/course.h"
#include "terminal/input/menu.h"
#include "terminal/input/prompt.h"
#include "terminal/teach.h"
#include "terminal/text/lesson_text.h"
#include "terminal/text/wording.h"

static Status print_lesson(Invocation *call, Topic topic) {
    g_autoptr(Lesson) lesson = lesson_load(topic);
    lesson_text_whole(call->out, command_simulator(call), lesson);
    return STATUS_OK;
}

static bool wants_lesson(GString *out, Topic topic) {
    g_autofree char *action = g_strdup_printf("next lesson: %s", topic_title(topic));
    const MenuItem items[] = {{'\n', action}, {'q', "quit"}};
    style_flush(out);
    return menu_choose(items, G_N_ELEMENTS(items)) == '\n';
}

// Goes on with the unread lessons for as long as the learner likes.
static Status teach_from(Invocation *call, Topic topic) {
    g_autoptr(GError) error = NULL;
    Study *study = studying_open(call, &error);
    while (study && teach_lesson(study, topic, call->out, &error)) {
        wording_say(call->out, STYLE_PLAIN, 0, "Now try it: `loopdrill practice --topic %s`\n",
                    topic_id(topic));
        bool has_next = course_next(study, &topic);
        if (!bank_check(study->bank, &error) || !has_next || !wants_lesson(call->out, topic))
            break;
    }
    style_flush(call->out);
    return error ? command_fail(error) : STATUS_OK;
}

static Status go_on(Invocation *call) {
    g_autoptr(GError) error = NULL;
    Study *study = command_study(call, &error);
    if (!study)
        return command_fail(error);
    Topic next;
    bool has_next = course_next(study, &next);
    TopicSet read = bank_lessons_with(study->bank, LESSON_READ);
    if (!bank_check(study->bank, &error))
        return command_fail(error);
    lesson_text_course(call->out, read, has_next ? next : TOPIC_COUNT);
    if (!has_next)
        return STATUS_OK;
    g_string_append_c(call->out, '\n');
    if (!prompt_is_interactive())
        return print_lesson(call, next);
    prompt_catch_signals();
    return wants_lesson(call->out, next) ? teach_from(call, next) : STATUS_OK;
}

static Status define(Invocation *call, const char *typed) {
    g_autoptr(GPtrArray) terms = terms_load();
    const Term *term = terms_find(terms, typed);
    if (term) {
        lesson_text_term(call->out, term);
        return STATUS_OK;
    }
    g_autofree char *nearest = terms_suggest(terms, typed);
    g_autofree char *guess = nearest ? g_strdup_printf(" Did you mean '%s'?", nearest) : NULL;
    return command_failf("There is no lesson or term '%s'.%s 'loopdrill learn' lists the lessons, "
                         "and 'loopdrill learn --define' the terms.",
                         typed, guess ? guess : "");
}

static Status define_all(Invocation *call) {
    g_autoptr(GPtrArray) terms = terms_load();
    for (guint i = 0; i < terms->len; i++)
        lesson_text_term(g_string_append(call->out, i ? "\n" : ""), terms->pdata[i]);
    return STATUS_OK;
}

// By its id, its title, or its number in the list.
static bool find_lesson(const char *typed, Topic *topic) {
    guint64 number;
    if (!g_ascii_string_to_unsigned(typed, 10, 1, TOPIC_COUNT, &number, NULL))
        return topic_from_id(typed, topic);
    *topic = (Topic)(number - 1);
    return true;
}

static Status run(Invocation *call) {
    bool defines = command_flag(call, "define");
    if (call->operand_count == 0)
        return defines ? define_all(call) : go_on(call);
    g_autofree char *typed = g_strjoinv(" ", call->operands);
    Topic topic;
    if (defines || !find_lesson(typed, &topic))
        return define(call, typed);
    return prompt_is_interactive() ? teach_from(call, topic) : print_lesson(call, topic);
}

const Command learn_command = {
    .name = "learn",
    .group = GROUP_PRACTISE,
    .rank = 1,
    .operands = "[WORD...]",
    .summary = "Read a short lesson, or look up a term",
    .description =
        "Lists the lessons, one for each topic, and goes on with the first that you have not read. "
        "With a topic or its number, it opens that lesson. With any other term, it defines it.\n\n"
        "A lesson has an idea, a program to predict, a trap, and what to say in an interview. Your "
        "prediction is checked, but not scored. Without a terminal, a lesson prints as text.",
    .takes_host = true,
    .options =
        (const Option[]){
            {"define", OPTION_FLAG, .help = "Define the word even if it is a topic, or all terms"},
            {0},
        },
    .examples =
        (const Example[]){
            {"learn", "Go on with the course"},
            {"learn async-await", "One lesson"},
            {"learn event loop", "What a term means"},
            {0},
        },
    .run = run,
};
