// Export and then import returns every kind of puzzle unchanged, whatever text is in it.
#include "support/cli.h"

enum { ROUNDS = 6 };

// None has a line break or a quote that would end a string, a comment or a script.
static const char *const AWKWARD[] = {
    "plain",   "```",       "`x`",    "~~~",     "</details>",
    "</pre>",  "<b>",       "<br>",   "&amp;",   "&",
    "\"",      "“quoted”",  "\t",     "  ",      "\u00a0",
    "\u200b",  "微任务",    "עברית",  "😀",       "e\u0301",
    "=1+1",    "# head",    "- item", "> quote", "|",
    ";",       ",",         "\\\\",   "[code]",  "[/code]",
    "Output:", "Q:",        "A:",     "1.",      "Question 2",
    "${x}",    "{{c1::x}}", "// no",  "Copy",    "console.log(7)",
};

// Each @ becomes awkward text, and each # a number that tells the puzzle from the others.
static const char *const PROGRAMS[] = {
    "setTimeout(() => console.log('@ #'));\nconsole.log('s @'); // @",
    "// @\nPromise.resolve().then(() => console.log('#'))\n\n\n/* @ */\n\tconsole.log('@.')",
    "// Question 1\nconsole.log('#')\n// Question 2\nqueueMicrotask(() => console.log('@.'))",
    "await null;\nconsole.log('@ #');\nexport {};",
    "  process.nextTick(() => console.log('@ #'))  \n  console.log('now')",
    "\n\tconsole.log(`#\n\t\tindented`)\n\t// @\n\tconsole.log('@.')",
    "requestAnimationFrame(() => console.log('@ #'))\n// Output: @",
    "<p>@</p>\n<!-- @ -->\n<script>\n  console.log('@ #') // @\n</script>",
    "const n: number = #;\nasync function f<T>(x: T): Promise<void> { console.log('@', x) }\nf(n)",
    ("// ---- file: main.mjs ----\nimport './b.mjs';\nconsole.log('@ #'); // @\n\n"
     "// ---- file: b.mjs ----\nawait null;\nconsole.log('b @');"),
    "console.log('@ #')\nthrow new Error('@')",
};

static const char *const OTHER_KINDS[] = {
    "{'kind': 'concept', 'question': '# @?', 'right': 'r @', 'wrong': ['w @', '@ v'],"
    " 'code': 'console.log(#) // @'}",
    "{'kind': 'concept', 'question': '@ #?', 'sequence': ['@ a', 'b @']}",
    "{'kind': 'spoken', 'question': '@ #?', 'points': ['@ a', 'b @']}",
    "{'kind': 'write', 'question': '@ #', 'function': 'f', 'code': 'function f() {} // @',"
    " 'solution': 'function f() { return # } // @', 'hints': ['h @'], 'follow_ups': ['f @'],"
    " 'forbidden': ['setInterval'], 'scenarios': [{'words': 'w @', 'trap': 't @',"
    " 'code': 'console.log(f()) // @'}]}",
    "{'kind': 'fix', 'code': 'setTimeout(() => console.log(#)) // @\\nconsole.log(0)',"
    " 'solution': 'console.log(#) // @\\nconsole.log(0)', 'hints': ['h @']}",
};

static char *fill(GRand *rand, const char *pattern, int number) {
    GString *out = g_string_new(NULL);
    for (; *pattern; pattern++) {
        if (*pattern == '#')
            g_string_append_printf(out, "%d", number);
        else if (*pattern != '@')
            g_string_append_c(out, *pattern);
        for (int n = *pattern == '@' ? g_rand_int_range(rand, 1, 4) : 0; n > 0; n--)
            g_string_append(out, AWKWARD[g_rand_int_range(rand, 0, G_N_ELEMENTS(AWKWARD))]);
    }
    return g_string_free(out, FALSE);
}

static void fill_all(GRand *rand, cJSON *item, int number) {
    if (cJSON_IsString(item)) {
        g_autofree char *text = fill(rand, item->valuestring, number);
        cJSON_SetValuestring(item, text);
    }
    for (cJSON *child = item->child; child; child = child->next)
        fill_all(rand, child, number);
}

static void add_puzzle(GRand *rand, cJSON *puzzles, cJSON *puzzle) {
    int number = cJSON_GetArraySize(puzzles) + 1;
    cJSON_AddStringToObject(puzzle, "id", "trip-#");
    cJSON_AddStringToObject(puzzle, "title", "@ title @");
    cJSON_AddStringToObject(puzzle, "why", "@\n@ Because#. @");
    cJSON_AddStringToObject(puzzle, "source", "@ source");
    cJSON_AddNumberToObject(puzzle, "level", g_rand_int_range(rand, 1, 6));
    if (g_rand_boolean(rand))
        cJSON_AddTrueToObject(puzzle, "core");
    fill_all(rand, puzzle, number);
    cJSON_AddItemToArray(puzzles, puzzle);
}

static cJSON *random_deck(void) {
    const char *seed = g_getenv("LOOPDRILL_TEST_SEED");
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed ? g_ascii_strtoull(seed, NULL, 10) : 15);
    cJSON *deck = cJSON_Parse("{\"format\": 1}");
    cJSON *puzzles = cJSON_AddArrayToObject(deck, "puzzles");
    for (size_t i = 0; i < ROUNDS * G_N_ELEMENTS(PROGRAMS); i++) {
        cJSON *puzzle = cJSON_CreateObject();
        cJSON_AddStringToObject(puzzle, "code", PROGRAMS[i % G_N_ELEMENTS(PROGRAMS)]);
        add_puzzle(rand, puzzles, puzzle);
    }
    for (size_t i = 0; i < ROUNDS * G_N_ELEMENTS(OTHER_KINDS); i++) {
        g_autofree char *text = g_strdup(OTHER_KINDS[i % G_N_ELEMENTS(OTHER_KINDS)]);
        add_puzzle(rand, puzzles, cJSON_Parse(g_strdelimit(text, "'", '"')));
    }
    return deck;
}

// Imports the text into a new bank, and gives that bank as a deck.
static cJSON *through_bank(Sandbox *box, const char *text) {
    sandbox_write(box, "in", text);
    sandbox_run(box, NULL, "import", "in", "--verbose");
    assert_contains(box->out, " 0 skipped, 0 disputed");
    g_assert_cmpint(sandbox_run(box, NULL, "export", "--mine"), ==, 0);
    return sandbox_json(box);
}

static void assert_same(const cJSON *before, const cJSON *after, const char *key) {
    g_autofree char *was = json_joined_text(json_member(before, key));
    g_autofree char *is = json_joined_text(json_member(after, key));
    g_assert_cmpstr(is, ==, was);
}

static void test_a_deck_keeps_everything(void) {
    g_autoptr(Sandbox) first = sandbox_new(), second = sandbox_new();
    g_autoptr(cJSON) deck = random_deck();
    g_autofree char *text = cJSON_Print(deck);
    g_autoptr(cJSON) stored = through_bank(first, text);
    const cJSON *after = json_member(stored, "puzzles")->child, *before, *member;
    cJSON_ArrayForEach(before, json_member(deck, "puzzles")) {
        g_assert_nonnull(after);
        cJSON_ArrayForEach(member, before) {
            g_assert_nonnull(json_member(after, member->string));
            assert_same(before, after, member->string);
        }
        after = after->next;
    }
    cJSON_Delete(through_bank(second, first->out));
    g_assert_cmpstr(second->out, ==, first->out);
}

static void test_cards_keep_the_programs(const void *format) {
    g_autoptr(Sandbox) first = sandbox_new(), second = sandbox_new();
    g_autoptr(cJSON) deck = random_deck();
    g_autofree char *text = cJSON_Print(deck);
    g_autoptr(cJSON) stored = through_bank(first, text);
    g_assert_cmpint(sandbox_run(first, NULL, "export", "--mine", "--format", format), ==, 0);
    g_autoptr(cJSON) returned = through_bank(second, first->out);
    const cJSON *after = json_member(returned, "puzzles")->child, *before;
    int number = 0;
    cJSON_ArrayForEach(before, json_member(stored, "puzzles")) {
        g_autofree char *why = g_strdup_printf("Because%d.", ++number);
        assert_contains(first->out, why);
        if (json_member(before, "kind"))
            continue;
        g_assert_nonnull(after);
        assert_same(before, after, "code");
        assert_same(before, after, "host");
        assert_same(before, after, "form");
        after = after->next;
    }
    g_assert_null(after);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/round-trip/json", test_a_deck_keeps_everything);
    g_test_add_data_func("/round-trip/markdown", "markdown", test_cards_keep_the_programs);
    g_test_add_data_func("/round-trip/anki", "anki", test_cards_keep_the_programs);
    return g_test_run();
}
