#include "tutor/explain/reason.h"

#include "model/trace_queries.h"
#include "syntax/facts/scripts.h"
#include "tutor/diagnose/replay.h"

int blocker_at(const Trace *trace, int job, int event) {
    while (job != 0 && job_entered_at(&trace->jobs[job]) > event)
        job = job_cause(trace, job);
    return job;
}

int block_before(const Trace *trace, int event) {
    for (; event >= 0 && trace->events[event].kind != EVENT_JOB_START; event--) {
        if (trace->events[event].kind == EVENT_BLOCK)
            return event;
    }
    return NONE;
}

// The rule of the innermost span that holds the earlier event and not the later, or SAY_NONE.
static Message span_reason(const Narrator *narrator, int earlier, int later) {
    int span = narrator->open_spans[earlier];
    if (span == NONE || narrator->trace->spans[span].left_at > later)
        return SAY_NONE;
    switch (narrator->trace->spans[span].kind) {
    case SPAN_EXECUTOR:
        return SAY_CORRECTION_EXECUTOR_DEFERRED;
    case SPAN_ASYNC_CALL:
        return SAY_CORRECTION_ASYNC_BODY_DEFERRED;
    default:
        return SAY_CORRECTION_DISPATCH_IS_ASYNC;
    }
}

// Why a job waits for the end of the job that is printing at `event`.
static Message running_reason(const Narrator *narrator, int event, const Job *waiter) {
    const Trace *trace = narrator->trace;
    Message in_span = span_reason(narrator, event, G_MAXINT);
    if (in_span && waiter->created_at > event)
        return in_span;
    if (waiter->kind == JOB_AWAIT)
        return SAY_CORRECTION_AWAIT_BLOCKS;
    if (waiter->kind == JOB_THENABLE && waiter->body_line)
        return SAY_RULE_THENABLE;
    if (job_is_timer(waiter) && block_before(trace, event) > waiter->created_at)
        return SAY_RULE_BLOCKED;
    if (waiter->kind != JOB_REACTION)
        return job_is_timer(waiter) ? SAY_RULE_TIMER_WAITS : SAY_CORRECTION_SOURCE_ORDER;
    if (waiter->promise != NONE &&
        waiter->promise == trace->jobs[job_at_event(trace, event)].result)
        return SAY_RULE_CHAIN_ORDER;
    if (waiter->queued_at > event && waiter->created_at < event)
        return SAY_RULE_PENDING;
    int settled_at = waiter->promise == NONE ? NONE : trace->promises[waiter->promise].settled_at;
    bool by_call = job_was_parked(trace, waiter) && settled_at != NONE &&
                   event_is_resolve_call(trace, &trace->events[settled_at]);
    return by_call ? SAY_CORRECTION_RESOLVE_CALLS_THEN : SAY_RULE_THEN_WAITS;
}

// The rule by which a silent microtask costs time, or SAY_NONE.
static Message silent_reason(const Trace *trace, const Job *job) {
    if (job_serves_finally(trace, job))
        return SAY_RULE_FINALLY;
    if (job_is_adopting(trace, job))
        return job->body_line ? SAY_RULE_THENABLE : SAY_CORRECTION_ADOPTION_IS_FREE;
    if (job_is_iteration(job))
        return SAY_RULE_ITERATION;
    if (job_is_combinator(job))
        return SAY_RULE_COMBINATOR;
    return job->passes_through ? SAY_RULE_SKIPPED_LINK : SAY_NONE;
}

// Why one microtask was queued after another, `rival`.
static Message lateness_reason(const Trace *trace, int index, const Job *rival) {
    const Job *job = &trace->jobs[index];
    for (int cause = job_cause(trace, index); cause != NONE; cause = job_cause(trace, cause)) {
        const Job *step = &trace->jobs[cause];
        if (!job_is_microtask(step) || step->started_at < trace->jobs[rival->parent].started_at)
            break;
        if (silent_reason(trace, step))
            return silent_reason(trace, step);
    }
    const Job *cause = &trace->jobs[job_cause(trace, index)];
    if (!job_was_parked(trace, job)) {
        if (!job_is_microtask(cause))
            return SAY_RULE_QUEUE_ORDER;
        bool awaits_again = job->kind == JOB_AWAIT && cause->kind == JOB_AWAIT;
        return awaits_again ? SAY_RULE_EACH_AWAIT : SAY_CORRECTION_NESTED_MICROTASK_FIRST;
    }
    if (job->kind == JOB_REACTION && cause->kind == JOB_REACTION && cause->result == job->promise)
        return SAY_CORRECTION_CHAIN_AT_ONCE;
    bool awaits_call = job->kind == JOB_AWAIT && trace->promises[job->promise].api_id == API_ASYNC;
    return awaits_call ? SAY_RULE_AWAITS_CALL : SAY_RULE_PENDING;
}

static Message timers_reason(const Job *first, const Job *second) {
    bool is_adjusted = first->delay != first->asked_delay || second->delay != second->asked_delay;
    if (first->asked_delay == second->asked_delay && first->delay == second->delay)
        return SAY_RULE_TIMER_TIE;
    if (first->delay == second->delay && is_adjusted && job_is_zero_timer(first))
        return SAY_RULE_TIMER_COERCED;
    if (second->delay == 4 && second->asked_delay < 4)
        return SAY_RULE_TIMER_CLAMPED;
    bool by_delay = first->delay < second->delay && first->parent == second->parent;
    return by_delay ? SAY_CORRECTION_DELAY_IGNORED : SAY_RULE_TIMER_START;
}

static Message tasks_reason(const Trace *trace, const Job *first, const Job *second) {
    if (job_is_timer(first) && job_is_timer(second))
        return timers_reason(first, second);
    if (job_is_timer(second) && !job_is_zero_timer(second))
        return SAY_RULE_TIMER_NOT_DUE;
    if (first->kind == JOB_IMMEDIATE && job_is_timer(second))
        return SAY_CORRECTION_TIMEOUT_BEFORE_IMMEDIATE;
    if (first->kind == JOB_IMMEDIATE && second->kind == JOB_IMMEDIATE)
        return SAY_RULE_IMMEDIATE_ORDER;
    if (job_queue(second->kind) == QUEUE_IO)
        return SAY_RULE_IO_TAKES_TIME;
    if (second->kind == JOB_IDLE)
        return SAY_RULE_IDLE;
    if (first->kind == JOB_FRAME || second->kind == JOB_FRAME)
        return SAY_RULE_FRAMES;
    Phase phase = trace->events[first->started_at].phase;
    return phase > PHASE_SCRIPT && phase < PHASE_EXIT ? SAY_RULE_PHASES : SAY_RULE_TASK_ORDER;
}

static Message before_task_reason(const Trace *trace, int index, const Job *task) {
    const Job *job = &trace->jobs[index], *cause = &trace->jobs[job_cause(trace, index)];
    if (job->kind == JOB_TICK)
        return SAY_RULE_TICKS_BEFORE_LOOP;
    if (!job_is_timer(task))
        return SAY_RULE_MICROTASKS_BEFORE_LOOP;
    if (job_is_timer(cause))
        return SAY_CORRECTION_TIMERS_BATCHED;
    return job_is_microtask(cause) ? SAY_CORRECTION_NESTED_MICROTASK_LATE
                                   : SAY_CORRECTION_ONE_QUEUE;
}

// Why `first` left its queue while `second` waited.
static Message queues_reason(const Narrator *narrator, int first, int second, int goal) {
    const Trace *trace = narrator->trace;
    const Job *a = &trace->jobs[first], *b = &trace->jobs[second];
    if (job_is_task(b))
        return job_is_task(a) ? tasks_reason(trace, a, b) : before_task_reason(trace, first, b);
    if (a->kind == JOB_TICK)
        return b->kind == JOB_TICK ? SAY_RULE_TICK_ORDER : SAY_CORRECTION_PROMISE_BEFORE_NEXTTICK;
    if (job_is_task(a))
        return SAY_RULE_TASK_ORDER;
    if (b->kind == JOB_TICK)
        return narrator->is_module && b->parent == 0 ? SAY_RULE_MODULE_TICKS
                                                     : SAY_CORRECTION_NEXTTICK_PREEMPTS;
    return lateness_reason(trace, job_is_microtask(&trace->jobs[goal]) ? goal : second, a);
}

// The first task among a job's causes, itself included, that started after an event; or NONE.
static int task_after(const Trace *trace, int job, int event) {
    int task = NONE;
    for (; job != NONE && trace->jobs[job].started_at > event; job = job_cause(trace, job)) {
        if (job_is_task(&trace->jobs[job]))
            task = job;
    }
    return task;
}

static const Span *dispatch_at(const Narrator *narrator, int event) {
    int span = narrator->open_spans[event];
    while (span != NONE && narrator->trace->spans[span].kind != SPAN_DISPATCH)
        span = narrator->open_spans[narrator->trace->spans[span].entered_at];
    return span == NONE ? NULL : &narrator->trace->spans[span];
}

static bool are_sibling_listeners(const Narrator *narrator, int earlier, int later) {
    const Span *a = dispatch_at(narrator, earlier), *b = dispatch_at(narrator, later);
    return a && b && a->line == b->line && a->left_at != NONE && a->left_at < b->entered_at;
}

// Whether two tasks are listeners of one event that the host fired.
static bool is_in_real_event(const Trace *trace, int first, int second) {
    const Job *a = &trace->jobs[first], *b = &trace->jobs[second];
    return job_is_host_event(trace, a) && job_is_host_event(trace, b) &&
           g_str_equal(a->api, b->api);
}

static bool resume_one_call(const Job *a, const Job *b) {
    return a->kind == JOB_AWAIT && b->kind == JOB_AWAIT && a->span != NONE && a->span == b->span;
}

static Message one_job_reason(const Narrator *narrator, int earlier, int later) {
    if (are_sibling_listeners(narrator, earlier, later))
        return SAY_RULE_LISTENER_ORDER;
    Message in_span = span_reason(narrator, earlier, later);
    return in_span ? in_span : SAY_RULE_IN_ORDER;
}

// Why the print at `event` precedes job `goal`, which needs the loop to run `task` first.
static Message later_task_reason(const Narrator *narrator, int event, int task, int goal) {
    const Trace *trace = narrator->trace;
    const Job *waiter = &trace->jobs[goal];
    int own_task = job_own_task(trace, job_at_event(trace, event));
    if (is_in_real_event(trace, own_task, task))
        return SAY_RULE_REAL_EVENT;
    bool is_parked_callback =
        waiter->kind != JOB_AWAIT && waiter->created_at < event && job_was_parked(trace, waiter);
    return own_task == 0 && is_parked_callback ? SAY_RULE_PENDING : SAY_NONE;
}

// A microtask owes its lead over a task of another delay to the task that it follows.
static int rival_of_task(const Trace *trace, int job, int task) {
    int own_task = job_own_task(trace, job);
    return own_task != 0 && trace->jobs[own_task].delay != trace->jobs[task].delay ? own_task : job;
}

// `first` makes the earlier print and `goal` the later. Either `goal` follows from `first`, and so
// waits for its end, or one of its causes was waiting in a queue when `first` was taken instead.
Message reason_for_order(const Narrator *narrator, int earlier, int later) {
    const Trace *trace = narrator->trace;
    int event = narrator->print_events[earlier], later_event = narrator->print_events[later];
    g_assert(event != NONE && event < later_event);
    int first = job_at_event(trace, event), goal = job_at_event(trace, later_event);
    if (first == goal)
        return one_job_reason(narrator, event, later_event);
    if (resume_one_call(&trace->jobs[first], &trace->jobs[goal]))
        return SAY_RULE_AWAIT_KEEPS_ORDER;

    int task = task_after(trace, goal, event);
    Message of_task = task == NONE ? SAY_NONE : later_task_reason(narrator, event, task, goal);
    if (of_task)
        return of_task;
    int blocker = blocker_at(trace, goal, trace->jobs[first].started_at);
    if (blocker == first) {
        bool is_registered = trace->jobs[goal].parent == first;
        int waiter = is_registered ? goal : blocker_at(trace, goal, trace->jobs[first].ended_at);
        return running_reason(narrator, event, &trace->jobs[waiter]);
    }
    if (task == NONE)
        return queues_reason(narrator, first, blocker, goal);
    return queues_reason(narrator, rival_of_task(trace, first, task), task, goal);
}

// Whether the last `for` loop that starts at or before `line` declares its counter with `var`.
static bool loops_with_var(const char *code, const Outcome *outcome, int line) {
    if (!(outcome->features & FEATURE_LOOP))
        return false;
    g_autoptr(Tokens) tokens = scripts_tokens(code, outcome->form);
    bool with_var = false;
    for (int i = 0; i + 2 < tokens->count && tokens->items[i].line <= line; i++) {
        if (token_is(code, &tokens->items[i], "for"))
            with_var = token_is(code, &tokens->items[i + 2], "var");
    }
    return with_var;
}

// The print's line, if another callback prints the same from there just before or after; or 0.
static int echoed_line(const Narrator *narrator, int print) {
    const Order *order = narrator->order;
    const Event *event = &narrator->trace->events[narrator->print_events[print]];
    for (int other = MAX(print - 1, 0); other <= print + 1 && other < order->print_count; other++) {
        if (other == print || narrator->print_events[other] == NONE)
            continue;
        const Event *twin = &narrator->trace->events[narrator->print_events[other]];
        if (twin->line == event->line && twin->job != event->job &&
            g_str_equal(order->prints[other].text, order->prints[print].text))
            return event->line;
    }
    return 0;
}

static bool ignores_a_settling(const Trace *trace, int promise) {
    for (int i = 0; i < trace->event_count; i++) {
        if (trace->events[i].kind == EVENT_SETTLE_IGNORED && trace->events[i].subject == promise)
            return true;
    }
    return false;
}

Message reason_for_value(const Narrator *narrator, const char *code, const Outcome *outcome,
                         int print) {
    const Trace *trace = narrator->trace;
    const Job *job = &trace->jobs[job_at_event(trace, narrator->print_events[print])];
    int line = echoed_line(narrator, print);
    if (line && loops_with_var(code, outcome, line))
        return SAY_RULE_SHARED_VARIABLE;
    if (job->kind == JOB_SCRIPT)
        return trace->job_count > 1 ? SAY_RULE_EARLY_READ : SAY_NONE;
    if (job->promise != NONE && ignores_a_settling(trace, job->promise))
        return SAY_RULE_SETTLES_ONCE;
    if (job->kind == JOB_REACTION)
        return SAY_RULE_PASSED_VALUE;
    return job->kind == JOB_AWAIT ? SAY_NONE : SAY_RULE_LATE_READ;
}

Message reason_for_absence(const Narrator *narrator, int job_index) {
    const Trace *trace = narrator->trace;
    const Job *job = &trace->jobs[job_index];
    if (job->cancelled_at != NONE)
        return SAY_RULE_CANCELLED;
    if (!job_ran(job) && narrator->order->end == END_CRASHED)
        return SAY_RULE_CRASH;
    if (!job_ran(job))
        return job->queued_at == NONE && job_is_microtask(job) ? SAY_RULE_PENDING : SAY_NONE;
    if (ignores_a_settling(trace, job->promise))
        return SAY_RULE_SETTLES_ONCE;
    if (job->kind == JOB_AWAIT)
        return SAY_RULE_AWAIT_THROWS;
    return job_awaits_rejection(trace, job) ? SAY_RULE_REJECTION_SKIPS : SAY_RULE_CATCH_SKIPPED;
}

bool reason_is_special(Message reason) {
    return reason == SAY_RULE_MODULE_TICKS || reason == SAY_RULE_FINALLY ||
           reason == SAY_RULE_THENABLE || reason == SAY_RULE_ITERATION ||
           reason == SAY_RULE_TIMER_CLAMPED || reason == SAY_RULE_TIMER_COERCED ||
           reason == SAY_RULE_BLOCKED || reason == SAY_RULE_REAL_EVENT ||
           reason == SAY_RULE_COMBINATOR;
}

// Almost any puzzle exposes source-order, so it says nothing about this one.
static Message likeliest_correction(const Outcome *outcome) {
    Message likeliest = SAY_NONE;
    double prior = 0;
    MisconceptionSet exposed =
        replay_exposed(outcome) & ~MISCONCEPTION_BIT(MISCONCEPTION_SOURCE_ORDER);
    if (!trace_prints_in_executor(outcome->orders->trace))
        exposed &= ~MISCONCEPTION_BIT(MISCONCEPTION_EXECUTOR_DEFERRED);
    for (Misconception each; misconception_take(&exposed, &each);) {
        if (misconception_info(each)->prior > prior) {
            prior = misconception_info(each)->prior;
            likeliest = catalogue_correction(each);
        }
    }
    return likeliest;
}

// The rule behind something that happens in the run, other than the order of two prints; or
// SAY_NONE.
static Message incident_reason(const Narrator *narrator) {
    const Trace *trace = narrator->trace;
    if (narrator->order->end == END_CRASHED)
        return SAY_RULE_CRASH;
    for (int i = 0; i < trace->event_count; i++) {
        const Event *event = &trace->events[i];
        const Job *job = event->kind == EVENT_JOB_START ? &trace->jobs[event->subject] : NULL;
        if (event->kind == EVENT_BLOCK && trace->job_count > 1)
            return SAY_RULE_BLOCKED;
        if (event->kind == EVENT_SETTLE_IGNORED && event->line)
            return SAY_RULE_SETTLES_ONCE;
        if (event->kind == EVENT_UNCAUGHT)
            return SAY_RULE_SURVIVED_ERROR;
        if (job && job->passes_through && job_awaits_rejection(trace, job))
            return SAY_RULE_REJECTION_SKIPS;
    }
    return SAY_NONE;
}

// Of the rules that order neighbouring prints, a special one, or else the last that goes against
// the order of the lines.
static Message neighbours_reason(const Narrator *narrator, const char *code,
                                 const Outcome *outcome) {
    enum { PRINTS_SEARCHED = 32 };
    Message best = SAY_RULE_IN_ORDER;
    int line_tried = 0;
    for (int i = 1; i < MIN(narrator->order->print_count, PRINTS_SEARCHED); i++) {
        if (narrator->print_events[i] == NONE)
            break;
        int line = echoed_line(narrator, i);
        if (line && line != line_tried && loops_with_var(code, outcome, line))
            return SAY_RULE_SHARED_VARIABLE;
        line_tried = line;
        Message reason = reason_for_order(narrator, i - 1, i);
        if (reason_is_special(reason))
            return reason;
        bool goes_back = narrator_print_line(narrator, i) < narrator_print_line(narrator, i - 1);
        if (reason != SAY_RULE_IN_ORDER && (goes_back || best == SAY_RULE_IN_ORDER))
            best = reason;
    }
    return best;
}

Message reason_for_puzzle(const Narrator *narrator, const char *code, const Outcome *outcome) {
    Message of_order = neighbours_reason(narrator, code, outcome);
    if (of_order == SAY_RULE_SHARED_VARIABLE || reason_is_special(of_order))
        return of_order;
    Message incident = incident_reason(narrator);
    if (incident == SAY_RULE_CRASH || incident == SAY_RULE_BLOCKED)
        return incident;
    Message correction = likeliest_correction(outcome);
    return correction ? correction : incident ? incident : of_order;
}
