#include "study/progress.h"
#include "study/schedule/calendar.h"
#include "study/schedule/schedule.h"
#include "support/learner.h"

#include <time.h>

// Clocks go forward on 2030-03-31 at 02:00, and back on 2030-10-27 at 03:00.
#define CENTRAL_EUROPE "CET-1CEST,M3.5.0,M10.5.0/3"

static void assert_day(Day day, const char *expected) {
    g_autofree char *date = calendar_format(day);
    g_assert_cmpstr(date, ==, expected);
}

static void test_day_starts_at_four(void) {
    static const struct {
        int month, day, hour, minute;
        const char *date;
    } TIMES[] = {
        {1, 1, 3, 59, "2029-12-31"},  {1, 1, 4, 0, "2030-01-01"},  {1, 1, 23, 59, "2030-01-01"},
        {3, 31, 3, 59, "2030-03-30"}, {3, 31, 4, 0, "2030-03-31"}, {10, 27, 3, 59, "2030-10-26"},
        {10, 27, 4, 0, "2030-10-27"},
    };
    g_autoptr(Learner) learner = learner_new();
    for (size_t i = 0; i < G_N_ELEMENTS(TIMES); i++) {
        learner_set_clock(2030, TIMES[i].month, TIMES[i].day, TIMES[i].hour, TIMES[i].minute);
        assert_day(study_today(learner->study), TIMES[i].date);
    }
}

static void test_reading_dates(void) {
    Day tuesday, day;
    g_assert_true(calendar_parse("2030-01-01", 0, &tuesday));
    static const char *const DATES[][2] = {
        {"2030/2/3", "2030-02-03"}, {"today", "2030-01-01"}, {"Tomorrow", "2030-01-02"},
        {"+31", "2030-02-01"},      {"fri", "2030-01-04"},   {"tuesday", "2030-01-08"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(DATES); i++) {
        g_assert_true(calendar_parse(DATES[i][0], tuesday, &day));
        assert_day(day, DATES[i][1]);
    }
    static const char *const BAD[] = {"",  "2030-02-30", "03/04/2030", "t",
                                      "+", "+-1",        "fridays",    "2030-01"};
    for (size_t i = 0; i < G_N_ELEMENTS(BAD); i++)
        g_assert_false(calendar_parse(BAD[i], tuesday, &day));
}

static const char *miss_some(G_GNUC_UNUSED const Question *question, int position) {
    return position % 7 == 2 ? "?" : NULL;
}

static void assert_cards_follow_answers(Learner *learner) {
    Day today = study_today(learner->study);
    g_autoptr(GHashTable) checked = g_hash_table_new(g_str_hash, g_str_equal);
    for (int position = (int)learner->attempts->len; position > 0; position--) {
        const Attempt *attempt = learner_attempt(learner, position);
        if (!attempt->question->key || !g_hash_table_add(checked, attempt->question->puzzle->id))
            continue;
        g_autoptr(Entry) entry = bank_get(learner->bank, attempt->question->puzzle->id);
        g_assert_cmpint(entry->card.last_day, ==, today);
        g_assert_cmpint(entry->card.due_day > today, ==, attempt->grade == VERDICT_RIGHT);
        g_assert_cmpfloat(entry->card.stability, >, 0);
    }
}

#define ALL_CARDS                                                                                  \
    "SELECT group_concat(printf('%d %d %f %f %d', puzzle, reviews, stability, difficulty, "        \
    "due_day)) FROM card"

// Each round is at 04:30, which a count of hours would put on the wrong day after the change.
static void test_ninety_days(void) {
    enum { DAYS = 90, SET_BACK_AFTER = 70, SET_BACK_BY = 5 };
    g_autoptr(Learner) learner = learner_new();
    int answers = 0;
    for (int i = 0; i < DAYS + SET_BACK_BY; i++) {
        int day = i < SET_BACK_AFTER ? i : i - SET_BACK_BY;
        learner_set_clock(2030, 2, 1 + day, 4, 30);
        learner_play(learner, (RoundOptions){0}, miss_some);
        g_assert_cmpint(learner->attempts->len, >=, 10);
        answers += (int)learner->attempts->len;
        assert_cards_follow_answers(learner);
        g_autoptr(Progress) progress = progress_new(learner->study, NULL);
        g_assert_cmpint(progress->streak, ==, day + 1);
        g_assert_cmpint(progress->reviews, ==, answers);
        // New puzzles wait for reviews, so one round a day never buries the learner.
        g_assert_cmpint(progress->workload.due, <, 50);
    }
    g_assert_cmpint(bank_sandbox_count(learner->sandbox, "SELECT count(*) FROM day_tally"), ==,
                    DAYS);
    g_assert_cmpint(
        bank_sandbox_count(learner->sandbox, "SELECT max(due_day - last_day) FROM card"), >, 30);
    g_autofree char *kept = bank_sandbox_sql(learner->sandbox, ALL_CARDS);
    g_free(bank_sandbox_sql(learner->sandbox, "UPDATE card SET stability = 1, difficulty = 1"));
    g_assert_true(
        bank_rebuild_cards(learner->bank, schedule_for(&learner->study->preferences), NULL));
    g_autofree char *rebuilt = bank_sandbox_sql(learner->sandbox, ALL_CARDS);
    g_assert_cmpstr(rebuilt, ==, kept);
}

// With time for them, all that was met comes back in the last three days.
static void test_interview_next_week(void) {
    g_autoptr(Learner) learner = learner_new();
    learner_configure(learner, "interview-date", "2030-01-08");
    learner_play(learner, (RoundOptions){.count = 40}, miss_some);
    for (int day = 2; day < 8; day++) {
        learner_set_clock(2030, 1, day, 20, 0);
        learner_play(learner, (RoundOptions){.count = 70}, miss_some);
    }
    g_assert_cmpint(bank_sandbox_count(learner->sandbox,
                                       "SELECT min(last_day) FROM card WHERE puzzle IN "
                                       "(SELECT puzzle FROM review WHERE key <= 40)"),
                    >=, learner->study->preferences.interview_day - 3);
}

static void test_interview_moves_reviews(void) {
    g_autoptr(Learner) learner = learner_new();
    Session *session =
        learner_begin(learner, round_new(learner->study, (RoundOptions){0}, NULL), false);
    const Question *question = session_next(session, NULL);
    g_autofree char *right = question_right_answer(question);
    session_submit(session, right);
    g_assert_true(session_call_easy(session));
    const char *const dates[] = {NULL, "+2", "tomorrow", "+30", NULL};
    const int waits[] = {8, 1, 8, 8, 8};
    for (size_t i = 0; i < G_N_ELEMENTS(dates); i++) {
        learner_configure(learner, "interview-date", dates[i]);
        g_autoptr(Entry) entry = bank_get(learner->bank, question->puzzle->id);
        g_assert_cmpint(entry->card.due_day - study_today(learner->study), ==, waits[i]);
    }
}

int main(int argc, char **argv) {
    g_setenv("TZ", CENTRAL_EUROPE, true);
    tzset();
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/schedule/day-starts-at-four", test_day_starts_at_four);
    g_test_add_func("/schedule/reading-dates", test_reading_dates);
    g_test_add_func("/schedule/ninety-days", test_ninety_days);
    g_test_add_func("/schedule/interview-next-week", test_interview_next_week);
    g_test_add_func("/schedule/interview-moves-reviews", test_interview_moves_reviews);
    return g_test_run();
}
