// kill -9 at seeded moments, and several programs at once: nothing may be lost.
#include "support/bank.h"
#include "support/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/wait.h>

enum {
    PRACTICE_KILLS = 80,
    IMPORT_KILLS = 60,
    MIGRATION_KILLS = 60,
    DECK_SIZE = 40,
};

#define ANSWERS 20

// Standard input is the file "answers", and both outputs go to `log`.
static GPid start(const Sandbox *sandbox, const char *log, const char *const *arguments) {
    g_auto(GStrv) argv = sandbox_argv(arguments);
    g_autofree char *input_path = g_build_filename(sandbox->path, "answers", NULL);
    g_autofree char *log_path = g_build_filename(sandbox->path, log, NULL);
    int input = g_open(input_path, O_RDONLY, 0);
    int output = g_open(log_path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    GPid pid;
    g_assert_true(g_spawn_async_with_fds(sandbox->path, argv, sandbox->environment,
                                         G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &pid, input, output,
                                         output, NULL));
    g_close(input, NULL);
    g_close(output, NULL);
    return pid;
}

// False when it was killed.
static bool finished(GPid pid) {
    int status;
    g_assert_cmpint(waitpid(pid, &status, 0), ==, pid);
    if (WIFSIGNALED(status))
        g_assert_cmpint(WTERMSIG(status), ==, SIGKILL);
    else
        g_assert_cmpint(WEXITSTATUS(status), ==, 0);
    return WIFEXITED(status);
}

static Sandbox *sandbox_with_answers(void) {
    Sandbox *sandbox = bank_sandbox_new();
    g_autoptr(GString) answers = g_string_new(NULL);
    for (int i = 0; i < ANSWERS; i++)
        g_string_append(answers, "?\n");
    sandbox_write(sandbox, "answers", answers->str);
    return sandbox;
}

// One kind of work to interrupt. `run` counts the runs, so that each can have its own input.
typedef struct {
    int kills;
    const char *const *arguments;
    void (*prepare)(Sandbox *sandbox, int run);
    void (*check)(Sandbox *sandbox, int run);
} Victim;

enum { RUNS_PER_KILL = 20 }; // with more, the kills are not hitting

// The moments are spread over the length of a whole run, and only kills that hit are counted.
static void test_kills(const void *data) {
    const Victim *victim = data;
    g_autoptr(Sandbox) sandbox = sandbox_with_answers();
    g_autoptr(GRand) rand = g_rand_new_with_seed(9);
    gint64 length = 0;
    for (int run = 0, kills = 0; kills < victim->kills; run++) {
        g_assert_cmpint(run, <, victim->kills * RUNS_PER_KILL);
        victim->prepare(sandbox, run);
        gint64 began = g_get_monotonic_time();
        GPid pid = start(sandbox, "log", victim->arguments);
        if (run > 0) {
            g_usleep((gulong)(g_rand_double(rand) * (double)length));
            kill(pid, SIGKILL);
        }
        if (finished(pid))
            length = g_get_monotonic_time() - began;
        else
            kills++;
        bank_close(bank_sandbox_open(sandbox));
        bank_sandbox_assert_sound(sandbox);
        victim->check(sandbox, run);
    }
}

static int count_reviews(const Sandbox *sandbox) {
    return bank_sandbox_count(sandbox, "SELECT count(*) FROM review");
}

static int count_verdicts(const Sandbox *sandbox, const char *log) {
    g_autofree char *text = sandbox_read(sandbox, log);
    int count = 0;
    // The blank line after an answer is written with its verdict.
    for (const char *at = text; (at = strstr(at, "? ?\n\n")); at++)
        count++;
    return count;
}

static int reviews_before;

static void prepare_practice(Sandbox *sandbox, G_GNUC_UNUSED int run) {
    bank_close(bank_sandbox_open(sandbox));
    reviews_before = count_reviews(sandbox);
}

static void check_practice(Sandbox *sandbox, int run) {
    int saved = count_reviews(sandbox) - reviews_before, shown = count_verdicts(sandbox, "log");
    g_assert_true(saved == shown || saved == shown + 1);
    if (run == 0)
        g_assert_cmpint(shown, ==, ANSWERS);
}

static void write_deck(Sandbox *sandbox, const char *name, int run, int size) {
    g_autoptr(GString) deck = g_string_new("{\"format\": 1, \"puzzles\": [");
    for (int i = 0; i < size; i++)
        g_string_append_printf(deck,
                               "%s{\"title\": \"%s %d\", \"code\": \"setTimeout(() => "
                               "console.log('%s %d %d')); console.log('now')\"}",
                               i ? "," : "", name, run, name, run, i);
    g_string_append(deck, "]}");
    sandbox_write(sandbox, name, deck->str);
}

static int count_imported(const Sandbox *sandbox, const char *name, int run) {
    g_autofree char *sql =
        g_strdup_printf("SELECT count(*) FROM puzzle WHERE title = '%s %d'", name, run);
    return bank_sandbox_count(sandbox, sql);
}

static void prepare_import(Sandbox *sandbox, int run) {
    bank_close(bank_sandbox_open(sandbox));
    write_deck(sandbox, "a.json", run, DECK_SIZE);
    write_deck(sandbox, "b.json", run, DECK_SIZE);
}

static void check_import(Sandbox *sandbox, int run) {
    static const char *const DECKS[] = {"a.json", "b.json"};
    for (size_t i = 0; i < G_N_ELEMENTS(DECKS); i++) {
        int count = count_imported(sandbox, DECKS[i], run);
        g_assert_true(count == DECK_SIZE || (count == 0 && run > 0));
    }
}

// By turns no database at all, and one that has had only the first migration.
static void prepare_migration(Sandbox *sandbox, int run) {
    g_autofree char *path = bank_sandbox_path(sandbox);
    g_unlink(path);
    if (run % 2 == 0)
        return;
    g_autofree char *first = project_file("db/001-puzzles.sql");
    g_autofree char *sql =
        g_strconcat("BEGIN;", first,
                    "INSERT INTO setting VALUES ('host', 'node');"
                    "PRAGMA application_id = 0x4c44524c; PRAGMA user_version = 1; COMMIT",
                    NULL);
    g_free(bank_sandbox_sql(sandbox, sql));
}

static void check_migration(Sandbox *sandbox, int run) {
    static int all_puzzles;
    int puzzles = bank_sandbox_count(sandbox, "SELECT count(*) FROM puzzle");
    all_puzzles = run == 0 ? puzzles : all_puzzles;
    g_assert_cmpint(puzzles, ==, all_puzzles);
    g_assert_cmpint(bank_sandbox_count(sandbox, "SELECT count(*) FROM setting WHERE name = 'host'"),
                    ==, run % 2);
}

static const char *const PRACTICE[] = {"practice", "--count", G_STRINGIFY(ANSWERS), NULL};
static const char *const IMPORT[] = {"import", "a.json", "b.json", NULL};
static const char *const CONFIG[] = {"config", NULL};

// They also race to create the database.
static void test_all_at_once(void) {
    enum { LARGE_DECK = 300 };
    for (int run = 0; run < 4; run++) {
        g_autoptr(Sandbox) sandbox = sandbox_with_answers();
        write_deck(sandbox, "a.json", run, LARGE_DECK);
        write_deck(sandbox, "b.json", run, LARGE_DECK);
        const GPid programs[] = {start(sandbox, "first", PRACTICE),
                                 start(sandbox, "import", IMPORT),
                                 start(sandbox, "second", PRACTICE)};
        for (size_t i = 0; i < G_N_ELEMENTS(programs); i++)
            g_assert_true(finished(programs[i]));
        g_assert_cmpint(count_verdicts(sandbox, "first") + count_verdicts(sandbox, "second"), ==,
                        2 * ANSWERS);
        g_assert_cmpint(count_reviews(sandbox), ==, 2 * ANSWERS);
        g_assert_cmpint(count_imported(sandbox, "a.json", run) +
                            count_imported(sandbox, "b.json", run),
                        ==, 2 * LARGE_DECK);
        bank_sandbox_assert_sound(sandbox);
    }
}

int main(int argc, char **argv) {
    static const Victim VICTIMS[] = {
        {PRACTICE_KILLS, PRACTICE, prepare_practice, check_practice},
        {IMPORT_KILLS, IMPORT, prepare_import, check_import},
        {MIGRATION_KILLS, CONFIG, prepare_migration, check_migration},
    };
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/crashes/practice", &VICTIMS[0], test_kills);
    g_test_add_data_func("/crashes/import", &VICTIMS[1], test_kills);
    g_test_add_data_func("/crashes/migration", &VICTIMS[2], test_kills);
    g_test_add_func("/crashes/all-at-once", test_all_at_once);
    return g_test_run();
}
