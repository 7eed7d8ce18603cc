// What each lane lists, and from which step to which.
#include "model/trace_queries.h"
#include "tutor/steps/walk.h"

// With more promises than this, a settled one leaves the list once nothing needs it.
enum { PROMISES_KEPT = 12 };

typedef struct {
    Narrator *narrator;
    const Trace *trace;
    const TraceWalk *walk;
    GArray **lanes;
} Lister;

typedef struct {
    double due;
    LaneItem entry;
} TimerItem;

static int step_of(const Lister *lister, int event) {
    return event == NONE ? (int)lister->walk->steps->len : lister->walk->step_of_event[event];
}

static Message label_message(const Narrator *narrator, const Job *job) {
    switch (job->kind) {
    case JOB_AWAIT:
        return *job->name                                 ? SAY_LABEL_REST
               : job_resumes_module(narrator->trace, job) ? SAY_LABEL_REST_MODULE
                                                          : SAY_LABEL_REST_ANONYMOUS;
    case JOB_THENABLE:
        return job->body_line ? SAY_LABEL_THENABLE : SAY_LABEL_ADOPT_FIRST;
    case JOB_ADOPTION:
        return SAY_LABEL_ADOPT_SECOND;
    case JOB_OBSERVER:
        return SAY_LABEL_OBSERVER;
    case JOB_TIMEOUT:
    case JOB_INTERVAL:
        return SAY_LABEL_TIMER;
    case JOB_EVENT:
        return SAY_LABEL_LISTENER;
    default:
        if (job->kind == JOB_ENGINE || job_is_combinator(job) ||
            job_is_adopting(narrator->trace, job))
            return SAY_LABEL_STEP;
        return *job->name && job->body_line ? SAY_LABEL_NAMED : SAY_LABEL_CALLBACK;
    }
}

static LaneItem job_entry(Lister *lister, const Job *job, int from, int until) {
    Narrator *narrator = lister->narrator;
    Blanks blanks = {.api = narrator_plain(narrator, job_api(job)),
                     .name = narrator_plain(narrator, job->name),
                     .ms = job_shown_delay(job)};
    return (LaneItem){.label = narrator_say(narrator, label_message(narrator, job), &blanks),
                      .line = job->line,
                      .detail = "",
                      .from = step_of(lister, from),
                      .until = step_of(lister, until)};
}

static void add_entry(Lister *lister, Lane lane, LaneItem entry) {
    if (entry.from < entry.until)
        g_array_append_val(lister->lanes[lane], entry);
}

static void add_parked(Lister *lister, const Job *job) {
    Narrator *narrator = lister->narrator;
    const Promise *promise = &lister->trace->promises[job->promise];
    LaneItem entry = job_entry(lister, job, job->created_at, job->queued_at);
    Blanks blanks = {.name = narrator_plain(narrator, promise->name), .line = promise->line};
    Message detail = *promise->name  ? SAY_DETAIL_WAITS_ON_CALL
                     : promise->line ? SAY_DETAIL_WAITS_ON_LINE
                                     : SAY_DETAIL_WAITS;
    entry.detail = narrator_say(narrator, detail, &blanks);
    add_entry(lister, LANE_PARKED, entry);
}

static void add_queued(Lister *lister, const Job *job, GArray *timers) {
    int left_at = job_ran(job) ? job->started_at : job->cancelled_at;
    LaneItem entry = job_entry(lister, job, job_entered_at(job), left_at);
    if (job_is_timer(job)) {
        TimerItem timer = {lister->trace->events[job->created_at].time + job->delay, entry};
        timer.entry.detail = SAY(lister->narrator, DETAIL_DUE, .ms = (gint64)timer.due);
        g_array_append_val(timers, timer);
    } else if (job->kind != JOB_SCRIPT) {
        add_entry(lister, LANE_TICKS + (job_queue(job->kind) - QUEUE_TICKS), entry);
    }
}

static int compare_due(gconstpointer left, gconstpointer right) {
    const TimerItem *a = left, *b = right;
    return (a->due > b->due) - (a->due < b->due);
}

static void list_jobs(Lister *lister) {
    const Trace *trace = lister->trace;
    g_autoptr(GArray) timers = g_array_new(false, false, sizeof(TimerItem));
    for (int at = 0; at < trace->event_count; at++) {
        const Event *event = &trace->events[at];
        if (event->kind != EVENT_JOB_CREATE && event->kind != EVENT_JOB_QUEUE)
            continue;
        const Job *job = &trace->jobs[event->subject];
        if (job_is_bookkeeping(trace, job))
            continue;
        if (at == job_entered_at(job))
            add_queued(lister, job, timers);
        else if (at == job->created_at && job_was_parked(trace, job))
            add_parked(lister, job);
    }
    g_array_sort(timers, compare_due);
    for (guint i = 0; i < timers->len; i++)
        add_entry(lister, LANE_TIMERS, g_array_index(timers, TimerItem, i).entry);
}

static const char *promise_label(Narrator *narrator, const Promise *promise) {
    if (promise->api_id == API_ASYNC)
        return narrator_say(narrator,
                            *promise->name ? SAY_LABEL_OWN_PROMISE : SAY_LABEL_ASYNC_PROMISE,
                            &(Blanks){.name = narrator_plain(narrator, promise->name)});
    return api_is(promise->api_id, APIS_PROMISE_CLASS)
               ? promise->api
               : SAY(narrator, LABEL_LINK_PROMISE, .api = promise->api);
}

// For each promise, the end of the last job that needs it; G_MAXINT if that never comes.
static int *find_last_uses(const Trace *trace) {
    int *last = g_new0(int, trace->promise_count + 1);
    for (int i = 0; i < trace->job_count; i++) {
        const Job *job = &trace->jobs[i];
        if (job->promise != NONE)
            last[job->promise] =
                MAX(last[job->promise], job->ended_at == NONE ? G_MAXINT : job->ended_at);
    }
    return last;
}

// The promises that `await` and `finally` make for their own use are not the puzzle's.
static bool *find_hidden(const Trace *trace) {
    bool *hidden = g_new0(bool, trace->promise_count + 1);
    for (int i = 0; i < trace->promise_count; i++)
        hidden[i] = !trace->promises[i].line || api_is(trace->promises[i].api_id, APIS_INTERNAL);
    for (int i = 0; i < trace->job_count; i++) {
        const Job *job = &trace->jobs[i];
        if (job->kind == JOB_REACTION && job_is_adopting(trace, job) && job->result != NONE)
            hidden[job->result] = true;
    }
    return hidden;
}

static void list_promises(Lister *lister) {
    Narrator *narrator = lister->narrator;
    const Trace *trace = lister->trace;
    int *last_uses = find_last_uses(trace);
    bool *hidden = find_hidden(trace);
    for (int i = 0; i < trace->promise_count; i++) {
        const Promise *promise = &trace->promises[i];
        if (hidden[i])
            continue;
        LaneItem entry = {
            promise_label(narrator, promise),     promise->line,
            catalogue_text(SAY_DETAIL_PENDING),   PROMISE_PENDING,
            step_of(lister, promise->created_at), step_of(lister, promise->settled_at)};
        add_entry(lister, LANE_PROMISES, entry);
        if (promise->settled_at == NONE)
            continue;
        Message detail =
            promise->state == PROMISE_REJECTED ? SAY_DETAIL_REJECTED : SAY_DETAIL_FULFILLED;
        entry.detail = narrator_say(narrator, detail,
                                    &(Blanks){.text = narrator_plain(narrator, promise->value)});
        entry.state = promise->state;
        entry.from = entry.until;
        bool stays = trace->promise_count <= PROMISES_KEPT || last_uses[i] == G_MAXINT;
        entry.until =
            stays ? step_of(lister, NONE) : MAX(entry.from, step_of(lister, last_uses[i])) + 1;
        add_entry(lister, LANE_PROMISES, entry);
    }
    g_free(last_uses);
    g_free(hidden);
}

void entries_find(Narrator *narrator, const TraceWalk *walk, GArray *lanes[LANE_COUNT]) {
    Lister lister = {narrator, narrator->trace, walk, lanes};
    for (Lane lane = 0; lane < LANE_COUNT; lane++)
        lanes[lane] = g_array_new(false, false, sizeof(LaneItem));
    list_jobs(&lister);
    list_promises(&lister);
}
