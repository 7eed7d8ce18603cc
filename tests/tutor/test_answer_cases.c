// What real Node and Chromium printed, given as an answer, is right.
#include "support/cases.h"
#include "tutor/verdict.h"

#include "base/json.h"

static Simulator *simulator;

static void test_case(const Case *recorded) {
    g_autoptr(Outcome) outcome =
        simulator_run(simulator, &recorded->program, (SimOptions){.traces = 1});
    g_assert_cmpstr(outcome->problem.message, ==, NULL);
    const cJSON *order;
    cJSON_ArrayForEach(order, json_member(recorded->record, "orders")) {
        g_auto(GStrv) lines = json_texts(order);
        for (const char *const *between = (const char *[]){"\n", ", ", " ", NULL}; *between;
             between++) {
            g_autofree char *answer = g_strjoinv(*between, lines);
            g_autoptr(Verdict) verdict =
                verdict_new(simulator, &recorded->program, outcome, answer);
            // Spaces alone may leave it open where one line ends.
            if (verdict->kind != VERDICT_RIGHT &&
                (verdict->kind == VERDICT_WRONG || **between != ' '))
                g_test_fail_printf("%s: %s", verdict_kind_id(verdict->kind), answer);
        }
    }
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    simulator = simulator_new();
    cases_add_tests("/answer-cases", test_case);
    int status = g_test_run();
    simulator_free(simulator);
    return status;
}
