#include "study/session.h"

#include "base/error.h"
#include "study/schedule/calendar.h"
#include "study/schedule/schedule.h"

enum { LONGEST_THOUGHT = 10 * 60, LONGEST_TRY = 30 * 60 }; // seconds; beyond, the learner was away

Session *session_new(Study *study, Source *source, bool attended) {
    Session session = {study, source, attended,
                       .attempts = g_ptr_array_new_with_free_func((GDestroyNotify)attempt_free)};
    if (source->minutes)
        session.deadline = session.ends_at =
            study->steady_now() + source->minutes * G_TIME_SPAN_MINUTE;
    return g_memdup2(&session, sizeof session);
}

void session_free(Session *session) {
    if (!session)
        return;
    session->source->free(session->source);
    g_ptr_array_unref(session->attempts);
    g_strfreev(session->completions);
    g_clear_error(&session->error);
    g_free(session);
}

static bool is_late(const Session *session) {
    return session->deadline && session->study->steady_now() >= session->deadline;
}

static Heard save(Session *session) {
    if (session->source->keeps_no_record)
        return session->heard = HEARD_SAVED;
    Attempt *attempt = session->attempt;
    const Question *question = attempt->question;
    Study *study = session->study;
    gint64 time = study->now() / G_USEC_PER_SEC;
    Review review = {.puzzle = question->key,
                     .topic = question->topic,
                     .activity = session->source->activity,
                     .time = time,
                     .day = calendar_day_of(time),
                     .seconds = attempt->seconds,
                     .rating = attempt_rating(attempt),
                     .answer = attempt->logged ? attempt->logged : attempt->answer,
                     .shown = question->as_written ? NULL : question->puzzle->code,
                     .beliefs = attempt_beliefs(attempt),
                     .level = question->is_repeat ? 0 : question->puzzle->level};
    ReviewKey key;
    bool saved =
        bank_record(study->bank, &review, schedule_for(&study->preferences), &key, &session->error);
    attempt->review = saved ? key : 0;
    if (!saved) {
        g_prefix_error(&session->error, "This answer could not be saved. ");
        session->state = SESSION_STOPPED;
    }
    return session->heard = saved ? HEARD_SAVED : HEARD_NOTHING;
}

void session_pass_race(Session *session) {
    if (session->heard == HEARD_RACE)
        save(session);
}

static int seconds_spent(const Session *session, int longest) {
    return (int)MIN((session->study->steady_now() - session->asked_at) / G_USEC_PER_SEC, longest);
}

static bool save_sitting(Session *session) {
    Attempt *attempt = session->attempt;
    Sitting *sitting = attempt->sitting;
    sitting->seconds += seconds_spent(session, LONGEST_TRY);
    attempt->seconds = sitting->seconds;
    session->asked_at = session->study->steady_now();
    if (!sitting->is_unsaved ||
        sitting_save(sitting, session->study, attempt->question, attempt->hints, &session->error))
        return true;
    g_prefix_error(&session->error, "Your code could not be saved. ");
    session->state = SESSION_STOPPED;
    return false;
}

// Where verdicts are held there is no coming back, so code that still fails is a wrong answer.
static void close_sitting(Session *session) {
    Attempt *attempt = session->attempt;
    const Grade *grade = attempt && attempt->sitting ? attempt->sitting->grade : NULL;
    if (!grade || grade->verdict != VERDICT_WRONG || attempt->review || session->error ||
        !session->source->holds_verdicts)
        return;
    attempt_forget_answer(attempt);
    attempt->answer = g_strdup(attempt->sitting->code);
    attempt->grade = VERDICT_WRONG;
    if (save_sitting(session))
        save(session);
}

// Only now does the source hear the answer, since it can no longer be undone.
static void close_question(Session *session) {
    session_pass_race(session);
    close_sitting(session);
    const Attempt *attempt = g_steal_pointer(&session->attempt);
    if (attempt && attempt->review && session->source->hear)
        session->source->hear(session->source, attempt);
    g_clear_pointer(&session->completions, g_strfreev);
    session->heard = HEARD_NOTHING;
}

void session_finish(Session *session) {
    close_question(session);
    if (session->state == SESSION_OPEN)
        session->state = is_late(session) && !session->error ? SESSION_TIMED_OUT : SESSION_STOPPED;
}

void session_stop_waiting(Session *session) {
    if (!is_late(session) || !session->source->minutes_kept || session->error) {
        session_finish(session);
        return;
    }
    close_question(session);
    session->source->end_part(session->source);
    session->source->minutes_kept = 0;
    session->deadline = session->ends_at;
}

static const Question *open_question(Session *session, Question *question) {
    session->attempt = g_memdup2(&(Attempt){question, .grade = VERDICT_UNCLEAR}, sizeof(Attempt));
    g_ptr_array_add(session->attempts, session->attempt);
    if (session->attended && kind_of(question->puzzle)->completions)
        session->completions = kind_of(question->puzzle)->completions(question);
    session->asked_at = session->study->steady_now();
    session->deadline = session->ends_at - session->source->minutes_kept * G_TIME_SPAN_MINUTE;
    if (question->puzzle->exercise)
        session->attempt->sitting =
            sitting_open(session->study, question, &session->attempt->hints, &session->error);
    if (session->error)
        session_finish(session);
    return session->error ? NULL : question;
}

const Question *session_next(Session *session, GError **passed_over) {
    close_question(session);
    while (session->state == SESSION_OPEN && (session->error || is_late(session)))
        session_stop_waiting(session);
    if (session->state != SESSION_OPEN)
        return NULL;
    GError *error = NULL;
    Question *question = session->source->next(session->source, &error);
    if (question)
        return open_question(session, question);
    if (!error) {
        session->state = SESSION_DONE;
    } else if (error->code == ERROR_STORAGE) {
        session->error = error;
        session_finish(session);
    } else {
        g_propagate_error(passed_over, error);
    }
    return NULL;
}

void session_restart_clock(Session *session) {
    session->asked_at = session->study->steady_now();
}

static bool is_stray_key(const Session *session) {
    const char *answer = session->attempt->answer;
    if (!session->attempt->is_foreign || !g_ascii_isalpha(answer[0]) || answer[1])
        return false;
    for (char **label = session->completions; label && *label; label++) {
        if (g_ascii_strncasecmp(*label, answer, 1) == 0)
            return false;
    }
    return true;
}

// A person may try again. A script's one line is its answer.
static Heard weigh_code(Session *session) {
    const Attempt *attempt = session->attempt;
    if (!save_sitting(session))
        return HEARD_NOTHING;
    if (attempt->grade == VERDICT_UNCLEAR)
        return HEARD_UNCLEAR;
    bool ends = attempt->grade == VERDICT_RIGHT || attempt->gave_up || !session->attended;
    return ends ? save(session) : HEARD_TRIED;
}

static Heard weigh(Session *session) {
    const Attempt *attempt = session->attempt;
    if (session->attended && is_stray_key(session))
        return HEARD_STRAY_KEY;
    if (session->attended && attempt->only_begun && session->heard != HEARD_BEGUN)
        return HEARD_BEGUN;
    if (attempt->grade == VERDICT_UNCLEAR)
        return attempt->verdict && attempt->verdict->past_limit ? HEARD_UNDECIDED : HEARD_UNCLEAR;
    if (session->attended && attempt->may_race && !session->source->holds_verdicts)
        return HEARD_RACE;
    return save(session);
}

Heard session_submit(Session *session, const char *answer) {
    Attempt *attempt = session->attempt;
    g_assert(attempt && !attempt->review);
    // An editor shows no clock, so code that was begun in time still counts.
    if (is_late(session) && !attempt->sitting) {
        session_stop_waiting(session);
        return HEARD_NOTHING;
    }
    attempt_forget_answer(attempt);
    attempt->seconds = seconds_spent(session, LONGEST_THOUGHT);
    attempt->answer = g_utf8_make_valid(answer, -1);
    kind_of(attempt->question->puzzle)->grade(attempt, session->study);
    return session->heard = attempt->sitting ? weigh_code(session) : weigh(session);
}

Heard session_skip(Session *session) {
    return session->source->needs_answers ? session_submit(session, "?") : HEARD_NOTHING;
}

void session_judge_race(Session *session, bool says_it_races) {
    g_assert(session->heard == HEARD_RACE);
    bool races = outcome_races(session->attempt->question->outcome);
    session->attempt->race_reply = says_it_races == races ? RACE_JUDGED_RIGHT : RACE_JUDGED_WRONG;
    save(session);
}

void session_start_over(Session *session) {
    sitting_set_code(session->attempt->sitting, session->attempt->question->puzzle->code);
    save_sitting(session);
}

void session_hint(Session *session, Paragraphs *out) {
    Attempt *attempt = session->attempt;
    bool allowed = !session->source->holds_verdicts;
    guint before = out->len;
    if (allowed)
        kind_of(attempt->question->puzzle)->hint(attempt->question, attempt->hints, out);
    bool is_given = out->len > before;
    attempt->hints += is_given;
    if (is_given && attempt->sitting) {
        attempt->sitting->is_unsaved = true;
        save_sitting(session);
    }
    if (!is_given)
        paragraphs_add(out, .tone = TONE_WARNING,
                       .text = allowed ? "That is all the hints. `?` shows the answer."
                                       : "There are no hints here: give your best guess.");
}

bool session_can_undo(const Session *session) {
    return session->heard == HEARD_SAVED && !session->source->holds_verdicts;
}

bool session_undo(Session *session) {
    Study *study = session->study;
    if (!session_can_undo(session) ||
        !bank_undo(study->bank, session->attempt->review, schedule_for(&study->preferences),
                   &session->error))
        return false;
    attempt_forget_answer(session->attempt);
    session->heard = HEARD_NOTHING;
    session->asked_at = study->steady_now();
    return true;
}

bool session_can_call_easy(const Session *session) {
    return session_can_undo(session) && session->attempt->question->key &&
           attempt_rating(session->attempt) == RATING_GOOD;
}

bool session_call_easy(Session *session) {
    Study *study = session->study;
    return session_can_call_easy(session) &&
           bank_rerate(study->bank, session->attempt->review, RATING_EASY,
                       schedule_for(&study->preferences), &session->error);
}
