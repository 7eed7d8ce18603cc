#include "import/admission.h"

#include "import/extract/snippet.h"
#include "model/question.h"
#include "syntax/facts/survey.h"
#include "tutor/profile.h"

static char *describe_problem(const Puzzle *puzzle, const Problem *problem) {
    if (problem->kind == PROBLEM_SYNTAX && snippet_is_typescript(puzzle->code))
        return g_strdup("It is TypeScript. Remove the types to make it JavaScript.");
    const char *prefix = problem->kind == PROBLEM_SYNTAX ? "It does not compile. " : "";
    return problem->line ? g_strdup_printf("%sLine %d of the code: %s", prefix, problem->line,
                                           problem->message)
                         : g_strconcat(prefix, problem->message, NULL);
}

// A name that is declared, but out of reach, is a lesson on scope.
static bool is_fragment(const Puzzle *puzzle, const char *name) {
    if (puzzle->tags && g_strv_contains((const char *const *)puzzle->tags, ADMISSION_UNDEFINED_TAG))
        return false;
    if (puzzle->form == FORM_PAGE)
        return true;
    g_autoptr(Survey) survey = survey_new(puzzle->code);
    return !survey->parsed || g_hash_table_contains(survey->free_names, name);
}

char *admission_refusal(const Puzzle *puzzle, const Outcome *outcome) {
    if (outcome->problem.kind != PROBLEM_NONE)
        return describe_problem(puzzle, &outcome->problem);
    if (outcome->undefined_name && is_fragment(puzzle, outcome->undefined_name))
        return g_strdup_printf("It is a fragment: nothing defines `%s`.", outcome->undefined_name);
    return question_flaw(outcome);
}

void admission_complete(Puzzle *puzzle, const Outcome *outcome) {
    if (puzzle->host == HOST_ANY && outcome->other_host != COMPARED_SAME)
        puzzle->host = outcome->host;
    if (puzzle->topics && puzzle->level)
        return;
    Profile profile = profile_of(outcome);
    puzzle->topics = puzzle->topics ? puzzle->topics : profile.topics;
    puzzle->level = puzzle->level ? puzzle->level : profile.level;
}
