// Logs events in their true order: each comes after what has settled or been queued unseen.
#include "runtime/tracing/recorder.h"

#include "runtime/quickjs/peek.h"
#include "runtime/tracing/markers.h"
#include "runtime/tracing/promise_table.h"

enum {
    MOST_EVENTS = 100000,
    // A stack trace costs as much as the stack is deep, so a deep recursion ends the trace early.
    MOST_STACK_BYTES = 16 << 20,
    BLOCK_MS = 2, // less than this between two events is not worth telling
};

Event *recording_log(Runtime *runtime, EventKind kind, int subject, Place place) {
    if (!recording_is_on(runtime))
        return NULL;
    Recording *recording = runtime->recording;
    if (recording->events->len >= MOST_EVENTS || recording->stack_bytes_read > MOST_STACK_BYTES) {
        recording->truncated = true;
        return NULL;
    }
    markers_name_microtask(runtime);
    promise_table_poll(runtime);
    markers_mark(runtime);
    return recording_log_late(runtime, kind, subject, place);
}

void recording_spend(Runtime *runtime, double ms) {
    markers_name_microtask(runtime);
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

void recording_describe_callback(Runtime *runtime, Job *job, JSValueConst callback) {
    JSContext *js = runtime->js;
    if (!recording_is_on(runtime) || !JS_IsFunction(js, callback))
        return;
    const char *name = peek_string(js, callback, "name"); // NULL for a proxy, which is left alone
    job->name = recording_string(runtime, name);
    job->body_line = name ? stack_function_line(js, callback) : 0;
    JS_FreeCString(js, name);
}

int recording_add_job(Runtime *runtime, Job job, Place place) {
    Event *event = recording_log(runtime, EVENT_JOB_CREATE, NONE, place);
    if (!event)
        return NONE;
    job.line = job.line ? job.line : place.line;
    job.parent = event->job;
    job.created_at = (int)runtime->recording->events->len - 1;
    event->subject = (int)runtime->recording->jobs->len;
    g_array_append_val(runtime->recording->jobs, job);
    return event->subject;
}

int recorder_timer(Runtime *runtime, JobKind kind, const char *api, JSValueConst callback,
                   double asked_delay, double delay) {
    runtime_count_timer(runtime, kind, delay);
    if (!recording_is_on(runtime))
        return NONE;
    Job job = recording_blank_job(kind, recording_string(runtime, api));
    recording_describe_callback(runtime, &job, callback);
    job.asked_delay = asked_delay;
    job.delay = delay;
    return recording_add_job(runtime, job, recording_here(runtime));
}

int recorder_job(Runtime *runtime, JobKind kind, const char *api, JSValueConst callback) {
    return recorder_timer(runtime, kind, api, callback, 0, 0);
}

int recorder_repeat_job(Runtime *runtime, int job, double delay) {
    if (!recording_is_on(runtime) || job == NONE)
        return NONE;
    Job repeat = *RECORDED(runtime, jobs, Job, job);
    repeat.delay = delay;
    repeat.task = NONE;
    return recording_add_job(runtime, repeat, recording_here(runtime));
}

void recorder_cancel_job(Runtime *runtime, int job) {
    if (!recording_is_on(runtime) || job == NONE ||
        RECORDED(runtime, jobs, Job, job)->task != NONE ||
        RECORDED(runtime, jobs, Job, job)->cancelled_at != NONE)
        return;
    const char *builtin = recording_called_builtin(runtime);
    Event *event = recording_log(runtime, EVENT_JOB_CANCEL, job, recording_here(runtime));
    if (!event)
        return;
    if (g_str_has_prefix(builtin, "clear") || g_str_has_prefix(builtin, "cancel"))
        event->text = builtin;
    RECORDED(runtime, jobs, Job, job)->cancelled_at = (int)runtime->recording->events->len - 1;
}

void recorder_start_job(Runtime *runtime, int job) {
    recorder_end_job(runtime);
    if (recording_is_on(runtime) && job != NONE && RECORDED(runtime, jobs, Job, job)->task != NONE)
        job = recorder_repeat_job(runtime, job, RECORDED(runtime, jobs, Job, job)->delay);
    if (recording_is_on(runtime) && job != NONE)
        recording_start_job(runtime, job);
}

void recorder_end_job(Runtime *runtime) {
    if (!recording_is_on(runtime) || runtime->recording->job == NONE)
        return;
    recording_log(runtime, EVENT_JOB_END, runtime->recording->job, (Place){NONE, 0});
    runtime->recording->job = NONE;
}

int recording_enter_span(Runtime *runtime, Span span, Place place) {
    Event *event = recording_log(runtime, EVENT_SPAN_ENTER, NONE, place);
    if (!event)
        return NONE;
    span.entered_at = span.left_at = NONE;
    event->subject = (int)runtime->recording->spans->len;
    g_array_append_val(runtime->recording->spans, span);
    return event->subject;
}

void recording_leave_span(Runtime *runtime, int span, Place place) {
    if (recording_is_on(runtime) && span != NONE &&
        RECORDED(runtime, spans, Span, span)->left_at == NONE &&
        recording_log(runtime, EVENT_SPAN_LEAVE, span, place))
        RECORDED(runtime, spans, Span, span)->left_at = (int)runtime->recording->events->len - 1;
}

int recorder_enter_dispatch(Runtime *runtime, const char *api) {
    Place place = recording_here(runtime);
    Span span = {.kind = SPAN_DISPATCH,
                 .name = recording_is_on(runtime) ? recording_string(runtime, api) : "",
                 .line = place.line,
                 .promise = NONE};
    return recording_enter_span(runtime, span, place);
}

void recorder_leave_span(Runtime *runtime, int span) {
    if (span != NONE)
        recording_leave_span(runtime, span, recording_here(runtime));
}

void recorder_user_click(Runtime *runtime, const char *selector) {
    Event *event = recording_log(runtime, EVENT_USER_CLICK, NONE, (Place){NONE, 0});
    if (event)
        event->text = recording_string(runtime, selector);
}
