// No command crashes on a damaged database.
#include "support/bank.h"

#include <sqlite3.h>

static const char *const COMMANDS[] = {"list",
                                       "list --json --search timer",
                                       "stats",
                                       "stats --json",
                                       "show two-callbacks",
                                       "export",
                                       "export --format anki --topic timers",
                                       "backup copy.db",
                                       "practice --count 4",
                                       "config retention 0.8",
                                       "config interview-date 2999-01-01",
                                       "import new.js",
                                       "remove two-callbacks"};

static Sandbox *sandbox_with_sound_copy(void) {
    Sandbox *box = bank_sandbox_new();
    sandbox_write(box, "new.js", "setTimeout(() => console.log('gnu')); console.log('emu')");
    g_assert_cmpint(
        sandbox_shell(box, "yes '?' | $LOOPDRILL practice && $LOOPDRILL backup sound.db"), ==, 0);
    return box;
}

static void assert_no_crash(Sandbox *box, const char *damage) {
    for (size_t i = 0; i < G_N_ELEMENTS(COMMANDS); i++) {
        g_autofree char *command =
            g_strconcat("rm -f copy.db; yes '?' | $LOOPDRILL ", COMMANDS[i], " >/dev/null", NULL);
        if (sandbox_shell(box, command) > 2 || strstr(box->err, "CRITICAL"))
            g_error("`%s` after %s: status %d\n%s", COMMANDS[i], damage, box->status, box->err);
    }
}

static void start_afresh(Sandbox *box) {
    g_assert_cmpint(sandbox_shell(box, "rm -f " BANK_FILE "*; cp sound.db " BANK_FILE), ==, 0);
}

static void test_recorded(void) {
    g_autoptr(Sandbox) box = sandbox_with_sound_copy();
    sandbox_shell(box, "cat '" PROJECT_DIR "/tests/fixtures/damaged.db' >" BANK_FILE);
    g_assert_cmpint(sandbox_run(box, NULL, "list"), ==, 2);
    assert_contains(box->err, "damaged");
    assert_no_crash(box, "damaged.db");
}

static int rounds(void) {
    return g_test_thorough() ? 300 : 12;
}

static void test_stray_bytes(void) {
    g_autoptr(Sandbox) box = sandbox_with_sound_copy();
    g_autofree char *path = bank_sandbox_path(box);
    for (int seed = 0; seed < rounds(); seed++) {
        start_afresh(box);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autofree char *bytes = NULL, *damage = g_strdup_printf("seed %d", seed);
        gsize length;
        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        for (int count = 8 << seed % 6; count > 0; count--)
            bytes[g_rand_int_range(rand, 4096, (int)length)] = (char)(seed % 2 * g_rand_int(rand));
        g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
        assert_no_crash(box, damage);
    }
}

// Damage that leaves the file's structure sound: one column holds nonsense.
static void test_stray_values(void) {
    static const char *const VALUES[] = {
        "NULL", "''", "'[]'", "'[1]'",      "x'ff'",       "-1",
        "0",    "1",  "99",   "2147483647", "-2147483648", "9223372036854775807",
        "1e308"};
    g_autoptr(Sandbox) box = sandbox_with_sound_copy();
    g_autofree char *path = bank_sandbox_path(box),
                    *names = bank_sandbox_sql(
                        box,
                        "SELECT group_concat(t.name || ' SET ' || c.name) FROM sqlite_schema t, "
                        "pragma_table_info(t.name) c WHERE t.sql LIKE '%STRICT%'");
    g_auto(GStrv) columns = g_strsplit(names, ",", -1);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int done = 0; done < 2 * rounds();) {
        start_afresh(box);
        g_autofree char *damage =
            g_strdup_printf("UPDATE OR REPLACE %s = %s",
                            columns[g_rand_int_range(rand, 0, (int)g_strv_length(columns))],
                            VALUES[g_rand_int_range(rand, 0, G_N_ELEMENTS(VALUES))]);
        sqlite3 *db;
        sqlite3_open(path, &db);
        bool fits = sqlite3_exec(db, damage, NULL, NULL, NULL) == SQLITE_OK;
        sqlite3_close(db);
        if (fits)
            assert_no_crash(box, damage);
        done += fits;
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/damage/recorded", test_recorded);
    g_test_add_func("/damage/stray-bytes", test_stray_bytes);
    g_test_add_func("/damage/stray-values", test_stray_values);
    return g_test_run();
}
