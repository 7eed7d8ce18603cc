// Finds where in the puzzle the program is, and keeps those stacks for the trace.
#include "runtime/tracing/markers.h"

static const char *capture(Runtime *runtime) {
    return runtime->stopped ? NULL : stack_capture(runtime->js, runtime->error_constructor);
}

// QuickJS shows a module's body as an anonymous function, so only the job can tell them apart.
static bool runs_top_level(Runtime *runtime) {
    if (runtime->recording->job == NONE)
        return false;
    const Job *job = RECORDED(runtime, jobs, Job, runtime->recording->job);
    int frame =
        job->kind == JOB_AWAIT ? RECORDED(runtime, events, Event, job->created_at)->frame : NONE;
    return job->kind == JOB_SCRIPT ||
           (frame != NONE && RECORDED(runtime, frames, Frame, frame)->is_top_level);
}

static GArray *read_stack(Runtime *runtime, const char *text, int innermost_line) {
    GArray *stack = g_array_sized_new(FALSE, FALSE, sizeof(StackFrame), 8);
    for (StackFrame frame; stack_next_frame(&text, &frame);)
        g_array_append_val(stack, frame);
    if (stack->len == 0)
        return stack;
    if (innermost_line > 0)
        g_array_index(stack, StackFrame, 0).line = innermost_line;
    StackFrame *outermost = &g_array_index(stack, StackFrame, stack->len - 1);
    outermost->is_top_level |= outermost->name_length == 0 && runs_top_level(runtime);
    return stack;
}

static bool is_same_frame(const Frame *old, StackFrame seen) {
    return seen.line == old->line && seen.is_top_level == old->is_top_level &&
           (int)strlen(old->name) == seen.name_length &&
           memcmp(old->name, seen.name, seen.name_length) == 0;
}

// Adds a stack's frames, sharing the outer ones with the previous stack.
static int intern_stack(Runtime *runtime, const GArray *stack) {
    Recording *recording = runtime->recording;
    int depth = (int)stack->len, shared = NONE, shared_depth = 0;
    const StackFrame *frames = (const StackFrame *)stack->data;
    for (int at = recording->frame; at != NONE;) {
        const Frame *old = RECORDED(runtime, frames, Frame, at);
        bool same = old->depth <= depth && is_same_frame(old, frames[depth - old->depth]);
        if (!same || shared == NONE) {
            shared = same ? at : NONE;
            shared_depth = same ? old->depth : 0;
        }
        at = old->caller;
    }
    for (int level = shared_depth + 1; level <= depth; level++) {
        const StackFrame *seen = &frames[depth - level];
        g_autofree char *name = g_strndup(seen->name, seen->name_length);
        Frame frame = {recording_string(runtime, name), seen->line, shared, level,
                       seen->is_top_level};
        shared = (int)recording->frames->len;
        g_array_append_val(recording->frames, frame);
    }
    return recording->frame = shared;
}

Place recording_between_calls(Runtime *runtime) {
    if (!recording_is_on(runtime))
        return (Place){NONE, 0};
    markers_name_microtask(runtime);
    int job = runtime->recording->job;
    return (Place){NONE, job == NONE ? 0 : RECORDED(runtime, jobs, Job, job)->line};
}

Place recording_here(Runtime *runtime) {
    return recording_on_line(runtime, 0);
}

Place recording_on_line(Runtime *runtime, int line) {
    markers_name_microtask(runtime);
    const char *text = recording_is_on(runtime) ? capture(runtime) : NULL;
    if (!text)
        return recording_between_calls(runtime);
    runtime->recording->stack_bytes_read += strlen(text);
    g_autoptr(GArray) stack = read_stack(runtime, text, line);
    int frame = intern_stack(runtime, stack);
    JS_FreeCString(runtime->js, text);
    if (frame == NONE)
        return recording_between_calls(runtime);
    return (Place){frame, RECORDED(runtime, frames, Frame, frame)->line};
}

const char *recording_called_builtin(Runtime *runtime) {
    const char *text = capture(runtime);
    StackFrame called = {0};
    for (const char *line = text; line && *line && !stack_top(line).is_puzzle;) {
        called = stack_top(line);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    g_autofree char *name = called.is_builtin ? g_strndup(called.name, called.name_length) : NULL;
    JS_FreeCString(runtime->js, text);
    return recording_string(runtime, name);
}

int recorder_line(Runtime *runtime) {
    const char *text = capture(runtime), *rest = text;
    StackFrame frame;
    bool found = text && stack_next_frame(&rest, &frame);
    JS_FreeCString(runtime->js, text);
    return found ? frame.line : recording_between_calls(runtime).line;
}
