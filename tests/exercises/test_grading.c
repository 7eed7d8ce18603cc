// What grading says of each kind of fault, and exercises on their way through the commands.
#include "support/cli.h"

static cJSON *check(Sandbox *box, const char *id, const char *code) {
    sandbox_write(box, "mine.js", code);
    sandbox_run(box, NULL, "check", id, "--solution", "mine.js", "--json");
    return sandbox_json(box);
}

static const char *text_at(const cJSON *json, const char *key) {
    return cJSON_GetStringValue(json_member(json, key));
}

static void test_faults(void) {
    static const struct {
        const char *id, *code, *fault, *words;
        int line;
    } CASES[] = {
        {"write-sleep", "function sleep(ms) {\n  return (;\n}", "syntax", "does not compile", 2},
        {"write-sleep", "function sleep() {\n  let a;\n  let a;\n}", "syntax", "does not compile",
         3},
        {"write-sleep", "", "missing", "`sleep`", 0},
        {"write-sleep", "function slep() {}\nsleep(1);", "missing", "`slep`", 0},
        {"write-sleep", "function nap() {}\nmodule.exports = { nap };", "missing", "`sleep`", 0},
        {"write-sleep", "const sleep = () => new Promise(() => {});", "unsettled", "never settles",
         0},
        {"write-sleep", "async function sleep() { for (;;) await 0; }", "endless", "endless", -1},
        {"write-sleep", "function sleep() { while (true) {} }", "endless", "endless", -1},
        {"write-sleep", "function sleep() {\n  return nap();\n}", "crashed", "nap is not defined",
         2},
        {"write-sleep", "function sleep() { process.exit(0); }", "unsettled", "never settles", 0},
        {"write-sleep", "function sleep() { return 1; }", "different", "statement", 0},
        {"write-sleep", "enum A { B }\nfunction sleep() {}", "unsupported", "cannot be checked", 1},
        {"write-all", "const all = (items) =>\n  Promise.all(items);", "forbidden", "Promise.all",
         2},
        {"write-all", "const { all } = Promise;", "forbidden", "Promise.all", 1},
        {"write-all", "const P = Promise;\nconst all = (x) => P['all'](x);", "forbidden",
         "Promise.all", 2},
        {"write-all", "const all = (x) => Promise['a' + 'll'](x);", "crashed", "not allowed", -1},
        {"write-promisify", "export { promisify } from 'util';", "missing", "promisify", 0},
        {"write-promisify", "const { promisify } = require('util');", "forbidden", "node:util", 1},
    };
    g_autoptr(Sandbox) box = sandbox_new();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_test_message("%s", CASES[i].code);
        g_autoptr(cJSON) json = check(box, CASES[i].id, CASES[i].code);
        g_assert_cmpstr(text_at(json, "fault"), ==, CASES[i].fault);
        assert_contains(text_at(json, "message"), CASES[i].words);
        g_assert_cmpint(box->status, ==, g_str_equal(CASES[i].fault, "unsupported") ? 2 : 1);
        const cJSON *line = json_member(json, "line");
        if (CASES[i].line >= 0)
            g_assert_cmpint(line ? line->valueint : 0, ==, CASES[i].line);
    }
}

static void test_ways_to_declare(void) {
    static const char *const FILES[] = {
        "sleep = @",
        "let sleep; sleep = @",
        "globalThis.sleep = @",
        "module.exports = { sleep: @ }",
        "module.exports.sleep = @",
        "const nap = @; module.exports = { sleep: nap }",
        "export default @",
        "const nap = @; export default nap",
        "#!/usr/bin/env node\nvar sleep = @ // the end",
        "let nap; function start() { nap = @ } start(); const sleep = (ms) => nap(ms)",
        "const sleep = @; const watch = 1, console = { log() {} }; void [watch, console]",
        "const sleep = @; async function main() { await sleep(1); throw 1 } main()",
        "const sleep = @; Promise.reject(1); process.exit(1)",
        "const sleep = @; function other() { throw 1 } other()",
        "const naps = []; function fill() { naps.push(@) } fill(); sleep = (ms) => naps[0](ms)",
        "const sleep = @; const resolve = Promise.reject(1)",
        "const { test } = require('node:test'); const sleep = @; test('it', () => sleep(1))",
        "const sleep = @; console.log('sleep(200) fulfils', Math.random())",
    };
    g_autoptr(Sandbox) box = sandbox_new();
    for (size_t i = 0; i < G_N_ELEMENTS(FILES); i++) {
        g_autoptr(GString) code = g_string_new(FILES[i]);
        g_string_replace(code, "@", "(ms) => new Promise((resolve) => setTimeout(resolve, ms))", 0);
        g_autoptr(cJSON) json = check(box, "write-sleep", code->str);
        if (box->status != 0)
            g_test_fail_printf("%s: %s", FILES[i], text_at(json, "message"));
    }
}

static void test_lucky_order(void) {
    g_autoptr(Sandbox) box = sandbox_new();
    const char *path = PROJECT_DIR "/tests/exercises/write-all/wrong-push.js";
    g_assert_cmpint(sandbox_run(box, NULL, "check", "write-all", "--solution", path), ==, 1);
    assert_contains(box->out, "lucky order");
    assert_contains(box->out, "b finishes, then a finishes.");
    assert_contains(box->out, "all fulfils with [ 'A', 'B' ]  all fulfils with [ 'B', 'A' ]");
    assert_contains(box->out, "`push`");
}

static int import_twice(Sandbox *box, const char *start, const char *solution, const char *option) {
    g_autofree char *deck = g_strdup_printf(
        "{\"format\": 1, \"puzzles\": [{\"id\": \"twice\", \"kind\": \"write\", \"core\": true,"
        "\"question\": \"Double it.\", \"function\": \"twice\", \"code\": \"%s\", \"solution\": "
        "\"%s\","
        "\"hints\": [\"Add.\"], \"scenarios\": [{\"words\": \"Two.\", \"code\": "
        "\"console.log(twice(2))\"}]},"
        "{\"id\": \"say\", \"kind\": \"spoken\", \"question\": \"Why?\", \"points\": "
        "[\"Because.\"]}]}",
        start, solution);
    sandbox_write(box, "deck.json", deck);
    return sandbox_run(box, NULL, "import", "deck.json", "--strict", option);
}

static void test_decks(void) {
    const char *empty = "function twice() {}", *right = "const twice = (n) => n + n";
    g_autoptr(Sandbox) box = sandbox_new();
    g_assert_cmpint(import_twice(box, right, right, "--dry-run"), ==, 1);
    assert_contains(box->out, "starting code");
    g_assert_cmpint(import_twice(box, empty, "const twice = () => nothing", "--dry-run"), ==, 1);
    assert_contains(box->out, "nothing is not defined");
    g_assert_cmpint(import_twice(box, empty, right, NULL), ==, 0);

    sandbox_run(box, NULL, "show", "twice", "--json");
    assert_lacks(box->out, "n + n");
    sandbox_run(box, NULL, "show", "twice");
    assert_lacks(box->out, "n + n");
    sandbox_run(box, NULL, "show", "twice", "--solution");
    assert_contains(box->out, "n + n");
    sandbox_run(box, NULL, "show", "say");
    assert_contains(box->out, "Because.");
    g_assert_cmpint(sandbox_run(box, NULL, "run", "twice"), ==, 2);
    g_assert_cmpint(sandbox_run(box, NULL, "export", "--mine", "--format", "markdown"), ==, 0);
    assert_contains(box->out, "n + n");

    sandbox_run(box, NULL, "export", "--mine", "--format", "json");
    g_autofree char *exported = g_strdup(box->out);
    assert_contains(exported, "\"core\": true");
    g_autoptr(Sandbox) other = sandbox_new();
    sandbox_write(other, "deck.json", exported);
    g_assert_cmpint(sandbox_run(other, NULL, "import", "deck.json", "--strict"), ==, 0);
    sandbox_run(other, NULL, "export", "--mine", "--format", "json");
    g_assert_cmpstr(other->out, ==, exported);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/grading/faults", test_faults);
    g_test_add_func("/grading/ways-to-declare", test_ways_to_declare);
    g_test_add_func("/grading/lucky-order", test_lucky_order);
    g_test_add_func("/grading/decks", test_decks);
    return g_test_run();
}
