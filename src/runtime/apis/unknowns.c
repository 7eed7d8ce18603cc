// What the simulator has to make up: a machine's ids, and text or sizes that nobody has seen.
#include "runtime/tracing/recording.h"

int runtime_machine_number(Runtime *runtime, int usual) {
    enum { SHIFT = 7 };
    runtime->discoveries->read_clock = true;
    return usual + (runtime->conditions.other_clock ? SHIFT : 0);
}

int runtime_placeholder(Runtime *runtime, const char *what) {
    Discoveries *discoveries = runtime->discoveries;
    if (!discoveries->placeholder) {
        discoveries->placeholder = g_strdup(what);
        discoveries->placeholder_line = recorder_line(runtime);
    }
    return runtime->conditions.other_placeholder;
}

void runtime_refuse_scrutiny(Runtime *runtime, const char *what, const char *sources,
                             Scrutiny scrutiny) {
    GQuark asked = g_quark_from_string(sources);
    if (runtime->discoveries->unexamined == asked)
        return;
    int line = scrutiny_find_line(&runtime->program, sources, scrutiny);
    if (!line) {
        runtime->discoveries->unexamined = asked;
        return;
    }
    runtime->stopped = false; // even a crash or an exit may have come of the test
    runtime_fail(
        runtime, PROBLEM_UNSUPPORTED, line, 0,
        g_strdup_printf("The program examines %s, which the simulator cannot know.", what));
    runtime_drop_exception(runtime);
}
