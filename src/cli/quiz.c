#include "cli/quiz.h"

#include "base/error.h"
#include "cli/answering.h"
#include "cli/debrief.h"
#include "terminal/input/prompt.h"
#include "terminal/text/asking.h"
#include "terminal/text/wording.h"

#include <stdio.h>
#include <unistd.h>

Quiz *quiz_open(Invocation *call, Activity activity) {
    g_autoptr(GError) error = NULL;
    Bank *bank = command_bank(call, &error);
    guint32 seed = (guint32)command_number(call, "seed", g_get_real_time());
    Study *study = bank && bank_check_writable(bank, &error)
                       ? study_new(bank, command_simulator(call), call->host, seed, &error)
                       : NULL;
    if (!study) {
        command_fail(error);
        return NULL;
    }
    Quiz quiz = {study, activity, attempt_array_new(), g_string_new(NULL), .json_output = -1};
    if (call->json) {
        quiz.json_output = dup(STDOUT_FILENO);
        dup2(STDERR_FILENO, STDOUT_FILENO);
    }
    prompt_catch_signals();
    return g_memdup2(&quiz, sizeof quiz);
}

void quiz_free(Quiz *quiz) {
    if (!quiz)
        return;
    g_ptr_array_unref(quiz->attempts);
    g_string_free(quiz->out, true);
    g_clear_error(&quiz->error);
    study_free(quiz->study);
    g_free(quiz);
}

bool quiz_gives_verdicts(const Quiz *quiz) {
    return quiz->activity == ACTIVITY_PRACTICE || quiz->activity == ACTIVITY_CRAM;
}

void quiz_show_keys(Quiz *quiz) {
    if (prompt_is_interactive())
        wording_say(quiz->out, STYLE_DIM, 0,
                    "`Tab` completes a label · `?` gives up%s%s · `:quit`\n",
                    quiz_gives_verdicts(quiz) ? " · `:hint`" : "",
                    quiz->activity == ACTIVITY_ASSESS ? "" : " · `:skip`");
}

static void show_question(Quiz *quiz, const Question *question, int position, int length) {
    int seconds = (int)((quiz->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC + 1);
    g_autofree char *left =
        quiz->deadline ? g_strdup_printf("%d:%02d left", seconds / 60, seconds % 60) : NULL;
    asking_heading(quiz->out, question, position, length, left);
    asking_body(quiz->out, question);
}

// False when the learner took the answer back.
static bool settle(Quiz *quiz, Attempt *attempt) {
    if (!attempt_record(attempt, quiz->study, quiz->activity, &quiz->error))
        g_prefix_error(&quiz->error, "This answer could not be saved. ");
    else if (quiz_gives_verdicts(quiz))
        return debrief(quiz, attempt);
    return true;
}

const Attempt *quiz_ask(Quiz *quiz, Question *question, int position, int length) {
    Attempt *attempt = attempt_new(question);
    g_ptr_array_add(quiz->attempts, attempt);
    for (bool settled = prompt_was_interrupted(); !settled;) {
        show_question(quiz, question, position, length);
        settled = !answering_read(quiz, attempt) || settle(quiz, attempt);
    }
    quiz->stopped |= quiz->error || prompt_was_interrupted();
    return attempt->review ? attempt : NULL;
}

void quiz_note_failure(Quiz *quiz, GError *error) {
    quiz->stopped |= error->code == ERROR_STORAGE || prompt_was_interrupted();
    if (error->code == ERROR_STORAGE) {
        g_propagate_error(&quiz->error, error);
        return;
    }
    style_flush(quiz->out);
    if (!quiz->stopped)
        command_note("%s\n", error->message);
    g_error_free(error);
}

static cJSON *attempt_json(const Attempt *attempt) {
    const Question *question = attempt->question;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddItemToObject(
        json, "id", question->key ? cJSON_CreateString(question->puzzle->id) : cJSON_CreateNull());
    cJSON_AddStringToObject(json, "topic", topic_id(question->topic));
    if (question->puzzle->code)
        cJSON_AddStringToObject(json, "code", question->puzzle->code);
    cJSON_AddStringToObject(json, "answer", attempt->answer);
    cJSON_AddStringToObject(json, "verdict", verdict_kind_id(attempt->kind));
    cJSON_AddNumberToObject(json, "seconds", attempt->seconds);
    cJSON *ids = cJSON_AddArrayToObject(json, "misconceptions");
    MisconceptionSet beliefs = attempt_beliefs(attempt);
    for (Misconception belief; misconception_take(&beliefs, &belief);)
        cJSON_AddItemToArray(ids, cJSON_CreateString(misconception_id(belief)));
    return json;
}

cJSON *quiz_json(const Quiz *quiz) {
    Score score = attempt_score(quiz->attempts);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "answered", score.answered);
    cJSON_AddNumberToObject(json, "right", score.right);
    cJSON *answers = cJSON_AddArrayToObject(json, "answers");
    for (guint i = 0; i < quiz->attempts->len; i++) {
        const Attempt *attempt = quiz->attempts->pdata[i];
        if (attempt->review)
            cJSON_AddItemToArray(answers, attempt_json(attempt));
    }
    return json;
}

Status quiz_finish(Quiz *quiz, cJSON *json) {
    style_flush(quiz->out);
    if (quiz->json_output >= 0) {
        dup2(quiz->json_output, STDOUT_FILENO);
        close(quiz->json_output);
        command_print_json(json);
    }
    cJSON_Delete(json);
    return quiz->error ? command_fail(quiz->error) : STATUS_OK;
}

Status quiz_ask_one(Invocation *call, const char *id) {
    g_autoptr(Quiz) quiz = quiz_open(call, ACTIVITY_PRACTICE);
    if (!quiz)
        return STATUS_ERROR;
    g_autoptr(Entry) entry = bank_find(quiz->study->bank, id, &quiz->error);
    Question *question = entry ? question_from_entry(quiz->study, entry, &quiz->error) : NULL;
    if (question) {
        quiz_show_keys(quiz);
        quiz_ask(quiz, question, 1, 1);
    }
    return quiz_finish(quiz, quiz_json(quiz));
}
