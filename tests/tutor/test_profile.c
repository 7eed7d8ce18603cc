#include "support/tutoring.h"
#include "tutor/profile.h"

static Profile profile_for(const char *code) {
    g_autoptr(Outcome) outcome = traced(code);
    return profile_of(outcome);
}

static void test_topics(void) {
    static const struct {
        const char *code, *topics;
        int level;
    } PUZZLES[] = {
        {"console.log(1)", "call-stack", 1},
        {"setTimeout(console.log, 0, 1); Promise.resolve(2).then(console.log)", "timers microtasks",
         1},
        {"for (var i = 0; i < 2; i++) setTimeout(() => console.log(i))", "timers closures", 2},
        {"// for each document\nconsole.log('document')", "call-stack", 1},
        {"new Promise(() => console.log(1))", "executors", 2},
        {"new Promise((r) => setTimeout(r, 9)).then(() => console.log(1))", "timers microtasks", 1},
        {"Promise.resolve().finally(() => console.log(1))", "errors", 2},
        {"process.nextTick(() => console.log(1))", "next-tick", 2},
        {"setTimeout(console.log, 0, 1); setImmediate(console.log, 2)", "timers phases races", 3},
        {"Promise.all([1]).then(console.log)", "microtasks combinators", 3},
        {"(async () => Promise.resolve(1))().then(console.log); "
         "Promise.resolve(2).then(console.log)",
         "microtasks async-await adoption", 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(PUZZLES); i++) {
        Profile profile = profile_for(PUZZLES[i].code);
        g_autoptr(GString) ids = g_string_new(NULL);
        for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
            if (profile.topics & TOPIC_BIT(topic))
                g_string_append_printf(ids, "%s%s", ids->len ? " " : "", topic_id(topic));
        }
        g_assert_cmpstr(ids->str, ==, PUZZLES[i].topics);
        g_assert_true(g_str_has_suffix(ids->str, topic_id(profile.main_topic)));
        g_assert_cmpint(profile.level, ==, PUZZLES[i].level);
    }
}

static void test_same_rules(void) {
    Profile original =
        profile_for("setTimeout(console.log, 0, 1); Promise.resolve(2).then(console.log)");
    Profile relabelled =
        profile_for("setTimeout(console.log, 0, 8); Promise.resolve(9).then(console.log)");
    Profile swapped =
        profile_for("Promise.resolve(2).then(console.log); setTimeout(console.log, 0, 1)");
    g_assert_true(profile_same_rules(&original, &relabelled));
    g_assert_false(profile_same_rules(&original, &swapped)); // one-queue now gives the right answer
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/profile/topics", test_topics);
    g_test_add_func("/profile/same-rules", test_same_rules);
    return g_test_run();
}
