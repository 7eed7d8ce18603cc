// "Write it" and "fix it": the answer is code, and it may be tried until it passes.
#include "base/error.h"
#include "study/kinds/kind.h"
#include "study/kinds/line_edit.h"

#include <string.h>

enum { LISTED_ORDERS = 3, LISTED_LINES = 40 };

// What a fix prints, and what it should.
typedef struct {
    Outcome *actual, *wanted;
} Outputs;

static void outputs_free(void *data) {
    Outputs *outputs = data;
    outcome_free(outputs->actual);
    outcome_free(outputs->wanted);
    g_free(outputs);
}

static Outcome *run(Study *study, const Puzzle *puzzle, const char *code) {
    Program program = {code, puzzle->host, puzzle->form};
    Outcome *outcome = simulator_run(study->simulator, &program, (SimOptions){.brief = true});
    outcome_assume_files(outcome);
    return outcome;
}

static bool prepare(Question *question, Study *study, G_GNUC_UNUSED bool seen, GError **error) {
    const Puzzle *puzzle = question->puzzle;
    if (puzzle->kind != PUZZLE_FIX)
        return true;
    Outputs outputs = {run(study, puzzle, puzzle->code),
                       run(study, puzzle, puzzle->exercise->solution)};
    question->choices = g_memdup2(&outputs, sizeof outputs);
    question->free_choices = outputs_free;
    const char *flaw = outputs.wanted->problem.message;
    if (flaw)
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT, "Skipped %s, whose solution fails. %s",
                    puzzle->id ? puzzle->id : "an exercise", flaw);
    return !flaw;
}

static char *order_in_words(const Order *order) {
    g_auto(GStrv) lines = order_lines(order);
    GString *words = g_string_new(*lines ? "" : "(nothing)");
    for (int i = 0; lines[i] && i <= LISTED_LINES; i++)
        g_string_append_printf(words, i ? " · %s" : "%s", i < LISTED_LINES ? lines[i] : "…");
    if (order->end == END_ENDLESS)
        g_string_append(words, " (and never ends)");
    else if (order->error)
        g_string_append_printf(words, " (and fails with %s)", order->error);
    return g_string_free(words, false);
}

static void add_orders(Paragraphs *out, Tone tone, const char *lead, const Outcome *outcome) {
    if (outcome->problem.message) {
        paragraphs_add(out, .tone = tone, .lead = lead, .text = outcome->problem.message);
        return;
    }
    int count = outcome_ordinary_count(outcome);
    for (int i = 0; i < MIN(count, LISTED_ORDERS + 1); i++) {
        g_autofree char *words =
            i < LISTED_ORDERS ? order_in_words(&outcome->orders[i]) : g_strdup("other orders");
        paragraphs_add(out, .tone = tone, .lead = i ? "          or  " : lead, .text = words);
    }
}

static bool differ_only_in_time(const Outputs *outputs) {
    const Outcome *actual = outputs->actual, *wanted = outputs->wanted;
    return actual->order_count == 1 && wanted->order_count == 1 &&
           actual->orders->end == wanted->orders->end && !actual->orders->error &&
           order_same_prints(actual->orders, wanted->orders);
}

static void show(const Question *question, Paragraphs *out) {
    const Puzzle *puzzle = question->puzzle;
    const Outputs *outputs = question->choices;
    const char *task = puzzle->question ? puzzle->question : "Fix this program.";
    if (!outputs) {
        paragraphs_add(out, .text = task);
        paragraphs_add(out, 0);
    }
    paragraphs_add(out, .code_of = puzzle);
    if (!outputs)
        return;
    // Below the code, so that a long program cannot push it off the screen.
    paragraphs_add(out, .text = task);
    if (outputs->wanted->form == FORM_MODULE)
        paragraphs_add(out, .tone = TONE_ASIDE, .text = "It runs as an ES module.");
    add_orders(out, TONE_BAD, "Prints        ", outputs->actual);
    static const char SHOULD[] = "Should print  ";
    if (differ_only_in_time(outputs))
        paragraphs_add(out, .tone = TONE_GOOD, .lead = SHOULD,
                       .text = "the same lines, at other times");
    else
        add_orders(out, TONE_GOOD, SHOULD, outputs->wanted);
    paragraphs_add(out, 0);
}

static const char *label(const Question *question) {
    return question->puzzle->kind == PUZZLE_FIX ? "Fix? " : "Code? ";
}

static void guide(const Question *question, Paragraphs *out) {
    paragraphs_add(out, .tone = TONE_WARNING,
                   .text = question->puzzle->kind == PUZZLE_FIX
                               ? "To change one line, type its number, a colon and its new text."
                               : "What you type here must be the whole function.");
}

static void hint(const Question *question, int number, Paragraphs *out) {
    char **hints = question->puzzle->exercise->hints;
    int count = hints ? (int)g_strv_length(hints) : 0;
    if (!hints || number >= count)
        return;
    g_autofree char *text = g_strdup_printf("Hint %d of %d: %s", number + 1, count, hints[number]);
    paragraphs_add(out, .text = text);
}

// Several lines are the whole code. NULL for a line that means nothing.
static char *code_of_answer(const Attempt *attempt) {
    const char *answer = attempt->answer;
    const char *function = attempt->question->puzzle->exercise->function;
    Sitting *sitting = attempt->sitting;
    sitting->changed_line = 0;
    if (strchr(answer, '\n'))
        return g_strdup(answer);
    if (function && !g_ascii_isdigit(*answer))
        return strstr(answer, function) && strpbrk(answer, "{=") ? g_strdup(answer) : NULL;
    return line_edit_apply(sitting->code, answer, &sitting->changed_line);
}

static void grade(Attempt *attempt, Study *study) {
    attempt->gave_up = !strchr(attempt->answer, '\n') && answer_gives_up(attempt->answer);
    if (attempt->gave_up) {
        attempt->grade = VERDICT_WRONG;
        return;
    }
    g_autofree char *code = code_of_answer(attempt);
    attempt->is_foreign = !code;
    if (!code)
        return;
    sitting_check(attempt->sitting, study, attempt->question->puzzle, code);
    attempt->grade = attempt->sitting->grade->verdict;
    attempt->logged = g_strdup(attempt->sitting->code);
}

static void reply(const Attempt *attempt, bool held_back, Paragraphs *out) {
    const Sitting *sitting = attempt->sitting;
    if (attempt->is_foreign) {
        guide(attempt->question, out);
        return;
    }
    if (sitting->grade && (!attempt->gave_up || held_back))
        paragraphs_add(out, .checked = sitting);
    else
        paragraphs_add(out, .tone = TONE_BAD, .text = "✗ Not solved this time.");
    if (attempt->review)
        paragraphs_add(out, .solution_of = attempt->question->puzzle);
}

const Kind CODING_KIND = {
    prepare, show, label, guide, NULL, hint, grade, reply, .is_program = false};
