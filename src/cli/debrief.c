#include "cli/debrief.h"

#include "terminal/input/menu.h"
#include "terminal/input/prompt.h"
#include "terminal/stepper/stepper.h"
#include "terminal/text/asking.h"
#include "terminal/text/recap.h"
#include "terminal/text/report.h"
#include "terminal/text/wording.h"

static void tell_story(Quiz *quiz, const Attempt *attempt) {
    const Question *question = attempt->question;
    const Order *order = attempt->verdict->order;
    g_autoptr(Explanation) story = explain_story(question->puzzle->code, question->outcome,
                                                 order->trace ? order : question->outcome->orders);
    report_explanation(quiz->out, story);
    g_string_append_c(quiz->out, '\n');
}

static void step_through(Quiz *quiz, const Attempt *attempt) {
    const Question *question = attempt->question;
    const Reading *reading = attempt->verdict->reading;
    StepperStart start = {.title = question->puzzle->title,
                          .program = puzzle_program(question->puzzle),
                          .outcome = question->outcome,
                          .order = attempt->verdict->order,
                          .at_mistake = attempt->kind == VERDICT_WRONG && !reading->gave_up,
                          .print = reading->wrong_print};
    g_autoptr(GError) error = NULL;
    if (!stepper_run(quiz->study->simulator, &start, &error))
        command_note("%s", error->message);
}

static char choose(Quiz *quiz, const Attempt *attempt) {
    MenuItem items[6] = {{'\n', "next"}};
    int count = 1;
    bool can_change = quiz_gives_verdicts(quiz);
    if (can_change && attempt_rating(attempt) == RATING_GOOD && attempt->question->key)
        items[count++] = (MenuItem){'e', "easy"};
    if (attempt->verdict)
        items[count++] = (MenuItem){'w', "whole story"};
    if (attempt->verdict && style_is_smart_terminal())
        items[count++] = (MenuItem){'s', "step through"};
    if (can_change)
        items[count++] = (MenuItem){'u', "undo"};
    items[count++] = (MenuItem){'q', can_change ? "quit" : "skip to the results"};
    style_flush(quiz->out);
    return menu_choose(items, count);
}

// Returns the key with which the learner moves on: '\n', 'e', 'u' or 'q'.
static char offer_menu(Quiz *quiz, const Attempt *attempt) {
    for (;;) {
        char key = choose(quiz, attempt);
        if (key == 'w')
            tell_story(quiz, attempt);
        else if (key == 's')
            step_through(quiz, attempt);
        else
            return key ? key : 'q';
    }
}

bool debrief(Quiz *quiz, Attempt *attempt) {
    asking_reply(quiz->out, attempt);
    g_string_append_c(quiz->out, '\n');
    style_flush(quiz->out);
    if (!prompt_is_interactive() || quiz->stopped)
        return true;
    char key = offer_menu(quiz, attempt);
    quiz->stopped = key == 'q';
    if (key == 'e' && attempt_call_easy(attempt, quiz->study, &quiz->error))
        style_paragraph(quiz->out, STYLE_DIM, 0, "Marked as easy, so it will wait longer.\n");
    if (key != 'u' || !attempt_undo(attempt, quiz->study, &quiz->error))
        return true;
    style_paragraph(quiz->out, STYLE_DIM, 0, "That answer is taken back.\n");
    return false;
}

static bool wants_to_go_through(Quiz *quiz, Score score) {
    static const MenuItem ITEMS[] = {{'\n', "go through your answers"},
                                     {'q', "skip to the results"}};
    wording_say(quiz->out, STYLE_BOLD, 0, "That is the end: %d right and %d wrong.\n", score.right,
                score.answered - score.right);
    style_flush(quiz->out);
    return menu_choose(ITEMS, G_N_ELEMENTS(ITEMS)) == '\n';
}

void debrief_afterwards(Quiz *quiz, int length) {
    Score score = attempt_score(quiz->attempts);
    // Someone who has left gets the report in one piece, with no keys to press.
    bool paged = prompt_is_interactive() && !quiz->stopped && score.answered > 0;
    if (paged && !wants_to_go_through(quiz, score))
        return;
    for (guint i = 0; i < quiz->attempts->len; i++) {
        const Attempt *attempt = quiz->attempts->pdata[i];
        if (!attempt->review)
            continue;
        recap_answer(quiz->out, attempt, (int)i + 1, length);
        if (paged && offer_menu(quiz, attempt) == 'q')
            return;
    }
}
