// Options, help and the process's manners, whatever the command.
#include "base/text.h"
#include "support/terminal.h"

static void test_suggestions(void) {
    static const struct {
        const char *arguments[5], *message;
    } cases[] = {
        {{"chekc"}, "Did you mean 'check'?"},
        {{"a.js"}, "'loopdrill run a.js'"},
        {{"run", "a.js", "--jsno"}, "Did you mean '--json'?"},
        {{"--jsno", "run", "a.js"}, "Did you mean '--json'?"},
        {{"--anwser", "a", "check", "a.js"}, "Did you mean '--answer'?"},
        {{"run", "a.js", "-json"}, "Did you mean '--json'?"},
        {{"run", "a.js", "--host", "nodejs"}, "Did you mean 'node'?"},
        {{"run", "a.js", "--host=ie"}, "node, browser"},
        {{"--topic", "timres"}, "Did you mean 'timers'?"},
        {{"run", "a.js", "--host"}, "--host needs a value"},
        {{"run", "a.js", "--db="}, "--db needs a value"},
        {{"run", "a.js", "--json=1"}, "takes no value"},
        {{"explain", "a.js", "--order", "x"}, "whole number from 1"},
        {{"check", "a.js"}, "needs --answer TEXT"},
        {{"check", "a.js", "--answer", "a", "b"}, "Unexpected argument 'b'"},
        {{"run"}, "needs TARGET"},
        {{"\033[2J\xff"}, "'\\x1b[2J\\xff'"},
    };
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_write(sandbox, "a.js", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *arguments[G_N_ELEMENTS(cases[i].arguments) + 1] = {0};
        memcpy(arguments, cases[i].arguments, sizeof cases[i].arguments);
        g_assert_cmpint(sandbox_runv(sandbox, NULL, arguments), ==, 2);
        assert_contains(sandbox->err, cases[i].message);
        g_assert_cmpstr(sandbox->out, ==, "");
    }
}

static void test_options_go_anywhere(void) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_write(sandbox, "-a.js", "console.log(-1)");
    g_assert_cmpint(sandbox_run(sandbox, NULL, "--db", "run", "--host=NODE", "check", "--answer",
                                "-1", "--json", "--", "-a.js"),
                    ==, 0);
    assert_contains(sandbox->out, "\"right\"");
    sandbox_shell(sandbox, "ls -A");
    g_assert_cmpstr(sandbox->out, ==, "-a.js\n"); // a file needs no database
}

static void test_every_command_has_help_that_fits(void) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_autoptr(GDir) commands = g_dir_open(PROJECT_DIR "/src/cli/commands", 0, NULL);
    sandbox_setenv(sandbox, "COLUMNS", "40");
    for (const char *file; (file = g_dir_read_name(commands));) {
        g_autofree char *name = g_strndup(file, strcspn(file, "."));
        g_assert_cmpint(sandbox_run(sandbox, NULL, name, "--help"), ==, 0);
        assert_contains(sandbox->out, "Examples");
        g_auto(GStrv) lines = g_strsplit(sandbox->out, "\n", -1);
        for (char **line = lines; *line; line++)
            if (!g_str_has_prefix(*line, "  loopdrill ")) // an example stays whole, to be copied
                g_assert_cmpint(text_width(*line), <=, 40);
    }
    g_assert_cmpint(sandbox_run(sandbox, NULL, "--help"), ==, 0);
    assert_contains(sandbox->out, "practice");
    g_assert_cmpint(sandbox_run(sandbox, NULL, "--version"), ==, 0);
    assert_contains(sandbox->out, "QuickJS");
}

static void test_output_that_fails(void) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_write(sandbox, "a.js", "for (let i = 0; i < 9000; i++) console.log('x'.repeat(99))");
    sandbox_shell(sandbox, "{ \"$LOOPDRILL\" run a.js; echo $? >&2; } | head -c 1");
    g_assert_cmpstr(sandbox->err, ==, "0\n");
    g_assert_cmpint(sandbox_shell(sandbox, "\"$LOOPDRILL\" run a.js >/dev/full"), ==, 2);
    assert_contains(sandbox->err, "Cannot write");
}

static bool has_colour(const char *variable, const char *value) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    sandbox_setenv(sandbox, variable, value);
    g_autoptr(Terminal) terminal = terminal_start(sandbox, 80, "--help");
    g_assert_cmpint(terminal_wait(terminal), ==, 0);
    return strchr(terminal->raw->str, '\033');
}

static void test_colour(void) {
    g_assert_true(has_colour("NO_COLOR", ""));
    g_assert_false(has_colour("NO_COLOR", "1"));
    g_assert_false(has_colour("TERM", "dumb"));
}

static void test_manual(void) {
    g_autoptr(Sandbox) sandbox = sandbox_new();
    g_assert_cmpint(sandbox_run(sandbox, NULL, "manual", "--format", "man"), ==, 0);
    assert_contains(sandbox->out, ".SS check TARGET");
    g_assert_cmpint(sandbox_run(sandbox, NULL, "manual", "--format", "zsh"), ==, 0);
    assert_contains(sandbox->out, ":host:(node browser)");

    sandbox_run(sandbox, NULL, "manual", "--format", "bash");
    sandbox_write(sandbox, "completion", sandbox->out);
    sandbox_write(sandbox, "try",
                  ". ./completion\n"
                  "try() { COMP_WORDS=(loopdrill \"$@\"); COMP_CWORD=$#; _loopdrill; echo "
                  "\"${COMPREPLY[*]}\"; }\n"
                  "try che; try --db x check --an; try run --host b; try --topic clos\n");
    sandbox_shell(sandbox, "bash try");
    g_assert_cmpstr(sandbox->out, ==, "check\n--answer\nbrowser\nclosures\n");
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/command-line/suggestions", test_suggestions);
    g_test_add_func("/command-line/options-go-anywhere", test_options_go_anywhere);
    g_test_add_func("/command-line/help", test_every_command_has_help_that_fits);
    g_test_add_func("/command-line/output-that-fails", test_output_that_fails);
    g_test_add_func("/command-line/colour", test_colour);
    g_test_add_func("/command-line/manual", test_manual);
    return g_test_run();
}
