// Holds each built-in "write" exercise to its folder of solutions, and to mutants of its reference.
#include "base/assets.h"
#include "model/puzzle_json.h"
#include "support/files.h"
#include "syntax/parse/tree.h"
#include "syntax/twins/twin.h"
#include "tutor/grade/grade.h"

#define FAILS "// fails: "

static Simulator *simulator;

// Its stepping must reach the learner's own code, where it stands in their file.
static void check_steppable(const Failure *failure, const char *code) {
    g_assert_nonnull(failure->order);
    g_assert_nonnull(failure->order->trace);
    g_assert_true(strncmp(failure->program.code, code, strlen(FAILS)) == 0);
}

static void check_wrong(const char *name, const char *code, const Grade *grade,
                        GHashTable *caught) {
    g_assert_true(g_str_has_prefix(code, FAILS));
    g_autofree char *words = g_strndup(code + strlen(FAILS), strcspn(code, "\n") - strlen(FAILS));
    const Failure *failure = grade->failure;
    if (!failure || !g_str_equal(failure->scenario, words)) {
        g_test_fail_printf("%s: %s %s", name, grade->message, failure ? failure->scenario : "");
        return;
    }
    if (grade->fault != GRADE_ENDLESS)
        check_steppable(failure, code);
    g_hash_table_add(caught, g_steal_pointer(&words));
}

static void test_solutions(const void *data) {
    const Puzzle *puzzle = data;
    g_autofree char *folder = g_build_filename(PROJECT_DIR, "tests/exercises", puzzle->id, NULL);
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(files);
    g_autoptr(GHashTable) caught = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int rights = 0;
    for (const char *name; (name = g_dir_read_name(files));) {
        bool is_right = g_str_has_prefix(name, "right-");
        if (!is_right && !g_str_has_prefix(name, "wrong-"))
            continue;
        g_autofree char *path = g_build_filename("tests/exercises", puzzle->id, name, NULL);
        g_autofree char *code = project_file(path);
        g_autoptr(Grade) grade = grade_solution(simulator, puzzle, code);
        rights += is_right;
        if (!is_right)
            check_wrong(name, code, grade, caught);
        else if (grade->verdict != VERDICT_RIGHT)
            g_test_fail_printf("%s: %s %s", name, grade->message,
                               grade->failure ? grade->failure->scenario : "");
    }
    g_assert_cmpint(rights, >=, 2);
    for (int i = 0; i < puzzle->exercise->scenario_count && !g_test_failed(); i++) {
        const Scenario *scenario = &puzzle->exercise->scenarios[i];
        if (scenario->trap && !g_hash_table_contains(caught, scenario->words))
            g_test_fail_printf("no wrong solution falls into the trap of: %s", scenario->words);
    }
}

static void test_parts(const void *data) {
    const Puzzle *puzzle = data;
    g_assert_true(puzzle->title && puzzle->topics && puzzle->level && !puzzle->tags);
    g_assert_true(puzzle->exercise->hints && puzzle->exercise->follow_ups);
    g_autoptr(Grade) reference = grade_solution(simulator, puzzle, puzzle->exercise->solution);
    if (reference->verdict != VERDICT_RIGHT)
        g_test_fail_printf("%s", reference->message);
    g_autoptr(Grade) start = grade_solution(simulator, puzzle, puzzle->code);
    g_assert_cmpint(start->verdict, ==, VERDICT_WRONG);
}

// `change` names the mutant. It must pass if, and only if, it is listed as equivalent.
static void check_mutant(const Puzzle *puzzle, const char *code, const char *change) {
    g_autofree char *path =
        g_build_filename(PROJECT_DIR, "tests/exercises", puzzle->id, "equivalent.txt", NULL);
    g_autofree char *listed = NULL;
    g_file_get_contents(path, &listed, NULL, NULL);
    g_auto(GStrv) lines = g_strsplit(listed ? listed : "", "\n", -1);
    g_autoptr(Grade) grade = grade_solution(simulator, puzzle, code);
    bool survives = grade->verdict != VERDICT_WRONG;
    if (survives == g_strv_contains((const char *const *)lines, change))
        return;
    g_test_message("%s %s: %s", puzzle->id, survives ? "survivor" : "is not equivalent", change);
    g_test_fail();
}

static void test_dropped_statements(const void *data) {
    const Puzzle *puzzle = data;
    const char *code = puzzle->exercise->solution;
    g_autoptr(Tree) tree = tree_new(code, GOAL_EITHER);
    int count = 0;
    for (const Node *node = tree->nodes; node; node = node->following) {
        if (!node->parent || node->parent->kind != NODE_BLOCK)
            continue;
        const Token *first = tree_token(tree, node->first);
        g_autofree char *mutant = g_strdup_printf("%.*s;%s", first->start, code,
                                                  code + tree_token(tree, node->last)->end);
        const char *text = code + first->start;
        g_autofree char *change =
            g_strdup_printf("line %d, without %.*s", first->line, (int)strcspn(text, "\n"), text);
        check_mutant(puzzle, mutant, change);
        count++;
    }
    g_assert_cmpint(count, >, 0);
}

static void test_twins(const void *data) {
    const Puzzle *puzzle = data;
    g_autoptr(GPtrArray) twins = twins_of(puzzle->exercise->solution, FORM_SCRIPT);
    for (guint i = 0; i < twins->len; i++) {
        const Twin *twin = twins->pdata[i];
        if (twin->look == LOOK_HIDDEN)
            continue;
        g_autofree char *change = g_strdup_printf("line %d%s, as %s", twin->line,
                                                  twin->sites > 1 ? " and more" : "", twin->after);
        check_mutant(puzzle, twin->code, change);
    }
}

static void add_test(const Puzzle *puzzle, const char *name, GTestDataFunc test) {
    g_autofree char *path = g_strdup_printf("/exercises/%s/%s", puzzle->id, name);
    g_test_add_data_func(path, puzzle, test);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    simulator = simulator_new();
    // An endless mutant then stops soon, and at the same point in every run.
    simulator_limit(simulator, (SimLimits){.effort = 40000});
    g_autoptr(GPtrArray) puzzles = puzzle_array_new();
    for (const Asset *asset = embedded_data; asset->path; asset++)
        if (g_str_has_prefix(asset->path, "questions/"))
            g_ptr_array_extend_and_steal(puzzles,
                                         puzzle_json_read_deck(asset->data, asset->path, NULL));
    for (guint i = 0; i < puzzles->len; i++) {
        const Puzzle *puzzle = puzzles->pdata[i];
        if (puzzle->kind != PUZZLE_WRITE)
            continue;
        add_test(puzzle, "parts", test_parts);
        add_test(puzzle, "solutions", test_solutions);
        add_test(puzzle, "dropped-statements", test_dropped_statements);
        add_test(puzzle, "twins", test_twins);
    }
    int status = g_test_run();
    simulator_free(simulator);
    return status;
}
