#include "terminal/debrief.h"

#include "terminal/input/menu.h"
#include "terminal/stepper/stepper.h"
#include "terminal/text/asking.h"
#include "terminal/text/report.h"
#include "terminal/text/wording.h"

static void tell_story(GString *out, const Attempt *attempt) {
    const Question *question = attempt->question;
    const Order *order = attempt->verdict->order;
    g_autoptr(Explanation) story = explain_story(question->puzzle->code, question->outcome,
                                                 order->trace ? order : question->outcome->orders);
    report_explanation(out, story);
    g_string_append_c(out, '\n');
}

static void step_through(Simulator *simulator, const Attempt *attempt) {
    const Question *question = attempt->question;
    const Reading *reading = attempt->verdict->reading;
    StepperStart start = {.title = question->puzzle->title,
                          .program = puzzle_program(question->puzzle),
                          .outcome = question->outcome,
                          .order = attempt->verdict->order,
                          .at_mistake = attempt->grade == VERDICT_WRONG && !reading->gave_up,
                          .print = reading->wrong_print};
    g_autoptr(GError) error = NULL;
    if (!stepper_run(simulator, &start, &error))
        style_note("%s", error->message);
}

static char choose(Session *session, GString *out, const Attempt *attempt) {
    MenuItem items[6] = {{'\n', "next"}};
    int count = 1;
    if (session_can_call_easy(session))
        items[count++] = (MenuItem){'e', "easy"};
    if (attempt->verdict)
        items[count++] = (MenuItem){'w', "whole story"};
    if (attempt->verdict && style_is_smart_terminal())
        items[count++] = (MenuItem){'s', "step through"};
    if (session_can_undo(session))
        items[count++] = (MenuItem){'u', "undo"};
    items[count++] =
        (MenuItem){'q', session->state == SESSION_OPEN ? "quit" : "skip to the results"};
    style_flush(out);
    return menu_choose(items, count);
}

// Returns the key with which the learner moves on: '\n', 'e', 'u' or 'q'.
static char offer_menu(Session *session, GString *out, const Attempt *attempt) {
    for (;;) {
        char key = choose(session, out, attempt);
        if (key == 'w')
            tell_story(out, attempt);
        else if (key == 's')
            step_through(session->study->simulator, attempt);
        else
            return key ? key : 'q';
    }
}

bool debrief(Session *session, GString *out, const Attempt *attempt) {
    asking_reply(out, attempt, false);
    style_flush(g_string_append_c(out, '\n'));
    if (!session->attended || session->state != SESSION_OPEN)
        return false;
    char key = offer_menu(session, out, attempt);
    if (key == 'q')
        session_finish(session);
    if (key == 'e' && session_call_easy(session))
        style_paragraph(out, STYLE_DIM, 0, "Marked as easy, so it will wait longer.\n");
    if (key != 'u' || !session_undo(session))
        return false;
    style_paragraph(out, STYLE_DIM, 0, "That answer is taken back.\n");
    return true;
}

static bool wants_to_go_through(GString *out, Score score) {
    static const MenuItem ITEMS[] = {{'\n', "go through your answers"},
                                     {'q', "skip to the results"}};
    wording_say(out, STYLE_BOLD, 0, "That is the end: %d right and %d wrong.\n", score.right,
                score.answered - score.right);
    style_flush(out);
    return menu_choose(ITEMS, G_N_ELEMENTS(ITEMS)) == '\n';
}

void debrief_afterwards(Session *session, GString *out, int length) {
    Score score = attempt_score(session->attempts);
    // Someone who has left gets the report in one piece, with no keys to press.
    bool paged = session->attended && session->state != SESSION_STOPPED && score.answered > 0;
    if (paged && !wants_to_go_through(out, score))
        return;
    for (guint i = 0; i < session->attempts->len; i++) {
        const Attempt *attempt = session->attempts->pdata[i];
        if (!attempt->review)
            continue;
        g_autofree char *duration = wording_duration(attempt->seconds);
        g_autofree char *remark =
            g_strdup_printf("%s · %s", topic_id(attempt->question->topic), duration);
        asking_question(out, attempt->question, (int)i + 1, length, remark);
        asking_reply(out, attempt, true);
        g_string_append_c(out, '\n');
        if (paged && offer_menu(session, out, attempt) == 'q')
            return;
    }
}
