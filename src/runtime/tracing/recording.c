// The trace's tables, and the writes to them that need nothing else.
#include "runtime/tracing/recording.h"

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

Job recording_blank_job(JobKind kind, const char *api) {
    return (Job){.kind = kind,
                 .api = api,
                 .name = "",
                 .non_function = "",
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

// What was queued or settled before a job starts has been logged, so this needs no marker.
void recording_start_job(Runtime *runtime, int index) {
    Recording *recording = runtime->recording;
    Job *job = RECORDED(runtime, jobs, Job, index);
    job->task = recording->task;
    recording->job = index;
    recording_log_late(runtime, EVENT_JOB_START, index,
                       (Place){NONE, job->body_line ? job->body_line : job->line});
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
