#include "study/attempt.h"

#include "study/schedule/calendar.h"
#include "study/schedule/schedule.h"

Attempt *attempt_new(Question *question) {
    Attempt *attempt = g_new0(Attempt, 1);
    attempt->question = question;
    attempt->kind = VERDICT_UNCLEAR;
    return attempt;
}

static void forget_answer(Attempt *attempt) {
    g_clear_pointer(&attempt->answer, g_free);
    g_clear_pointer(&attempt->verdict, verdict_free);
    g_clear_pointer(&attempt->picked, g_free);
    attempt->kind = VERDICT_UNCLEAR;
    attempt->race_reply = RACE_NOT_ASKED;
    attempt->review = 0;
}

void attempt_free(Attempt *attempt) {
    if (!attempt)
        return;
    forget_answer(attempt);
    question_free(attempt->question);
    g_free(attempt);
}

GPtrArray *attempt_array_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)attempt_free);
}

void attempt_grade(Attempt *attempt, Study *study, const char *answer) {
    const Question *question = attempt->question;
    forget_answer(attempt);
    attempt->answer = g_utf8_make_valid(answer, -1);
    if (question->choices) {
        attempt->picked = g_new0(int, question->choices->right_count);
        attempt->kind = choices_read(question->choices, answer, attempt->picked);
        return;
    }
    Program program = puzzle_program(question->puzzle);
    attempt->verdict = verdict_new(study->simulator, &program, question->outcome, answer);
    attempt->kind = attempt->verdict->kind;
}

void attempt_judge_race(Attempt *attempt, bool says_it_races) {
    bool races = attempt->question->outcome->order_count > 1;
    attempt->race_reply = says_it_races == races ? RACE_JUDGED_RIGHT : RACE_JUDGED_WRONG;
}

Rating attempt_rating(const Attempt *attempt) {
    if (attempt->kind != VERDICT_RIGHT)
        return RATING_AGAIN;
    return attempt->hints > 0 || attempt->race_reply == RACE_JUDGED_WRONG ? RATING_HARD
                                                                          : RATING_GOOD;
}

MisconceptionSet attempt_suspects(const Attempt *attempt) {
    const Verdict *verdict = attempt->verdict;
    return verdict && verdict->diagnosis.count > 0 ? verdict->diagnosis.fits[0] : 0;
}

MisconceptionSet attempt_beliefs(const Attempt *attempt) {
    return attempt->kind == VERDICT_WRONG ? attempt_suspects(attempt) : 0;
}

// Marks mean nothing once the choices have been shuffled again, so the log gets their words.
static char *answer_for_log(const Attempt *attempt) {
    const Choices *choices = attempt->question->choices;
    if (!choices || attempt->picked[0] == NONE)
        return g_strdup(attempt->answer);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < choices->right_count; i++)
        g_string_append_printf(text, i ? "\n%s" : "%s", choices->texts[attempt->picked[i]]);
    return g_string_free(text, FALSE);
}

bool attempt_record(Attempt *attempt, Study *study, Activity activity, GError **error) {
    const Question *question = attempt->question;
    g_autofree char *answer = answer_for_log(attempt);
    gint64 time = study->now() / G_USEC_PER_SEC;
    Review review = {.puzzle = question->key,
                     .topic = question->topic,
                     .activity = activity,
                     .time = time,
                     .day = calendar_day_of(time),
                     .seconds = attempt->seconds,
                     .rating = attempt_rating(attempt),
                     .answer = answer,
                     .shown = question->as_written ? NULL : question->puzzle->code,
                     .beliefs = attempt_beliefs(attempt)};
    ReviewKey key;
    if (!bank_record(study->bank, &review, schedule_for(&study->preferences), &key, error))
        return false;
    attempt->review = key;
    return true;
}

bool attempt_call_easy(Attempt *attempt, Study *study, GError **error) {
    return bank_rerate(study->bank, attempt->review, RATING_EASY, schedule_for(&study->preferences),
                       error);
}

bool attempt_undo(Attempt *attempt, Study *study, GError **error) {
    if (!bank_undo(study->bank, attempt->review, schedule_for(&study->preferences), error))
        return false;
    forget_answer(attempt);
    return true;
}

Score attempt_score(const GPtrArray *attempts) {
    Score score = {0};
    for (guint i = 0; i < attempts->len; i++) {
        const Attempt *attempt = attempts->pdata[i];
        if (!attempt->review)
            continue;
        score.answered++;
        score.right += attempt->kind == VERDICT_RIGHT;
        score.seconds += attempt->seconds;
        score.beliefs |= attempt_beliefs(attempt);
    }
    return score;
}
