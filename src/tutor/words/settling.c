#include "tutor/words/settling.h"

#include "model/trace_queries.h"

// The code whose return or throw settles a promise: its async function, or its callback. NULL if
// the promise is settled in another way.
static const char *owner_of(Narrator *narrator, const Event *event) {
    const Trace *trace = narrator->trace;
    const Promise *promise = &trace->promises[event->subject];
    const Job *job = event->job == NONE ? NULL : &trace->jobs[event->job];
    if (event->by_call || (job && job_is_silent(trace, job)))
        return NULL;
    if (promise->api_id == API_ASYNC)
        return narrator_function(narrator, promise->name, SAY_THE_ASYNC_FUNCTION);
    if (promise->api_id == API_NEW_PROMISE && promise->state == PROMISE_REJECTED)
        return catalogue_text(SAY_THE_EXECUTOR);
    bool is_result = job && job->kind == JOB_REACTION && job->result == event->subject;
    return is_result ? narrator_runner(narrator, event->job) : NULL;
}

static int line_of(const Trace *trace, const Event *event) {
    if (event->line)
        return event->line;
    return event->job != NONE && trace->jobs[event->job].line
               ? trace->jobs[event->job].line
               : trace->promises[event->subject].line;
}

static bool is_iteration_result(const Promise *promise) {
    return promise->state == PROMISE_FULFILLED &&
           (promise->api_id == API_ASYNC_GENERATOR || promise->api_id == API_FOR_AWAIT);
}

static Message passive_queueing(const Trace *trace, const Event *event) {
    const Promise *promise = &trace->promises[event->subject];
    const Job *job = event->job == NONE ? NULL : &trace->jobs[event->job];
    if (api_is(promise->api_id, APIS_COMBINATOR))
        return SAY_COMBINED_QUEUES;
    if (is_iteration_result(promise))
        return SAY_RESULT_QUEUES;
    if (job && job_is_adopting(trace, job) && !job->body_line)
        return job_serves_finally(trace, job) ? SAY_PASS_QUEUES : SAY_ADOPTED_QUEUES;
    if (job && job->passes_through)
        return SAY_SKIP_QUEUES;
    return promise->state == PROMISE_REJECTED ? SAY_REJECTED_QUEUES : SAY_FULFILLED_QUEUES;
}

// As the timer of `timers/promises` or the request of `fetch` does.
static bool is_settled_by_host(const Trace *trace, const Event *event) {
    if (event->job == NONE || event_is_resolve_call(trace, event))
        return false;
    const Job *job = &trace->jobs[event->job];
    return job_is_task(job) && job->kind != JOB_SCRIPT && !job->body_line;
}

// `woken` names what the settling queues, or is NULL.
static Told tell_settling(Narrator *narrator, int index, const char *woken) {
    const Trace *trace = narrator->trace;
    const Event *event = &trace->events[index];
    const Promise *promise = &trace->promises[event->subject];
    bool rejected = promise->state == PROMISE_REJECTED;
    Blanks blanks = {.who = owner_of(narrator, event), .other = woken, .api = promise->api};
    bool by_call = event_is_resolve_call(trace, event);
    Message message;
    if (blanks.who) {
        message = woken ? (rejected ? SAY_THROW_QUEUES : SAY_RETURN_QUEUES)
                        : (rejected ? SAY_THROW_ALONE : SAY_RETURN_ALONE);
    } else if (woken && is_settled_by_host(trace, event)) {
        blanks.who = narrator_runner(narrator, event->job);
        message = rejected ? SAY_HOST_REJECTS_QUEUES : SAY_HOST_FULFILS_QUEUES;
    } else if (by_call && woken) {
        blanks.who = narrator_actor(narrator, index);
        message = rejected ? SAY_REJECT_QUEUES : SAY_RESOLVE_QUEUES;
    } else {
        blanks.who = narrator_promise(narrator, event->subject);
        message = woken                          ? passive_queueing(trace, event)
                  : by_call                      ? (rejected ? SAY_REJECT_ALONE : SAY_RESOLVE_ALONE)
                  : rejected                     ? SAY_REJECTED_ALONE
                  : is_iteration_result(promise) ? SAY_RESULT_ALONE
                                                 : SAY_FULFILLED_ALONE;
    }
    return told_new(narrator, line_of(trace, event), message, &blanks);
}

// What the settling at an event queues, or NULL.
static const char *name_woken(Narrator *narrator, int index) {
    int count = told_through(narrator->trace, index) - index;
    if (count > 2)
        return SAY(narrator, THE_CALLBACKS, .n = count);
    const Event *queueing = &narrator->trace->events[index + 1];
    const char *first = count ? narrator_waiter(narrator, queueing[0].subject) : NULL;
    return count < 2 ? first
                     : SAY(narrator, LIST_THEN, .text = first,
                           .more = narrator_waiter(narrator, queueing[1].subject));
}

Told tell_settle_event(Narrator *narrator, int index) {
    const Trace *trace = narrator->trace;
    const Promise *promise = &trace->promises[trace->events[index].subject];
    const char *woken = name_woken(narrator, index);
    if (woken)
        return tell_settling(narrator, index, woken);
    bool is_born_settled = api_is(promise->api_id, APIS_INTERNAL) ||
                           promise->api_id == API_RESOLVE || promise->api_id == API_REJECT;
    return is_born_settled ? TOLD_NOTHING : tell_settling(narrator, index, NULL);
}

Told tell_wakening(Narrator *narrator, int job_index) {
    const Trace *trace = narrator->trace;
    int settled_at = trace->promises[trace->jobs[job_index].promise].settled_at;
    if (settled_at == NONE)
        return TOLD_NOTHING;
    return tell_settling(narrator, settled_at, narrator_waiter(narrator, job_index));
}

Told tell_printing_link(Narrator *narrator, int print, int count) {
    const Trace *trace = narrator->trace;
    int at = narrator->print_events[print] + count;
    if (at >= trace->event_count || trace->events[at].kind != EVENT_SETTLE)
        return TOLD_NOTHING;
    const Event *event = &trace->events[at];
    if (event->job == NONE || trace->jobs[event->job].kind != JOB_REACTION ||
        narrator->first_prints[event->job] != print ||
        tell_settle_event(narrator, at).message != SAY_RETURN_QUEUES ||
        trace->jobs[event->job].result != event->subject)
        return TOLD_NOTHING;
    return TELL(narrator, narrator_print_line(narrator, print), PRINT_RETURN_QUEUES,
                .who = narrator_runner(narrator, event->job),
                .text = narrator_prints(narrator, narrator->order, print, count),
                .other = name_woken(narrator, at));
}

// Whether a promise is still pending when the loop next goes on after an event.
static bool outlasts_task(const Trace *trace, int promise, const Event *event) {
    int settled_at = trace->promises[promise].settled_at;
    return settled_at == NONE ||
           trace->jobs[job_at_event(trace, settled_at)].task >
               trace->jobs[job_at_event(trace, (int)(event - trace->events))].task;
}

Told tell_adoption(Narrator *narrator, int index) {
    const Trace *trace = narrator->trace;
    const Event *event = &trace->events[index];
    const Promise *promise = &trace->promises[event->subject];
    Blanks blanks = {.who = owner_of(narrator, event)};
    Message message = blanks.who ? SAY_RETURN_ADOPTS : SAY_RESOLVE_ADOPTS;
    if (promise->api_id == API_FINALLY)
        message = SAY_FINALLY_ADOPTS;
    else if (promise->adopted == NONE)
        message = SAY_THENABLE_ADOPTS;
    else if (outlasts_task(trace, promise->adopted, event))
        message = blanks.who ? SAY_RETURN_FOLLOWS : SAY_RESOLVE_FOLLOWS;
    return told_new(narrator, line_of(trace, event), message, &blanks);
}
