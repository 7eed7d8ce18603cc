// Which published answers are disputed, and above all which are not.
#include "import/formats/reader.h"
#include "support/imports.h"

static Simulator *simulator;

#define FENCE(code) "```js\n" code "\n```\n\n"
#define CODE "console.log('start')\nsetTimeout(() => console.log('timer'))\nconsole.log('end')"
#define PUZZLE FENCE(CODE)
#define DIGITS FENCE("console.log(1)\nsetTimeout(() => console.log(2))\nconsole.log(3)")
#define COUNTING "for (var i = 0; i < 3; i++) setTimeout(() => console.log(i))"
#define LOOP FENCE(COUNTING)
#define COUNTERS "console.count('a')\nsetTimeout(() => console.count('b'))\nconsole.count('c')"
#define TANGLED                                                                                    \
    "console.log(`${'start'}`) /* a (\n b */\nsetTimeout(() => {\n  /'/.test(`\n)`); "             \
    "console.log('timer')\n})\nconsole.log('end')"
#define RACE                                                                                       \
    FENCE("setTimeout(() => console.log('timer'))\nsetImmediate(() => console.log('check'))")
#define OPTIONS                                                                                    \
    "- A: `start` `timer` `end`\n- B: `start` `end` `timer`\n- C: `end` `start` `timer`\n\n"
#define DECK(code, answer)                                                                         \
    "{\"format\": 1, \"puzzles\": [{\"code\": \"" code "\", \"answer\": " answer "}]}"
#define ONE_LINE "console.log('a'); setTimeout(() => console.log('b')); console.log('c')"

// Each has a wrong answer in the open.
static const char *const DISPUTED[] = {
    FENCE("// no Date, no addEventListener\n" COUNTING) "Output: 0 1 2",
    FENCE(COUNTERS) "Output: a: 1, b: 1, c: 1",
    "Try this.\n" TANGLED "\n\nOutput: start, timer, end",
    PUZZLE "```\nstart\ntimer\nend\n```",
    PUZZLE "```js\n'start'\n'timer'\n'end'\n```",
    PUZZLE "```js\n// start\n// timer\n// end\n```",
    PUZZLE "start, timer, end",
    PUZZLE "Output in Node 22: start, timer, end",
    PUZZLE "**Output:** `start` → `timer` → `end`.",
    PUZZLE "Think first.\n\nThe output is start, timer, end. Timers are quick.",
    PUZZLE "Some words.\n\nExpected output:\n\n1. start\n2. timer\n3. end",
    PUZZLE "Output:\n\n```\nstart\ntimer // after 0 ms\nend\n```",
    PUZZLE "<details><summary>Answer</summary>\n\nstart<br>timer<br>end\n\n</details>",
    PUZZLE "<details>\n<summary>Ответ</summary>\n<pre>start\ntimer\nend</pre>\n</details>",
    "## 1. Timers\n\n" PUZZLE "Words.\n\n## Answer\n\n```\nstart\ntimer\nend\n```",
    PUZZLE "很简单。\n\n输出结果为：start、timer、end。",
    PUZZLE OPTIONS "<details><summary><b>Answer</b></summary>\n<p>\n\n#### Answer: A\n\n</p>",
    PUZZLE OPTIONS "Option C is correct.",
    PUZZLE OPTIONS "<details><summary>Answer</summary>\n\nA\n\n</details>",
    PUZZLE "a) start timer end\n\nb) start end timer\n\n**Answer: a) start timer end**",
    PUZZLE "- [x] start timer end\n- [ ] start end timer",
    PUZZLE "- 1: start, end, timer\n- 2: start, timer, end\n\n##### Answer: 2",
    FENCE(CODE "\n\n// Output: start timer end"),
    FENCE(CODE "\n/*\n * start\n * timer\n * end\n */"),
    FENCE("setTimeout(() => console.log('a')) // 2\nqueueMicrotask(() => console.log('b')) // 3\n"
          "console.log('c') // 1"),
    PUZZLE "Answer:\n\n" FENCE(CODE "\n// start, timer, end"),
    DIGITS "123",
    DIGITS "1 - 2 - 3",
    DIGITS "1-2-3",
    "1. ### What prints?\n\n    ```js\n    console.log(1)\n    setTimeout(() => console.log(2))\n  "
    "  console.log(3)\n    ```\n\n    Answer:\\\n    1 2 3\n\n2. ### Next",
    DIGITS "پاسخ: ۱، ۲، ۳",
    LOOP "Output: 0 1 2",
    LOOP "```\n0\n1\n2\n```",
    DECK(ONE_LINE, "\"a b c\""),
    DECK(ONE_LINE, "[\"a\", \"b\", \"c\"]"),
    DECK(ONE_LINE, "\"a c\""),
    DECK(ONE_LINE, "\"a c b b\""),
    DECK("console.log(1 + 1)", "3"),
};

static const char *const UNDISPUTED[] = {
    PUZZLE "```\nstart\nend\ntimer\n```",
    PUZZLE "You might expect this output:\n\n```\nstart\ntimer\nend\n```",
    PUZZLE "Output: start, timer, end\n\nWrong! The timer waits.",
    PUZZLE "Output in Node 10: start, timer, end",
    PUZZLE "Output (Node.js < v11):\n\nstart, timer, end",
    PUZZLE "node8 输出：start timer end",
    PUZZLE "Is the output start, timer, end?",
    PUZZLE "The output is not start, timer, end.",
    PUZZLE "很多人以为输出 start timer end",
    PUZZLE "Output:\n\n```\nstart\ntimer\nend\n```\n\nNo. Really:\n\n```\nstart\nend\ntimer\n```",
    PUZZLE "start, timer, end\n\nOikeasti start, sitten end ja timer",
    PUZZLE "Output: start, timer, end\n\nOutput: end, start, timer",
    PUZZLE "The calls are written in this order: start, timer, end.",
    PUZZLE "Output:\n\n```\nstart\nend\n```\n\nand a moment later the timer.",
    PUZZLE "First start and end print, and only then does the timer fire.",
    PUZZLE "Change a line:\n\n" FENCE("await wait(timer)") "Output: start, timer, end",
    "## Fix it so that the timer is second\n\n" PUZZLE "Expected output: start, timer, end",
    "## One\n\n" PUZZLE "## Two\n\nOutput: start, timer, end",
    PUZZLE OPTIONS,
    PUZZLE OPTIONS "Answer: B",
    PUZZLE OPTIONS "The second.\n\n## Next\n\nAnswer: A",
    PUZZLE OPTIONS "The second.\n\nPick a colour.\n\n- A: red\n- B: blue\n\nAnswer: A",
    PUZZLE "Timers wait.\n\nQuestion 2: and with no timer\n\nOutput: start, timer, end",
    FENCE("function f() { console.log(typeof this) }\nf()") "In strict mode it is undefined.",
    PUZZLE "- start timer end\n- end start timer\n- none of these",
    PUZZLE "Which order is impossible?\n\n" OPTIONS "Answer: A",
    FENCE("console.log(1)\nconsole.log(2)\nconsole.log(3)") DIGITS "Output: 1 2 3",
    FENCE("console.log(3)\nconsole.log(1)\nconsole.log(2)") DIGITS
    "```\n3 1 2\n```\n\n```\n1 3 2\n```",
    FENCE("setTimeout(() => console.log('a')) // (1)\nconsole.log('b') // (2)"),
    FENCE("setTimeout(() => console.log(2)) // 2\nconsole.log(3) // 3\nconsole.log(1) // 1"),
    FENCE("setTimeout(() => console.log('a')) // 2\nconsole.log('b') // 1"),
    FENCE(CODE "\n// console.log('timer')\n// start timer end"),
    LOOP "Expected output: 0 1 2",
    LOOP "It prints 3 three times.",
    DIGITS "1. The script runs.\n2. The timer waits.\n3. It fires.",
    FENCE("const p = Promise.resolve(1)\nconsole.log('p', p)\nconsole.log('end')") "```\np Promise "
                                                                                   "{<fulfilled>: "
                                                                                   "1}\nend\n```",
    FENCE("console.log('t', Date.now())\nconsole.log('r', Math.random())") "```\nt 17\nr 0.5\n```",
    RACE "Either timer, check or check, timer.",
    DECK(ONE_LINE, "\"acb\""),
    DECK(ONE_LINE, "\"a, then c, and last b\""),
    DECK(ONE_LINE, "\"see the video\""),
};

static const struct {
    const char *text, *finding;
} NOTED[] = {
    {RACE "Output: check, timer", "2 race"},
    {FENCE("Promise.reject(new Error('x'))\nconsole.log('a')\nsetTimeout(() => "
           "console.log('b'))") "Output: a, b",
     "2 host"},
    {FENCE("process.nextTick(() => console.log('tick'))\nqueueMicrotask(() => "
           "console.log('job'))") "Output: job, tick",
     "2 module"},
    {FENCE("console.log('a')\nmissing()") "a, then ReferenceError: missing is not defined", ""},
    {FENCE("console.log('a')\nmissing()"), "2 skipped"},
    {FENCE("{ let a = 1; console.log(a) }\nconsole.log(a)"), ""},
    {FENCE("Promise.reject(1)\nsetTimeout(() => console.log(2))"), ""},
};

// Goes on after a failure, so that one run names every case that fails.
static void assert_finds(const char *text, const char *wanted) {
    g_auto(Imported) imported = imported_from(simulator, text[0] == '{' ? "a.json" : "a.md", text);
    // A fragment in the text is beside the point.
    bool is_quiet =
        !*imported.findings || (imported.puzzles->len && !strchr(imported.findings, ',') &&
                                g_str_has_suffix(imported.findings, "skipped"));
    if (*wanted ? g_str_has_suffix(imported.findings, wanted) : is_quiet)
        return;
    g_test_message("Found \"%s\", not \"%s\", in:\n%s", imported.findings, wanted, text);
    g_test_fail();
}

static void test_disputed(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(DISPUTED); i++)
        assert_finds(DISPUTED[i], " disputed");
}

static void test_undisputed(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(UNDISPUTED); i++)
        assert_finds(UNDISPUTED[i], "");
}

static void test_noted(void) {
    for (size_t i = 0; i < G_N_ELEMENTS(NOTED); i++)
        assert_finds(NOTED[i].text, NOTED[i].finding);
}

// Labels that are prefixes of each other, in any spelling: only a true shuffle is disputed.
static void test_random_answers(void) {
    static const char *const labels[] = {"1",    "10",    "promise", "promise 2",
                                         "a, b", "конец", "结束"};
    static const char *const separators[] = {"\n", ", ", " → ", "、", "; "};
    static const char *const leads[] = {"", "Output: ", "Ответ:\n\n", "答案："};
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    for (int round = 0; round < 150; round++) {
        int first = g_rand_int_range(random, 0, 7), step = g_rand_int_range(random, 1, 7);
        const char *a = labels[first], *b = labels[(first + step) % 7];
        const char *separator = separators[g_rand_int_range(random, 0, 5)];
        bool is_right = g_rand_boolean(random);
        g_autofree char *text = g_strdup_printf(
            FENCE("setTimeout(() => "
                  "console.log('%s'))\nconsole.log('%s')\nconsole.log('z')") "%s%s%sz%s%s",
            a, b, leads[g_rand_int_range(random, 0, 4)], is_right ? b : a, separator, separator,
            is_right ? a : b);
        assert_finds(text, is_right ? "" : " disputed");
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_set_nonfatal_assertions();
    simulator = simulator_new();
    g_test_add_func("/claims/disputed", test_disputed);
    g_test_add_func("/claims/undisputed", test_undisputed);
    g_test_add_func("/claims/noted", test_noted);
    g_test_add_func("/claims/random-answers", test_random_answers);
    int status = g_test_run();
    simulator_free(simulator);
    return status;
}
