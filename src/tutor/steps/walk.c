#include "tutor/steps/walk.h"

#include "model/trace_queries.h"
#include "tutor/words/asides.h"
#include "tutor/words/telling.h"

enum { MOST_CALLS_TOLD = 8 }; // more than these between two events make one step

// A function on the stack.
typedef struct {
    int node;
    const Frame *frame; // NULL when it is known to be called, but no event has shown it yet
    int call_line;
} Level;

typedef struct {
    TraceWalk walk;
    Narrator *narrator;
    const Trace *trace;
    const Event *event;
    GArray *levels;   // of Level, outermost first
    GPtrArray *path;  // scratch: the frames of an event
    int *span_depths; // of the stack outside each span
    int job;          // running, or the last that ran
    int printed;
    int task; // the loop's callback that is running, or ran last
} Walker;

static int depth(const Walker *walker) {
    return (int)walker->levels->len;
}

static Level *level_at(Walker *walker, int index) {
    return &g_array_index(walker->levels, Level, index);
}

static void add_step(Walker *walker, StepKind kind, Told told) {
    const Job *job = &walker->trace->jobs[walker->job];
    const Event *event = walker->event;
    bool prints = kind == STEP_PRINT;
    walker->printed += prints;
    WalkStep step = {
        .step = {.kind = kind,
                 .line = told.line,
                 .phase = event ? event->phase : PHASE_SCRIPT,
                 .time = event ? event->time : 0,
                 .task = walker->task,
                 .from = kind == STEP_FINISH  ? QUEUE_NONE
                         : kind == STEP_CLICK ? QUEUE_TASKS
                                              : job_queue(job->kind),
                 .error = kind == STEP_ERROR && event
                              ? SAY(walker->narrator, CONSOLE_UNCAUGHT, .text = event->text)
                              : NULL,
                 .print = prints ? walker->printed - 1 : NONE,
                 .output_count = walker->printed,
                 .depth = depth(walker),
                 .sentence = told.text},
        .top = depth(walker) ? level_at(walker, depth(walker) - 1)->node : NONE,
    };
    g_array_append_val(walker->walk.steps, step);
}

static const char *stack_name(const char *name) {
    return *name ? name : catalogue_text(SAY_FRAME_ANONYMOUS);
}

static void push(Walker *walker, const char *name, int call_line) {
    int caller = depth(walker) ? level_at(walker, depth(walker) - 1)->node : NONE;
    StackNode node = {stack_name(name), caller};
    Level level = {(int)walker->walk.nodes->len, NULL, call_line};
    g_array_append_val(walker->walk.nodes, node);
    g_array_append_val(walker->levels, level);
}

static void bind(Walker *walker, int index, const Frame *frame) {
    Level *level = level_at(walker, index);
    level->frame = frame;
    g_array_index(walker->walk.nodes, StackNode, level->node).name =
        frame->is_top_level ? catalogue_text(SAY_FRAME_SCRIPT) : stack_name(frame->name);
}

static const char *level_phrase(Walker *walker, int index) {
    const Frame *frame = level_at(walker, index)->frame;
    if (index == 0 && (!frame || !*frame->name))
        return narrator_runner(walker->narrator, walker->job);
    return narrator_function(walker->narrator, frame ? frame->name : "", SAY_A_FUNCTION);
}

static void return_to(Walker *walker, int height) {
    if (height >= depth(walker))
        return;
    int line = level_at(walker, height)->call_line;
    g_array_set_size(walker->levels, height);
    if (height > 0)
        add_step(walker, STEP_RETURN,
                 TELL(walker->narrator, line, RETURNS, .who = level_phrase(walker, height - 1)));
}

static int call_line(const Walker *walker, const Frame *frame) {
    return frame->caller == NONE ? 0 : walker->trace->frames[frame->caller].line;
}

static bool is_same_call(const Walker *walker, const Level *level, const Frame *frame) {
    return !level->frame || level->frame == frame ||
           (g_str_equal(level->frame->name, frame->name) &&
            call_line(walker, level->frame) == call_line(walker, frame));
}

// Makes the stack that of a frame, with a step for each return and call on the way.
static void move_to(Walker *walker, int frame) {
    if (frame == NONE) {
        return_to(walker, 0);
        return;
    }
    const Frame *frames = walker->trace->frames;
    int height = frames[frame].depth, kept = 0;
    g_ptr_array_set_size(walker->path, height);
    const Frame **path = (const Frame **)walker->path->pdata;
    for (int i = height - 1; i >= 0; i--, frame = frames[frame].caller)
        path[i] = &frames[frame];
    for (; kept < MIN(height, depth(walker)) &&
           is_same_call(walker, level_at(walker, kept), path[kept]);
         kept++)
        bind(walker, kept, path[kept]);
    return_to(walker, kept);

    int calls = height - kept;
    for (int i = kept; i < height; i++) {
        int line = i ? path[i - 1]->line : path[i]->line;
        push(walker, "", line);
        bind(walker, i, path[i]);
        if (path[i]->is_top_level || (calls > MOST_CALLS_TOLD && i < height - 1))
            continue;
        Blanks blanks = {.who = narrator_function(walker->narrator, path[i]->name, SAY_A_FUNCTION),
                         .n = calls};
        add_step(walker, STEP_CALL,
                 told_new(walker->narrator, line,
                          calls > MOST_CALLS_TOLD ? SAY_CALLS_DEEP : SAY_CALLS, &blanks));
    }
}

static Told tell_dequeue(Narrator *narrator, int index) {
    const Job *job = &narrator->trace->jobs[index];
    Told told = tell_start(narrator, index);
    if (job->kind == JOB_SCRIPT || job_is_silent(narrator->trace, job) ||
        told.message == SAY_RESUMES_THROWING || told.message == SAY_COMPLETES)
        return told;
    Message message = job_is_microtask(job)                          ? SAY_MICROTASK_STARTS
                      : job->kind == JOB_TICK                        ? SAY_TICK_STARTS
                      : job_is_timer(job)                            ? SAY_TIMER_STARTS
                      : job_user_click(narrator->trace, job) != NONE ? SAY_LISTENER_STARTS
                                                                     : SAY_TASK_STARTS;
    return told_new(narrator, told.line, message,
                    &(Blanks){.who = narrator_waiter(narrator, index)});
}

static void start_job(Walker *walker, int index) {
    const Job *job = &walker->trace->jobs[index];
    walker->job = index;
    walker->task = MAX(job->task, 0);
    g_array_set_size(walker->levels, 0);
    Told told = tell_dequeue(walker->narrator, index);
    if (job->kind == JOB_SCRIPT) {
        push(walker, catalogue_text(SAY_FRAME_SCRIPT), 0);
        told.line = MAX(told.line, 1);
    } else if (job->body_line && !job_is_silent(walker->trace, job)) {
        push(walker, job->name, 0);
    }
    add_step(walker, STEP_START, told);
}

// A step of its own only if the last one left something on the stack.
static void end_job(Walker *walker) {
    Narrator *narrator = walker->narrator;
    GArray *steps = walker->walk.steps;
    g_array_set_size(walker->levels, 0);
    if (!steps->len || !g_array_index(steps, WalkStep, steps->len - 1).step.depth)
        return;
    add_step(walker, STEP_END, TELL(narrator, 0, STACK_EMPTIES, 0));
}

static void enter_span(Walker *walker, int at) {
    const Event *event = walker->event;
    const Span *span = &walker->trace->spans[event->subject];
    bool in_callee = span->kind == SPAN_ASYNC_CALL && event->frame != NONE;
    const Frame *callee = in_callee ? &walker->trace->frames[event->frame] : NULL;
    // An async function that is itself the callback has had its step.
    if (in_callee && callee->depth == depth(walker) &&
        !level_at(walker, callee->depth - 1)->frame) {
        move_to(walker, event->frame);
        walker->span_depths[event->subject] = callee->depth - 1;
        return;
    }
    move_to(walker, in_callee ? callee->caller : event->frame);
    walker->span_depths[event->subject] = depth(walker);
    push(walker, span->kind == SPAN_DISPATCH ? "" : span->name, span->line);
    if (in_callee)
        bind(walker, depth(walker) - 1, callee);
    add_step(walker, STEP_CALL, tell_event(walker->narrator, at));
}

// The click opens the task in which its listeners run.
static void start_click(Walker *walker, int at) {
    const Trace *trace = walker->trace;
    const Event *next = &trace->events[MIN(at + 1, trace->event_count - 1)];
    const Job *listener = next->kind == EVENT_JOB_CREATE ? &trace->jobs[next->subject] : NULL;
    walker->task = listener && job_ran(listener) ? listener->task : walker->task + 1;
    add_step(walker, STEP_CLICK, tell_event(walker->narrator, at));
}

static StepKind step_kind(EventKind kind) {
    switch (kind) {
    case EVENT_JOB_CREATE:
    case EVENT_JOB_QUEUE:
        return STEP_SCHEDULE;
    case EVENT_JOB_CANCEL:
        return STEP_CANCEL;
    case EVENT_PRINT:
        return STEP_PRINT;
    case EVENT_UNCAUGHT:
        return STEP_ERROR;
    case EVENT_BLOCK:
        return STEP_BLOCK;
    default:
        return STEP_SETTLE;
    }
}

// Returns whether the event has a step, which is then the last one.
static bool walk_event(Walker *walker, int at) {
    const Event *event = walker->event = &walker->trace->events[at];
    if (event->job != NONE && job_is_bookkeeping(walker->trace, &walker->trace->jobs[event->job]))
        return false;
    switch (event->kind) {
    case EVENT_JOB_START:
        start_job(walker, event->subject);
        return true;
    case EVENT_JOB_END:
        end_job(walker);
        return true;
    case EVENT_USER_CLICK:
        start_click(walker, at);
        return true;
    case EVENT_SPAN_ENTER:
        enter_span(walker, at);
        return true;
    case EVENT_SPAN_LEAVE:
        return_to(walker, walker->span_depths[event->subject]);
        return true;
    default:
        break;
    }
    Told told = tell_event(walker->narrator, at);
    if (!told.text)
        return false;
    move_to(walker, event->frame);
    add_step(walker, step_kind(event->kind), told);
    return true;
}

static void finish(Walker *walker) {
    Narrator *narrator = walker->narrator;
    Told told = tell_end_of_run(narrator);
    g_array_set_size(walker->levels, 0);
    walker->printed = narrator->order->print_count;
    add_step(walker, STEP_FINISH, told.text ? told : TELL(narrator, 0, ALL_DONE, 0));
}

TraceWalk walk_trace(Narrator *narrator, const char *code) {
    const Trace *trace = narrator->trace;
    g_autoptr(GArray) levels = g_array_new(false, false, sizeof(Level));
    g_autoptr(GPtrArray) path = g_ptr_array_new();
    int *span_depths = g_new0(int, trace->span_count + 1);
    TraceWalk walk = {g_array_new(false, false, sizeof(WalkStep)),
                      g_array_new(false, false, sizeof(StackNode)),
                      g_new(int, trace->event_count + 1)};
    Walker walker = {walk, narrator, trace, NULL, levels, path, span_depths, 0, 0, 0};
    g_autoptr(GArray) asides = asides_find(narrator, code);
    guint next_aside = 0;
    for (int at = 0; at < trace->event_count;) {
        bool has_step = walk_event(&walker, at);
        for (int last = told_through(trace, at); at <= last; at++)
            walk.step_of_event[at] = (int)walk.steps->len - has_step;
        for (Told told; (told = asides_take(asides, &next_aside, at - 1)).text;)
            add_step(&walker, STEP_NOTE, told);
    }
    walk.step_of_event[trace->event_count] = (int)walk.steps->len;
    finish(&walker);
    g_free(span_depths);
    return walk;
}

void walk_clear(TraceWalk *walk) {
    g_array_unref(walk->steps);
    g_array_unref(walk->nodes);
    g_free(walk->step_of_event);
}
