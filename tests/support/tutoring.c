#include "support/tutoring.h"

#include "generate/generator.h"

static const SimOptions WITH_TRACES = {.traces = 4};

static Simulator *simulator;

static void free_simulator(void) {
    simulator_free(simulator);
}

Simulator *shared_simulator(void) {
    if (!simulator) {
        simulator = simulator_new();
        g_assert_cmpint(atexit(free_simulator), ==, 0);
    }
    return simulator;
}

Outcome *traced(const char *code) {
    Outcome *outcome = simulator_run(shared_simulator(), &(Program){.code = code}, WITH_TRACES);
    g_assert_cmpstr(outcome->problem.message, ==, NULL);
    return outcome;
}

void check_traced(const Program *program, SampleCheck check) {
    g_autoptr(Outcome) outcome = simulator_run(shared_simulator(), program, WITH_TRACES);
    g_assert_cmpstr(outcome->problem.message, ==, NULL);
    check(program->code, outcome);
}

void check_generated(int count, SampleCheck check) {
    for (int seed = 0; seed < count; seed++) {
        g_autofree char *code = generator_draft((Brief){.seed = seed});
        g_test_message("%s", code);
        g_autoptr(Outcome) outcome = traced(code);
        check(code, outcome);
    }
}

char *explanation_as_text(Explanation *explanation) {
    GString *text = g_string_new(NULL);
    for (int i = 0; i < explanation->section_count; i++) {
        const Section *section = &explanation->sections[i];
        if (section->heading)
            g_string_append_printf(text, "%s\n", section->heading);
        for (int j = 0; j < section->sentence_count; j++) {
            const Sentence *sentence = &section->sentences[j];
            if (sentence->line)
                g_string_append_printf(text, "%d: ", sentence->line);
            g_string_append_printf(text, "%s\n", sentence->text);
        }
    }
    explanation_free(explanation);
    return g_string_free(text, false);
}
