// A question in words, with choices to pick one of or steps to put in order.
#include "study/kinds/kind.h"

static bool prepare(Question *question, Study *study, G_GNUC_UNUSED bool seen,
                    G_GNUC_UNUSED GError **error) {
    question->choices = choices_new(question->puzzle, study->rand);
    question->free_choices = (GDestroyNotify)choices_free;
    return true;
}

static void show(const Question *question, Paragraphs *out) {
    const Choices *choices = question->choices;
    paragraphs_add(out, .lead = "  ", .text = question->puzzle->question);
    paragraphs_add(out, 0);
    if (question->puzzle->code)
        paragraphs_add(out, .code_of = question->puzzle);
    for (int i = 0; i < choices->count; i++)
        paragraphs_add(out, .lead = "  ", .mark = choices->marks[i], .text = choices->texts[i]);
    paragraphs_add(out, 0);
}

static const char *label(const Question *question) {
    return question->puzzle->sequence ? "Order? " : "Choice? ";
}

static void guide(const Question *question, Paragraphs *out) {
    const Choices *choices = question->choices;
    g_autofree char *text = g_strdup_printf(
        question->puzzle->sequence
            ? "Put `%s` to `%s` in order, each once, on one line; or `?` if you do not know."
            : "Type one of `%s` to `%s`, or a word that only your choice has; `?` gives up.",
        choices->marks[0], choices->marks[choices->count - 1]);
    paragraphs_add(out, .tone = TONE_WARNING, .text = text);
}

static void hint(const Question *question, int number, Paragraphs *out) {
    g_autofree char *text = number == 0 ? choices_hint(question->choices) : NULL;
    if (text)
        paragraphs_add(out, .text = text);
}

static void grade(Attempt *attempt, G_GNUC_UNUSED Study *study) {
    const Choices *choices = attempt->question->choices;
    attempt->picked = g_new0(int, choices->right_count);
    attempt->grade = choices_read(choices, attempt->answer, attempt->picked);
    attempt->is_foreign = attempt->grade == VERDICT_UNCLEAR;
    if (attempt->is_foreign || attempt->picked[0] == NONE)
        return;
    // Marks mean nothing once the choices have been shuffled again, so the log gets their words.
    GString *words = g_string_new(NULL);
    for (int i = 0; i < choices->right_count; i++)
        g_string_append_printf(words, i ? "\n%s" : "%s", choices->texts[attempt->picked[i]]);
    attempt->logged = g_string_free(words, false);
}

static void add_picks(Paragraphs *out, Tone tone, const char *lead, const Choices *choices,
                      const int *picks) {
    for (int i = 0; i < choices->right_count; i++)
        paragraphs_add(out, .tone = i ? TONE_PLAIN : tone, .lead = i ? "         " : lead,
                       .mark = choices->marks[picks[i]], .text = choices->texts[picks[i]]);
}

static void reply(const Attempt *attempt, G_GNUC_UNUSED bool held_back, Paragraphs *out) {
    const Question *question = attempt->question;
    const Choices *choices = question->choices;
    if (attempt->grade == VERDICT_UNCLEAR) {
        g_autofree char *which = choices_ask_back(choices, attempt->answer);
        if (which)
            paragraphs_add(out, .tone = TONE_WARNING, .text = which);
        else
            guide(question, out);
    } else if (attempt->grade == VERDICT_RIGHT) {
        paragraphs_add(out, .tone = TONE_GOOD, .text = "✓ Right");
    } else if (attempt->picked[0] == NONE) {
        add_picks(out, TONE_BAD, "✗ Answer ", choices, choices->right);
    } else {
        add_picks(out, TONE_BAD, "✗ You    ", choices, attempt->picked);
        add_picks(out, TONE_GOOD, "  Answer ", choices, choices->right);
    }
    if (attempt->grade != VERDICT_UNCLEAR && question->puzzle->why)
        paragraphs_add(out, .text = question->puzzle->why);
}

const Kind CONCEPT_KIND = {
    prepare, show, label, guide, NULL, hint, grade, reply, .is_program = false};
