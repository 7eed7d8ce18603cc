#include "terminal/play.h"

#include "terminal/debrief.h"
#include "terminal/input/prompt.h"
#include "terminal/text/asking.h"
#include "terminal/text/wording.h"

enum { SCRIPT_TRIES = 10 }; // a script that repeats an unclear line must not be asked for ever

static void show_keys(const Session *session, GString *out) {
    if (session->attended)
        wording_say(out, STYLE_DIM, 0, "`Tab` completes a label · `?` gives up%s%s · `:quit`\n",
                    session->source->holds_verdicts ? "" : " · `:hint`",
                    session->source->needs_answers ? "" : " · `:skip`");
}

// Whether the word could be an answer, in which case it is not taken for a command.
static bool is_in_question(const Question *question, const char *word) {
    g_autoptr(GArray) shown = paragraphs_new();
    kind_of(question->puzzle)->show(question, shown);
    for (guint i = 0; i < shown->len; i++) {
        const Paragraph *paragraph = &g_array_index(shown, Paragraph, i);
        if (paragraph->mark && strcasestr(paragraph->text, word))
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

// NULL when the learner leaves or time runs out, which finishes the session.
static char *read_line(Session *session, GString *out, const char *label) {
    style_flush(out);
    char *line = prompt_line((Prompt){label, session->completions, session->deadline});
    if (!line)
        session_finish(session);
    return line ? g_strstrip(line) : NULL;
}

static Heard read_the_rest(Session *session, GString *out) {
    g_autoptr(GString) answer = g_string_new(session->attempt->answer);
    style_paragraph(out, STYLE_DIM, 0, "Go on. An empty line ends your answer.");
    for (;;) {
        g_autofree char *line = read_line(session, out, "     > ");
        if (!line || !*line)
            return line ? session_submit(session, answer->str) : HEARD_NOTHING;
        g_string_append_printf(answer, "\n%s", line);
    }
}

// Returns whether the question is still open.
static bool take_line(Session *session, GString *out, const char *line) {
    const Question *question = session->attempt->question;
    g_autoptr(GArray) said = paragraphs_new();
    if (is_command(question, line, "skip")) {
        session_skip(session);
        return false;
    }
    if (is_command(question, line, "hint")) {
        session_hint(session, said);
        asking_paragraphs(out, said);
        return true;
    }
    bool leaves = is_command(question, line, "quit") || is_command(question, line, "exit");
    bool is_answer = !leaves && *line && !is_command(question, line, "help");
    Heard heard = is_answer ? session_submit(session, line) : HEARD_STRAY_KEY;
    if (heard == HEARD_BEGUN)
        heard = read_the_rest(session, out);
    if (leaves || (heard == HEARD_STRAY_KEY && g_ascii_tolower(line[0]) == 'q')) {
        session_finish(session);
        return false;
    }
    if (heard == HEARD_UNCLEAR) {
        asking_reply(out, session->attempt, false);
    } else if (heard == HEARD_STRAY_KEY) {
        kind_of(question->puzzle)->guide(question, said);
        asking_paragraphs(out, said);
        show_keys(session, out);
    }
    return heard == HEARD_UNCLEAR || heard == HEARD_STRAY_KEY;
}

static void ask_about_race(Session *session, GString *out) {
    g_autoptr(GString) label = g_string_new(NULL);
    style_append(label, STYLE_BOLD, "Could it print in another order?");
    style_append(label, STYLE_DIM, " [y/n] ");
    char key = g_ascii_tolower(prompt_key(label->str, "ynYN\n"));
    g_string_append(out, key == 'y' ? "yes\n" : key == 'n' ? "no\n" : "\n");
    if (!key)
        session_finish(session);
    else if (key == '\n')
        session_pass_race(session);
    else
        session_judge_race(session, key == 'y');
}

// Returns whether the learner took the answer back, so that it is to be asked again.
static bool ask(Session *session, GString *out) {
    const Attempt *attempt = session->attempt;
    const Question *question = attempt->question;
    int seconds = (int)((session->deadline - session->asked_at) / G_USEC_PER_SEC + 1);
    g_autofree char *left =
        session->deadline ? g_strdup_printf("%d:%02d left", seconds / 60, seconds % 60) : NULL;
    asking_question(out, question, session->source->position, session->source->length, left);
    prompt_forget_lines();
    for (int tries = 0; tries < SCRIPT_TRIES; tries += !session->attended) {
        g_autofree char *line = read_line(session, out, kind_of(question->puzzle)->label(question));
        if (!line || !take_line(session, out, line))
            break;
    }
    if (session->heard == HEARD_RACE)
        ask_about_race(session, out);
    g_string_append_c(out, '\n');
    return attempt->review && !session->source->holds_verdicts && debrief(session, out, attempt);
}

void play_session(Session *session, GString *out) {
    show_keys(session, out);
    while (session->state == SESSION_OPEN) {
        g_autoptr(GError) passed_over = NULL;
        bool asks = session_next(session, &passed_over);
        if (asks && session->source->notice)
            wording_say(out, STYLE_DIM, 0, "%s\n", session->source->notice);
        while (asks && !prompt_was_interrupted())
            asks = ask(session, out);
        if (prompt_was_interrupted()) {
            session_finish(session);
        } else if (passed_over) {
            style_flush(out);
            style_note("%s\n", passed_over->message);
        }
    }
    if (session->state == SESSION_TIMED_OUT)
        style_paragraph(out, STYLE_WARNING, 0, "Time is up.\n");
}
