#include "cli/answering.h"

#include "syntax/facts/scripts.h"
#include "terminal/input/prompt.h"
#include "terminal/text/asking.h"
#include "terminal/text/report.h"
#include "terminal/text/wording.h"

enum {
    LONGEST_THOUGHT = 10 * 60, // seconds; beyond this the learner was away
    SCRIPT_TRIES = 10,         // a script that repeats an unclear line must not be asked for ever
};

typedef enum { STEP_AGAIN, STEP_ANSWERED, STEP_SKIP, STEP_STOP } Step;

static bool append_hint(GString *out, const Question *question, int number) {
    if (question->choices) {
        g_autofree char *hint = number == 0 ? choices_hint(question->choices) : NULL;
        if (hint)
            style_paragraph(out, STYLE_PLAIN, 0, hint);
        return hint;
    }
    g_autoptr(Explanation) hints = explain_hints(question->puzzle->code, question->outcome);
    if (number < hints->section_count)
        report_section(out, &hints->sections[number]);
    return number < hints->section_count;
}

static void give_hint(Quiz *quiz, Attempt *attempt) {
    if (!quiz_gives_verdicts(quiz))
        style_paragraph(quiz->out, STYLE_WARNING, 0,
                        "There are no hints here: give your best guess.");
    else if (append_hint(quiz->out, attempt->question, attempt->hints))
        attempt->hints++;
    else
        style_paragraph(quiz->out, STYLE_WARNING, 0,
                        "That is all the hints. `?` shows the answer.");
}

// Whether the word could be an answer, in which case it is not taken for a command.
static bool is_in_question(const Question *question, const char *word) {
    for (int i = 0; question->choices && i < question->choices->count; i++) {
        if (strcasestr(question->choices->texts[i], word))
            return true;
    }
    return question->puzzle->code && strcasestr(question->puzzle->code, word);
}

// ":hint", ":h", or a plain "hint". Any other line is an answer, even one that starts with ":".
static bool is_command(const Question *question, const char *line, const char *name) {
    if (line[0] == ':')
        return line[1] && g_ascii_strncasecmp(line + 1, name, strlen(line + 1)) == 0;
    return g_ascii_strcasecmp(line, name) == 0 && !is_in_question(question, name);
}

static void explain_doubt(Quiz *quiz, const Attempt *attempt) {
    if (attempt->verdict)
        report_verdict(quiz->out, attempt->verdict);
    else
        asking_guidance(quiz->out, attempt->question);
}

// Only the first of several lines is not an answer, but someone typing one line at a time.
static bool has_only_begun(const Attempt *attempt) {
    const Reading *reading = attempt->verdict ? attempt->verdict->reading : NULL;
    return reading && attempt->kind == VERDICT_WRONG && prompt_is_interactive() &&
           reading->agreed == 1 && !reading->said[1] && g_strv_length(reading->expected) > 2;
}

static bool read_the_rest(Quiz *quiz, Attempt *attempt, Prompt prompt) {
    g_autoptr(GString) answer = g_string_new(attempt->answer);
    style_paragraph(quiz->out, STYLE_DIM, 0, "Go on. An empty line ends your answer.");
    style_flush(quiz->out);
    prompt.label = "     > ";
    for (;;) {
        g_autofree char *line = prompt_line(prompt);
        if (!line)
            return false;
        if (!*g_strstrip(line))
            break;
        g_string_append_printf(answer, "\n%s", line);
    }
    attempt_grade(attempt, quiz->study, answer->str);
    return true;
}

// A letter such as `q`, which starts no label, was meant as a key and should not count as a miss.
static bool is_stray_key(const Attempt *attempt, const char *line, char **labels) {
    if (!prompt_is_interactive() || attempt->kind == VERDICT_RIGHT || !g_ascii_isalpha(line[0]) ||
        line[1])
        return false;
    for (; labels && *labels; labels++) {
        if (g_ascii_strncasecmp(*labels, line, 1) == 0)
            return false;
    }
    return attempt->verdict ? attempt->verdict->reading->agreed == 0
                            : attempt->kind == VERDICT_UNCLEAR;
}

static Step guide(Quiz *quiz, const Question *question) {
    asking_guidance(quiz->out, question);
    quiz_show_keys(quiz);
    return STEP_AGAIN;
}

static Step take_line(Quiz *quiz, Attempt *attempt, const char *line, Prompt prompt) {
    const Question *question = attempt->question;
    if (is_command(question, line, "quit") || is_command(question, line, "exit"))
        return STEP_STOP;
    bool skips = is_command(question, line, "skip");
    // An assessment needs a reply in order to choose its next question.
    if (skips && quiz->activity != ACTIVITY_ASSESS)
        return STEP_SKIP;
    if (is_command(question, line, "hint")) {
        give_hint(quiz, attempt);
        return STEP_AGAIN;
    }
    if (!*line || is_command(question, line, "help"))
        return guide(quiz, question);
    attempt_grade(attempt, quiz->study, skips ? "?" : line);
    if (is_stray_key(attempt, line, prompt.completions))
        return g_ascii_tolower(line[0]) == 'q' ? STEP_STOP : guide(quiz, question);
    if (has_only_begun(attempt) && !read_the_rest(quiz, attempt, prompt))
        return STEP_STOP;
    if (attempt->kind != VERDICT_UNCLEAR)
        return STEP_ANSWERED;
    explain_doubt(quiz, attempt);
    return STEP_AGAIN;
}

// Before the verdict, which would give it away.
static void ask_about_race(Quiz *quiz, Attempt *attempt) {
    g_autoptr(GString) out = g_string_new(NULL);
    style_append(out, STYLE_BOLD, "Could it print in another order?");
    style_append(out, STYLE_DIM, " [y/n] ");
    char key = prompt_key(out->str, "ynYN\n");
    if (key && key != '\n')
        attempt_judge_race(attempt, g_ascii_tolower(key) == 'y');
    if (attempt->race_reply != RACE_NOT_ASKED)
        g_string_append(quiz->out, g_ascii_tolower(key) == 'y' ? "yes" : "no");
    g_string_append_c(quiz->out, '\n');
    quiz->stopped |= !key;
}

static bool should_ask_about_race(const Quiz *quiz, const Attempt *attempt) {
    return quiz_gives_verdicts(quiz) && prompt_is_interactive() &&
           question_may_race(attempt->question) && !attempt->verdict->reading->gave_up;
}

// A page's labels are in its scripts, not in its attributes.
static char **labels_of(const Question *question) {
    const char *code = question->puzzle->code;
    g_autoptr(Tokens) tokens = scripts_tokens(code, question->outcome->form);
    g_autofree char *scripts = g_strnfill(strlen(code), '\n');
    for (const Token *token = tokens->items; token < tokens->items + tokens->count; token++)
        memcpy(scripts + token->start, code + token->start, token->end - token->start);
    return answer_completions(scripts);
}

bool answering_read(Quiz *quiz, Attempt *attempt) {
    const Question *question = attempt->question;
    g_auto(GStrv) labels =
        question->outcome && prompt_is_interactive() ? labels_of(question) : NULL;
    gint64 began = g_get_monotonic_time();
    prompt_forget_lines();
    Prompt prompt = {asking_label(question), labels, quiz->deadline};
    Step step = STEP_AGAIN;
    for (int tries = 0; step == STEP_AGAIN && (tries < SCRIPT_TRIES || prompt_is_interactive());
         tries++) {
        style_flush(quiz->out);
        g_autofree char *line = prompt_line(prompt);
        step = line ? take_line(quiz, attempt, g_strstrip(line), prompt) : STEP_STOP;
    }
    attempt->seconds = (int)MIN((g_get_monotonic_time() - began) / G_USEC_PER_SEC, LONGEST_THOUGHT);
    if (step == STEP_ANSWERED && should_ask_about_race(quiz, attempt))
        ask_about_race(quiz, attempt);
    g_string_append_c(quiz->out, '\n');
    quiz->stopped |= step == STEP_STOP;
    return step == STEP_ANSWERED;
}
