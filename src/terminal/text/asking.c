#include "terminal/text/asking.h"

#include "terminal/text/listing.h"
#include "terminal/text/report.h"
#include "terminal/text/wording.h"

#include <string.h>

static bool is_sequence(const Question *question) {
    return question->puzzle->sequence;
}

void asking_heading(GString *out, const Question *question, int position, int length,
                    const char *remark) {
    const Outcome *outcome = question->outcome;
    Host host = outcome ? outcome->host : question->puzzle->host;
    style_printf(out, STYLE_BOLD, "%d/%d", position, length);
    style_printf(out, STYLE_DIM, " · %s", host == HOST_ANY ? "JavaScript" : host_title(host));
    if (outcome && outcome->form == FORM_MODULE)
        style_append(out, STYLE_WARNING, " · ES module");
    if (remark)
        style_printf(out, STYLE_DIM, " · %s", remark);
    g_string_append(out, "\n\n");
}

static void append_choice(GString *out, const Choices *choices, int index, int indent) {
    style_printf(out, STYLE_ACCENT, "%s) ", choices->marks[index]);
    style_paragraph(out, STYLE_PLAIN, indent + (int)strlen(choices->marks[index]) + 2,
                    choices->texts[index]);
}

void asking_body(GString *out, const Question *question) {
    const Puzzle *puzzle = question->puzzle;
    if (puzzle->question)
        wording_say(out, STYLE_PLAIN, 2, "%s\n", puzzle->question);
    if (puzzle->code) {
        Program program = puzzle_program(puzzle);
        listing_append(out, &program, COMMENTS_HIDDEN);
        g_string_append_c(out, '\n');
    }
    const GPtrArray *assumed = question->outcome ? question->outcome->notes : NULL;
    for (guint i = 0; assumed && i < assumed->len; i++)
        wording_say(out, STYLE_DIM, 0, "%s", (const char *)assumed->pdata[i]);
    for (int i = 0; question->choices && i < question->choices->count; i++) {
        g_string_append(out, "  ");
        append_choice(out, question->choices, i, 2);
    }
    if (question->choices || (assumed && assumed->len))
        g_string_append_c(out, '\n');
}

const char *asking_label(const Question *question) {
    return question->choices && !is_sequence(question) ? "Choice? " : "Order? ";
}

void asking_guidance(GString *out, const Question *question) {
    const Choices *choices = question->choices;
    if (!choices) {
        wording_say(out, STYLE_WARNING, 0,
                    "Type what it prints, in order, on one line; or `?` if you do not know.");
        return;
    }
    const char *first = choices->marks[0], *last = choices->marks[choices->count - 1];
    if (is_sequence(question))
        wording_say(out, STYLE_WARNING, 0,
                    "Put `%s` to `%s` in order, each once, on one line; or `?` if you do not know.",
                    first, last);
    else
        wording_say(out, STYLE_WARNING, 0, "Type one of `%s` to `%s`; or `?` if you do not know.",
                    first, last);
}

enum { REPLY_INDENT = 9 };

static void append_picks(GString *out, const Choices *choices, const int *picks) {
    for (int i = 0; i < choices->right_count; i++) {
        g_string_append_printf(out, "%*s", i ? REPLY_INDENT : 0, "");
        append_choice(out, choices, picks[i], REPLY_INDENT);
    }
}

static void reply_to_concept(GString *out, const Attempt *attempt) {
    const Choices *choices = attempt->question->choices;
    bool gave_up = attempt->picked[0] == NONE;
    if (attempt->kind == VERDICT_RIGHT) {
        style_append(out, STYLE_GOOD, "✓ Right\n");
    } else {
        if (!gave_up) {
            style_append(out, STYLE_BAD, "✗ You    ");
            append_picks(out, choices, attempt->picked);
        }
        style_append(out, gave_up ? STYLE_BAD : STYLE_GOOD, gave_up ? "✗ Answer " : "  Answer ");
        append_picks(out, choices, choices->right);
    }
    if (attempt->question->puzzle->why)
        style_paragraph(out, STYLE_PLAIN, 0, attempt->question->puzzle->why);
}

static void reply_to_race(GString *out, const Attempt *attempt) {
    const Outcome *outcome = attempt->question->outcome;
    bool right = attempt->race_reply == RACE_JUDGED_RIGHT;
    static const char *const REPLIES[2][2] = {
        {"You saw a race, but there is none: it always prints in this order.",
         "You missed the race: it can print in another order."},
        {"You saw that there is no race.", "You saw the race."}};
    style_append(out, right ? STYLE_GOOD : STYLE_BAD, right ? "✓ " : "✗ ");
    style_paragraph(out, STYLE_PLAIN, 2, REPLIES[right][outcome->order_count > 1]);
    if (!right) {
        g_autoptr(Explanation) race = explain_race(outcome);
        report_explanation(out, race);
    }
}

void asking_reply(GString *out, const Attempt *attempt) {
    if (attempt->question->choices) {
        reply_to_concept(out, attempt);
        return;
    }
    report_verdict(out, attempt->verdict);
    g_autoptr(Explanation) explanation = verdict_explain(attempt->verdict);
    if (explanation)
        report_explanation(out, explanation);
    if (attempt->race_reply != RACE_NOT_ASKED)
        reply_to_race(out, attempt);
    else if (attempt->kind == VERDICT_WRONG && attempt->question->outcome->order_count > 1)
        style_paragraph(
            out, STYLE_DIM, 0,
            "This program has a race, so that is not the only order that it can print.");
}
