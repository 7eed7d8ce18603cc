#include "cli/target.h"
#include "terminal/stepper/stepper.h"

static Status run(Invocation *call) {
    g_autoptr(Target) target = target_trace(call, 1);
    if (!target)
        return STATUS_ERROR;
    g_autoptr(GError) error = NULL;
    StepperStart start = {.title = target->name,
                          .program = target->program,
                          .outcome = target->outcome,
                          .order = target->order};
    return stepper_run(command_simulator(call), &start, &error) ? STATUS_OK : command_fail(error);
}

const Command step_command = {
    .name = "step",
    .group = GROUP_STUDY_CODE,
    .rank = 4,
    .operands = "TARGET",
    .summary = "Step through a run, with its stack and queues",
    .description = "Shows the code, the call stack, the queues, the loop's phase and the console, "
                   "one step at a time. The arrow keys move, ? lists the other keys, and q "
                   "leaves." TARGET_DESCRIPTION,
    .takes_host = true,
    .options = (const Option[]){TARGET_ORDER_OPTION, TARGET_MODULE_OPTION, {0}},
    .examples = (const Example[]){{"step puzzle.js", "Start at the first line"}, {0}},
    .run = run,
};
