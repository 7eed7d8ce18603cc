// Turns a recording into a trace: puts each microtask's queueing among the events, and links
// jobs, promises and spans to theirs.
#include "runtime/tracing/provenance.h"
#include "runtime/tracing/recording.h"

#include <stdlib.h>

static void link_events(Trace *trace) {
    for (int i = 0; i < trace->job_count; i++) {
        Job *job = &trace->jobs[i];
        job->created_at = job->queued_at = job->started_at = job->ended_at = NONE;
    }
    for (int at = 0; at < trace->event_count; at++) {
        Event *event = &trace->events[at];
        int subject = event->subject;
        switch (event->kind) {
        case EVENT_JOB_CREATE:
            trace->jobs[subject].created_at = at;
            break;
        case EVENT_JOB_QUEUE:
            trace->jobs[subject].queued_at = at;
            break;
        case EVENT_JOB_START:
            trace->jobs[subject].started_at = at;
            event->line = event->line ? event->line : trace->jobs[subject].line;
            break;
        case EVENT_JOB_END:
            trace->jobs[subject].ended_at = at;
            break;
        case EVENT_JOB_CANCEL:
            trace->jobs[subject].cancelled_at = at;
            break;
        case EVENT_SPAN_ENTER:
            trace->spans[subject].entered_at = at;
            break;
        case EVENT_SPAN_LEAVE:
            trace->spans[subject].left_at = at;
            break;
        case EVENT_SETTLE:
            trace->promises[subject].settled_at = at;
            break;
        default:
            break;
        }
    }
}

// For a microtask whose marker never ran: just after it was both made and free to run.
static int earliest_position(const Trace *trace, const Job *job) {
    if (job->created_at == NONE)
        return job->started_at;
    if (job->promise == NONE)
        return job->created_at + 1;
    int settled_at = trace->promises[job->promise].settled_at;
    return settled_at == NONE ? job->started_at : MAX(job->created_at, settled_at) + 1;
}

static int compare_queued(const void *left, const void *right) {
    const Queued *a = left, *b = right;
    return a->position != b->position ? a->position - b->position : a->job - b->job;
}

// Adds the microtasks that were still in the queue when the run or the trace ended.
static void add_unrun(const Trace *trace, GArray *queued) {
    guint ran = queued->len;
    for (int i = 0; i < trace->job_count; i++) {
        const Job *job = &trace->jobs[i];
        if (job_queue(job->kind) != QUEUE_MICROTASKS || job->started_at != NONE)
            continue;
        Queued entry = {i, earliest_position(trace, job)};
        if (entry.position != NONE)
            g_array_append_val(queued, entry);
    }
    if (queued->len > ran)
        qsort(&g_array_index(queued, Queued, ran), queued->len - ran, sizeof(Queued),
              compare_queued);
}

static void settle_positions(const Trace *trace, GArray *queued) {
    int previous = 1;
    for (guint i = 0; i < queued->len; i++) {
        Queued *entry = &g_array_index(queued, Queued, i);
        const Job *job = &trace->jobs[entry->job];
        int position = entry->position == NONE ? earliest_position(trace, job) : entry->position;
        if (job->started_at != NONE)
            position = MIN(position, job->started_at);
        // A hook logs that an async function leaves before the engine acts on its await or return.
        const Event *before = &trace->events[position - 1];
        if (before->kind == EVENT_SPAN_LEAVE && job->created_at == position - 2)
            position--;
        entry->position = previous = MAX(position, previous);
    }
}

static void append_queueing(GArray *events, Trace *trace, int index) {
    Event event = g_array_index(events, Event, events->len - 1);
    Job *job = &trace->jobs[index];
    if (event.kind == EVENT_JOB_END)
        event.job = NONE;
    event.subject = index;
    event.by_call = false;
    event.text = "";
    if (job->created_at == NONE) {
        event.kind = EVENT_JOB_CREATE;
        job->parent = event.job;
        job->line = job->line ? job->line : event.line;
        g_array_append_val(events, event);
    }
    event.kind = EVENT_JOB_QUEUE;
    event.line = event.line ? event.line : job->line;
    g_array_append_val(events, event);
}

static void merge_queueings(Trace *trace, const GArray *queued) {
    GArray *events =
        g_array_sized_new(FALSE, FALSE, sizeof(Event), trace->event_count + queued->len);
    int *moved_to = g_new(int, trace->event_count + 1);
    guint next = 0;
    for (int at = 0; at <= trace->event_count; at++) {
        for (; next < queued->len && g_array_index(queued, Queued, next).position == at; next++)
            append_queueing(events, trace, g_array_index(queued, Queued, next).job);
        moved_to[at] = (int)events->len;
        if (at < trace->event_count)
            g_array_append_val(events, trace->events[at]);
    }
    for (int i = 0; i < trace->promise_count; i++)
        trace->promises[i].created_at = moved_to[trace->promises[i].created_at];
    g_free(moved_to);
    g_free(trace->events);
    trace->event_count = (int)events->len;
    trace->events = (Event *)g_array_free(events, FALSE);
}

static void identify_apis(Trace *trace) {
    for (int i = 0; i < trace->job_count; i++)
        trace->jobs[i].api_id = api_from_label(trace->jobs[i].api);
    for (int i = 0; i < trace->promise_count; i++)
        trace->promises[i].api_id = api_from_label(trace->promises[i].api);
    for (int i = 0; i < trace->span_count; i++) {
        Span *span = &trace->spans[i];
        span->api_id = span->kind == SPAN_DISPATCH ? api_from_label(span->name) : API_OTHER;
    }
}

static void *take_table(GArray *table, int *count) {
    *count = (int)table->len;
    return g_array_free(table, FALSE);
}

Trace *recording_finish(Recording *recording) {
    Trace *trace = g_new0(Trace, 1);
    trace->events = take_table(recording->events, &trace->event_count);
    trace->jobs = take_table(recording->jobs, &trace->job_count);
    trace->promises = take_table(recording->promises, &trace->promise_count);
    trace->spans = take_table(recording->spans, &trace->span_count);
    trace->frames = take_table(recording->frames, &trace->frame_count);
    trace->truncated = recording->truncated;
    trace->strings = recording->strings;
    identify_apis(trace);
    link_events(trace);
    add_unrun(trace, recording->queued);
    settle_positions(trace, recording->queued);
    merge_queueings(trace, recording->queued);
    link_events(trace);
    provenance_find(trace);
    g_array_unref(recording->queued);
    g_free(recording);
    return trace;
}
