// Records jobs and spans.
#include "runtime/tracing/recorder.h"

#include "runtime/quickjs/peek.h"
#include "runtime/tracing/recording.h"

Job recording_blank_job(JobKind kind, const char *api) {
    return (Job){.kind = kind,
                 .api = api,
                 .name = "",
                 .parent = NONE,
                 .promise = NONE,
                 .result = NONE,
                 .span = NONE,
                 .task = NONE,
                 .created_at = NONE,
                 .queued_at = NONE,
                 .started_at = NONE,
                 .ended_at = NONE,
                 .cancelled_at = NONE};
}

static int body_line(JSContext *js, JSValueConst function) {
    JSValue file = JS_GetPropertyStr(js, function, "fileName");
    const char *file_name = JS_IsString(file) ? JS_ToCString(js, file) : NULL;
    int line = 0;
    if (g_strcmp0(file_name, PUZZLE_FILE) == 0) {
        JSValue number = JS_GetPropertyStr(js, function, "lineNumber");
        line = JS_VALUE_GET_TAG(number) == JS_TAG_INT ? JS_VALUE_GET_INT(number) : 0;
        JS_FreeValue(js, number);
    }
    JS_FreeCString(js, file_name);
    JS_FreeValue(js, file);
    return line;
}

void recording_describe_callback(Runtime *runtime, Job *job, JSValueConst callback) {
    JSContext *js = runtime->js;
    if (!recording_is_on(runtime) || !JS_IsFunction(js, callback))
        return;
    const char *name = peek_string(js, callback, "name"); // NULL for a proxy, which is left alone
    job->name = recording_string(runtime, name);
    job->body_line = name ? body_line(js, callback) : 0;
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
    if (recording_is_on(runtime) && job != NONE &&
        RECORDED(runtime, jobs, Job, job)->task == NONE &&
        RECORDED(runtime, jobs, Job, job)->cancelled_at == NONE &&
        recording_log(runtime, EVENT_JOB_CANCEL, job, recording_here(runtime)))
        RECORDED(runtime, jobs, Job, job)->cancelled_at = (int)runtime->recording->events->len - 1;
}

// What was queued or settled before a job starts has been logged, so this needs no marker.
static void start(Runtime *runtime, int index) {
    Recording *recording = runtime->recording;
    Job *job = RECORDED(runtime, jobs, Job, index);
    job->task = recording->task;
    recording->job = index;
    recording_log_late(runtime, EVENT_JOB_START, index,
                       (Place){NONE, job->body_line ? job->body_line : job->line});
}

void recorder_start_job(Runtime *runtime, int job) {
    recorder_end_job(runtime);
    if (recording_is_on(runtime) && job != NONE && RECORDED(runtime, jobs, Job, job)->task != NONE)
        job = recorder_repeat_job(runtime, job, RECORDED(runtime, jobs, Job, job)->delay);
    if (recording_is_on(runtime) && job != NONE)
        start(runtime, job);
}

void recording_start_microtask(Runtime *runtime, int job) {
    if (!recording_is_on(runtime) || job == NONE || !runtime->recording->microtask_unnamed)
        return;
    runtime->recording->microtask_unnamed = false;
    g_array_append_val(runtime->recording->queued, ((Queued){job, NONE}));
    start(runtime, job);
}

void recording_name_microtask(Runtime *runtime) {
    if (!recording_is_on(runtime) || !runtime->recording->microtask_unnamed)
        return;
    Recording *recording = runtime->recording;
    int index = recording->heralded;
    recording->heralded = NONE;
    if (index == NONE) {
        Job job = recording_blank_job(JOB_ENGINE, "promise");
        index = (int)recording->jobs->len;
        g_array_append_val(recording->jobs, job);
    }
    recording_start_microtask(runtime, index);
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

const Job *recording_oldest_waiting_task(Runtime *runtime) {
    for (guint i = 0; runtime->recording && i < runtime->recording->jobs->len; i++) {
        const Job *job = RECORDED(runtime, jobs, Job, i);
        if (job->kind >= JOB_TIMEOUT && job->task == NONE && job->cancelled_at == NONE)
            return job;
    }
    return NULL;
}

int recording_last_line(Runtime *runtime) {
    for (guint i = runtime->recording ? runtime->recording->jobs->len : 0; i-- > 0;)
        if (RECORDED(runtime, jobs, Job, i)->line)
            return RECORDED(runtime, jobs, Job, i)->line;
    return 0;
}
