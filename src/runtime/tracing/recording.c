// Logs events, with their stacks.
#include "runtime/tracing/recording.h"

#include "runtime/quickjs/stack.h"
#include "runtime/tracing/microtasks.h"
#include "runtime/tracing/promise_table.h"

enum {
    MOST_EVENTS = 100000,
    // A stack trace costs as much as the stack is deep, so a deep recursion ends the trace early.
    MOST_STACK_BYTES = 16 << 20,
    BLOCK_MS = 2, // less than this between two events is not worth telling
};

static GArray *new_table(size_t element_size, guint expected) {
    return g_array_sized_new(FALSE, FALSE, element_size, expected);
}

Recording *recording_new(void) {
    Recording *recording = g_new(Recording, 1);
    *recording = (Recording){
        .events = new_table(sizeof(Event), 64),
        .jobs = new_table(sizeof(Job), 16),
        .promises = new_table(sizeof(Promise), 16),
        .spans = new_table(sizeof(Span), 8),
        .frames = new_table(sizeof(Frame), 32),
        .queued = new_table(sizeof(Queued), 16),
        .strings = g_string_chunk_new(512),
        .job = NONE,
        .task = NONE,
        .frame = NONE,
        .heralded = NONE,
    };
    return recording;
}

const char *recording_string(Runtime *runtime, const char *text) {
    if (!text || !*text || !runtime->recording)
        return "";
    g_autofree char *valid = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
    return g_string_chunk_insert(runtime->recording->strings, valid ? valid : text);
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
    GArray *stack = new_table(sizeof(StackFrame), 8);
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

static bool is_same_frame(const Frame *old, StackFrame new) {
    return new.line == old->line &&new.is_top_level == old->is_top_level &&
           (int)strlen(old->name) ==
               new.name_length &&memcmp(old->name, new.name, new.name_length) == 0;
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
        const StackFrame *new = &frames[depth - level];
        g_autofree char *name = g_strndup(new->name, new->name_length);
        Frame frame = {recording_string(runtime, name), new->line, shared, level,
                       new->is_top_level};
        shared = (int)recording->frames->len;
        g_array_append_val(recording->frames, frame);
    }
    return recording->frame = shared;
}

Place recording_between_calls(Runtime *runtime) {
    if (!recording_is_on(runtime))
        return (Place){NONE, 0};
    recording_name_microtask(runtime);
    int job = runtime->recording->job;
    return (Place){NONE, job == NONE ? 0 : RECORDED(runtime, jobs, Job, job)->line};
}

Place recording_here(Runtime *runtime) {
    return recording_on_line(runtime, 0);
}

Place recording_on_line(Runtime *runtime, int line) {
    recording_name_microtask(runtime);
    const char *text = recording_is_on(runtime) ? stack_capture(runtime) : NULL;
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

int recorder_line(Runtime *runtime) {
    const char *text = stack_capture(runtime), *rest = text;
    StackFrame frame;
    bool found = text && stack_next_frame(&rest, &frame);
    JS_FreeCString(runtime->js, text);
    return found ? frame.line : recording_between_calls(runtime).line;
}

Event *recording_log_late(Runtime *runtime, EventKind kind, int subject, Place place) {
    if (!recording_is_on(runtime))
        return NULL;
    Recording *recording = runtime->recording;
    Event event = {.kind = kind,
                   .subject = subject,
                   .job = recording->job,
                   .frame = place.frame,
                   .line = place.line,
                   .phase = recording->moment.phase,
                   .time = runtime->clock.now,
                   .text = ""};
    g_array_append_val(recording->events, event);
    recording->spent = 0;
    return RECORDED(runtime, events, Event, recording->events->len - 1);
}

Event *recording_log(Runtime *runtime, EventKind kind, int subject, Place place) {
    if (!recording_is_on(runtime))
        return NULL;
    Recording *recording = runtime->recording;
    if (recording->events->len >= MOST_EVENTS || recording->stack_bytes_read > MOST_STACK_BYTES) {
        recording->truncated = true;
        return NULL;
    }
    recording_name_microtask(runtime);
    promise_table_poll(runtime);
    microtasks_mark(runtime);
    return recording_log_late(runtime, kind, subject, place);
}

void recording_spend(Runtime *runtime, double ms) {
    recording_name_microtask(runtime);
    if (!recording_is_on(runtime) || runtime->recording->job == NONE)
        return;
    Recording *recording = runtime->recording;
    double spent = recording->spent + ms;
    Event *block = RECORDED(runtime, events, Event, recording->events->len - 1);
    if (block->kind != EVENT_BLOCK)
        block = spent < BLOCK_MS ? NULL
                                 : recording_log(runtime, EVENT_BLOCK, 0, recording_here(runtime));
    if (block) {
        block->subject = (int)MIN(spent + 0.5, G_MAXINT);
        block->time = runtime->clock.now;
    }
    recording->spent = spent;
}

static bool is_in_ring(Phase phase) {
    return phase >= PHASE_TIMERS && phase <= PHASE_CLOSE;
}

void recording_begin_task(Runtime *runtime, Moment moment) {
    if (!recording_is_on(runtime))
        return;
    Recording *recording = runtime->recording;
    Phase *phase = &recording->moment.phase;
    bool new_lap = is_in_ring(moment.phase) && moment.turn != recording->moment.turn;
    bool moves = recording->task == NONE || *phase != moment.phase || new_lap;
    while (moves) {
        if (!is_in_ring(moment.phase))
            *phase = moment.phase;
        else
            *phase = is_in_ring(*phase) && *phase != PHASE_CLOSE ? *phase + 1 : PHASE_TIMERS;
        moves = *phase != moment.phase;
        Event *event = recording_log(runtime, EVENT_PHASE, NONE, (Place){NONE, 0});
        if (event && !moves)
            event->time = MAX(event->time, moment.now);
    }
    recording->moment = moment;
    recording->task++;
}
