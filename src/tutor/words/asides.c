#include "tutor/words/asides.h"

#include "model/trace_queries.h"
#include "syntax/facts/pitfalls.h"

#include <string.h>

enum { MOST_ASIDES = 200 };

typedef struct {
    Narrator *narrator;
    const Trace *trace;
    GArray *asides;
    GArray *pitfalls;
} AsideSearch;

static void add(AsideSearch *search, int event, int line, Message message, Blanks blanks) {
    GArray *asides = search->asides;
    for (guint i = 0; i < asides->len; i++) {
        const Told *told = &g_array_index(asides, Aside, i).told;
        if (told->message == message && told->line == line)
            return;
    }
    if (asides->len == MOST_ASIDES)
        return;
    Aside aside = {event, told_new(search->narrator, line, message, &blanks)};
    g_array_append_val(asides, aside);
}

// The job's first print, or else its start.
static int first_sight(const AsideSearch *search, const Job *job) {
    int print = search->narrator->first_prints[job - search->trace->jobs];
    return print == NONE ? job->started_at : search->narrator->print_events[print];
}

static bool prints_undefined(const AsideSearch *search, const Job *job) {
    int print = search->narrator->first_prints[job - search->trace->jobs];
    return print != NONE && strstr(search->narrator->order->prints[print].text, "undefined");
}

static void explain_argument(AsideSearch *search, const Job *job) {
    const Promise *promises = search->trace->promises, *given = &promises[job->promise];
    const Promise *origin = &promises[given->origin];
    if (given->state == PROMISE_FULFILLED && origin->settler == SETTLED_BY_CODE && origin->line &&
        g_str_equal(given->value, "undefined") && job->api_id != API_FINALLY &&
        api_is(origin->api_id, APIS_LINK) && prints_undefined(search, job))
        add(search, first_sight(search, job), job->line, SAY_WHY_UNDEFINED,
            (Blanks){.line = origin->line});
}

static void explain_link(AsideSearch *search, const Job *job) {
    const Trace *trace = search->trace;
    const Promise *result = &trace->promises[job->result];
    int last = job->ended_at - 1, dropped = job_dropped_promise(trace, job);
    explain_argument(search, job);
    if (dropped != NONE)
        add(search, last, job->line, SAY_WHY_NOT_RETURNED,
            (Blanks){.other = narrator_promise(search->narrator, dropped)});
    if (job_recovers(trace, job) && result->waiters)
        add(search, last, job->line, SAY_WHY_RECOVERS, (Blanks){.api = job->api});
    if (job->has_two_handlers && !job_awaits_rejection(trace, job) &&
        result->state == PROMISE_REJECTED)
        add(search, last, job->line, SAY_WHY_OWN_HANDLER, (Blanks){0});
}

static bool settle_in_order(const Trace *trace, int combinator) {
    g_autoptr(GArray) inputs = combinator_inputs(trace, combinator);
    for (guint i = 1; i < inputs->len; i++) {
        if (trace->promises[g_array_index(inputs, int, i)].settled_at <
            trace->promises[g_array_index(inputs, int, i - 1)].settled_at)
            return false;
    }
    return true;
}

static void explain_combined(AsideSearch *search, int at) {
    const Trace *trace = search->trace;
    int index = trace->events[at].subject, decider = combinator_decider(trace, index);
    const Promise *promise = &trace->promises[index];
    if (decider == NONE || promise->inputs < 2)
        return;
    bool rejected = promise->state == PROMISE_REJECTED;
    Message message = promise->api_id == API_RACE     ? SAY_WHY_RACE
                      : promise->api_id == API_ANY    ? (rejected ? SAY_WHY_ANY_FAILS : SAY_WHY_ANY)
                      : rejected                      ? SAY_WHY_ALL_FAILS
                      : settle_in_order(trace, index) ? SAY_NONE
                                                      : SAY_WHY_INPUT_ORDER;
    g_autoptr(GArray) inputs = combinator_inputs(trace, index);
    int place = 0;
    while (place < (int)inputs->len && g_array_index(inputs, int, place) != decider)
        place++;
    if (message)
        add(search, at, promise->line, message, (Blanks){.api = promise->api, .n = place + 1});
}

static bool queues_microtask(const Trace *trace, int from, int until) {
    for (int at = from; at < until; at++) {
        if (trace->events[at].kind == EVENT_JOB_QUEUE)
            return true;
    }
    return false;
}

// A listener has queued a microtask, and the same call goes on to another listener.
static void explain_dispatch(AsideSearch *search, int at) {
    const Trace *trace = search->trace;
    const Span *span = &trace->spans[trace->events[at].subject];
    const Event *next = &trace->events[MIN(at + 1, trace->event_count - 1)];
    if (span->kind != SPAN_DISPATCH || span->api_id == API_ERROR_EVENT ||
        next->kind != EVENT_SPAN_ENTER || trace->spans[next->subject].kind != SPAN_DISPATCH ||
        trace->spans[next->subject].line != span->line ||
        !queues_microtask(trace, span->entered_at, at))
        return;
    add(search, at, span->line, SAY_WHY_SCRIPTED_EVENT, (Blanks){.api = span->name});
    if (g_str_equal(span->name, "click"))
        add(search, at, span->line, SAY_WHY_UNLIKE_REAL_CLICK, (Blanks){0});
}

static bool is_in_try(const Pitfall *pitfall, int line) {
    return (pitfall->kind == PITFALL_TRY || pitfall->kind == PITFALL_AWAITLESS_TRY) &&
           pitfall->line <= line && line <= pitfall->other_line;
}

// An error escapes from a callback that was registered under a `try`.
static void explain_uncaught(AsideSearch *search, int at, const Pitfall *pitfall) {
    const Trace *trace = search->trace;
    int running = trace->events[at].job;
    const Job *job = running == NONE ? NULL : &trace->jobs[running];
    if (!job || job->created_at == NONE || !job->body_line || job->promise != NONE)
        return;
    for (int frame = trace->events[job->created_at].frame; frame != NONE;
         frame = trace->frames[frame].caller) {
        if (is_in_try(pitfall, trace->frames[frame].line))
            add(search, at, pitfall->line, SAY_WHY_TRY_IS_OVER, (Blanks){0});
    }
}

static void explain_rejection(AsideSearch *search, int at, const Pitfall *pitfall) {
    const Promise *promise = &search->trace->promises[search->trace->events[at].subject];
    if (pitfall->kind == PITFALL_AWAITLESS_TRY && is_in_try(pitfall, promise->line) &&
        !api_is(promise->api_id, APIS_INTERNAL))
        add(search, at, pitfall->line, SAY_WHY_TRY_NEEDS_AWAIT,
            (Blanks){.text = narrator_quote(search->narrator, promise->value)});
}

static void explain_callback(AsideSearch *search, const Job *job, const Pitfall *pitfall) {
    static const Message MESSAGES[] = {[PITFALL_SHARED_VAR] = SAY_WHY_SHARED_VAR,
                                       [PITFALL_SHARED_OUTER] = SAY_WHY_SHARED_OUTER,
                                       [PITFALL_FRESH_LET] = SAY_WHY_FRESH_LET,
                                       [PITFALL_LATE_READ] = SAY_WHY_LATE_READ,
                                       [PITFALL_COPIED_VALUE] = SAY_WHY_COPIED_VALUE,
                                       [PITFALL_LOST_METHOD] = SAY_WHY_LOST_METHOD,
                                       [PITFALL_OWN_THIS] = SAY_WHY_OWN_THIS,
                                       [PITFALL_ARROW_THIS] = SAY_WHY_ARROW_THIS,
                                       [PITFALL_READ_BEFORE] = SAY_WHY_READ_BEFORE};
    bool applies = pitfall->callee
                       ? job->body_line == pitfall->body_line &&
                             g_str_has_suffix(job->api, pitfall->callee) &&
                             (pitfall->kind != PITFALL_LOST_METHOD || job->line == pitfall->line)
                       : pitfall->kind == PITFALL_READ_BEFORE && job->kind == JOB_AWAIT &&
                             job->line == pitfall->line;
    if (applies)
        add(search, first_sight(search, job), pitfall->line, MESSAGES[pitfall->kind],
            (Blanks){.api = job->api,
                     .name = narrator_plain(search->narrator, pitfall->name ? pitfall->name : ""),
                     .line = pitfall->other_line});
}

static void explain_by_code(AsideSearch *search, int at) {
    const Trace *trace = search->trace;
    const Event *event = &trace->events[at];
    bool starts = event->kind == EVENT_JOB_START && !trace->jobs[event->subject].passes_through;
    bool rejects =
        event->kind == EVENT_SETTLE && trace->promises[event->subject].state == PROMISE_REJECTED;
    if (!starts && !rejects && event->kind != EVENT_UNCAUGHT)
        return;
    for (guint i = 0; i < search->pitfalls->len; i++) {
        const Pitfall *pitfall = &g_array_index(search->pitfalls, Pitfall, i);
        if (starts)
            explain_callback(search, &trace->jobs[event->subject], pitfall);
        else if (rejects)
            explain_rejection(search, at, pitfall);
        else
            explain_uncaught(search, at, pitfall);
    }
}

static void explain_job(AsideSearch *search, const Job *job) {
    const Trace *trace = search->trace;
    if (job->kind == JOB_REACTION && !job_is_silent(trace, job) && job->result != NONE &&
        job->promise != NONE)
        explain_link(search, job);
    if (job->kind == JOB_EVENT && queues_microtask(trace, job->started_at, job->ended_at) &&
        job_user_click(trace, job) != NONE)
        add(search, job->ended_at - 1, 0, SAY_WHY_REAL_CLICK, (Blanks){0});
}

static int compare_asides(gconstpointer a, gconstpointer b) {
    return ((const Aside *)a)->event - ((const Aside *)b)->event;
}

GArray *asides_find(Narrator *narrator, const char *code) {
    const Trace *trace = narrator->trace;
    g_autoptr(GArray) pitfalls = pitfalls_find(code);
    AsideSearch search = {narrator, trace, g_array_new(false, false, sizeof(Aside)), pitfalls};
    for (int at = 0; at < trace->event_count && search.asides->len < MOST_ASIDES; at++) {
        const Event *event = &trace->events[at];
        explain_by_code(&search, at);
        if (event->kind == EVENT_JOB_END)
            explain_job(&search, &trace->jobs[event->subject]);
        else if (event->kind == EVENT_SETTLE)
            explain_combined(&search, at);
        else if (event->kind == EVENT_SPAN_LEAVE)
            explain_dispatch(&search, at);
    }
    g_array_sort(search.asides, compare_asides);
    return search.asides;
}

Told asides_take(const GArray *asides, guint *next, int event) {
    if (*next == asides->len || g_array_index(asides, Aside, *next).event > event)
        return TOLD_NOTHING;
    return g_array_index(asides, Aside, (*next)++).told;
}
