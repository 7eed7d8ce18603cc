#include "tutor/explain/reason.h"

#include "model/trace_queries.h"
#include "syntax/parse/tokens.h"
#include "tutor/diagnose/replay.h"

#define RULE(id) catalogue_text(SAY_RULE_##id)
#define CORRECTION(id) misconception_info(MISCONCEPTION_##id)->correction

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

// The rule of the innermost span that holds the earlier event and not the later, or NULL.
static const char *span_reason(const Narrator *narrator, int earlier, int later) {
    int span = narrator->open_spans[earlier];
    if (span == NONE || narrator->trace->spans[span].left_at > later)
        return NULL;
    switch (narrator->trace->spans[span].kind) {
    case SPAN_EXECUTOR:
        return CORRECTION(EXECUTOR_DEFERRED);
    case SPAN_ASYNC_CALL:
        return CORRECTION(ASYNC_BODY_DEFERRED);
    default:
        return CORRECTION(DISPATCH_IS_ASYNC);
    }
}

// Why a job waits for the end of the job that is printing at `event`.
static const char *running_reason(const Narrator *narrator, int event, const Job *waiter) {
    const Trace *trace = narrator->trace;
    const char *in_span = span_reason(narrator, event, G_MAXINT);
    if (in_span && waiter->created_at > event)
        return in_span;
    if (waiter->kind == JOB_AWAIT)
        return CORRECTION(AWAIT_BLOCKS);
    if (waiter->kind == JOB_THENABLE && waiter->body_line)
        return RULE(THENABLE);
    if (job_is_timer(waiter) && block_before(trace, event) > waiter->created_at)
        return RULE(BLOCKED);
    if (waiter->kind != JOB_REACTION)
        return job_is_timer(waiter) ? RULE(TIMER_WAITS) : CORRECTION(SOURCE_ORDER);
    if (waiter->promise != NONE &&
        waiter->promise == trace->jobs[job_at_event(trace, event)].result)
        return RULE(CHAIN_ORDER);
    if (waiter->queued_at > event && waiter->created_at < event)
        return RULE(PENDING);
    int settled_at = waiter->promise == NONE ? NONE : trace->promises[waiter->promise].settled_at;
    bool by_call = job_was_parked(trace, waiter) && settled_at != NONE &&
                   event_is_resolve_call(trace, &trace->events[settled_at]);
    return by_call ? CORRECTION(RESOLVE_CALLS_THEN) : RULE(THEN_WAITS);
}

// The rule by which a silent microtask costs time, or NULL.
static const char *silent_reason(const Trace *trace, const Job *job) {
    if (job_is_adopting(trace, job)) {
        return job_serves_finally(trace, job) ? RULE(FINALLY)
               : job->body_line               ? RULE(THENABLE)
                                              : CORRECTION(ADOPTION_IS_FREE);
    }
    if (job_is_iteration(job))
        return RULE(ITERATION);
    if (job_is_combinator(job))
        return RULE(COMBINATOR);
    return job->passes_through ? RULE(SKIPPED_LINK) : NULL;
}

// Why one microtask was queued after another, `rival`.
static const char *lateness_reason(const Trace *trace, int index, const Job *rival) {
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
            return RULE(QUEUE_ORDER);
        bool awaits_again = job->kind == JOB_AWAIT && cause->kind == JOB_AWAIT;
        return awaits_again ? RULE(EACH_AWAIT) : CORRECTION(NESTED_MICROTASK_FIRST);
    }
    if (job->kind == JOB_REACTION && cause->kind == JOB_REACTION && cause->result == job->promise)
        return CORRECTION(CHAIN_AT_ONCE);
    bool awaits_call =
        job->kind == JOB_AWAIT && g_str_equal(trace->promises[job->promise].api, "async");
    return awaits_call ? RULE(AWAITS_CALL) : RULE(PENDING);
}

static const char *timers_reason(const Job *first, const Job *second) {
    bool is_adjusted = first->delay != first->asked_delay || second->delay != second->asked_delay;
    if (first->asked_delay == second->asked_delay && first->delay == second->delay)
        return RULE(TIMER_TIE);
    if (first->delay == second->delay && is_adjusted && job_is_zero_timer(first))
        return RULE(TIMER_COERCED);
    if (second->delay == 4 && second->asked_delay < 4)
        return RULE(TIMER_CLAMPED);
    bool by_delay = first->delay < second->delay && first->parent == second->parent;
    return by_delay ? CORRECTION(DELAY_IGNORED) : RULE(TIMER_START);
}

static const char *tasks_reason(const Trace *trace, const Job *first, const Job *second) {
    if (job_is_timer(first) && job_is_timer(second))
        return timers_reason(first, second);
    if (job_is_timer(second) && !job_is_zero_timer(second))
        return RULE(TIMER_NOT_DUE);
    if (first->kind == JOB_IMMEDIATE && job_is_timer(second))
        return CORRECTION(TIMEOUT_BEFORE_IMMEDIATE);
    if (first->kind == JOB_IMMEDIATE && second->kind == JOB_IMMEDIATE)
        return RULE(IMMEDIATE_ORDER);
    if (job_queue(second->kind) == QUEUE_IO)
        return RULE(IO_TAKES_TIME);
    if (second->kind == JOB_IDLE)
        return RULE(IDLE);
    if (first->kind == JOB_FRAME || second->kind == JOB_FRAME)
        return RULE(FRAMES);
    Phase phase = trace->events[first->started_at].phase;
    return phase > PHASE_SCRIPT && phase < PHASE_EXIT ? RULE(PHASES) : RULE(TASK_ORDER);
}

static const char *before_task_reason(const Trace *trace, int index, const Job *task) {
    const Job *job = &trace->jobs[index], *cause = &trace->jobs[job_cause(trace, index)];
    if (job->kind == JOB_TICK)
        return RULE(TICKS_BEFORE_LOOP);
    if (!job_is_timer(task))
        return RULE(MICROTASKS_BEFORE_LOOP);
    if (job_is_timer(cause))
        return CORRECTION(TIMERS_BATCHED);
    return job_is_microtask(cause) ? CORRECTION(NESTED_MICROTASK_LATE) : CORRECTION(ONE_QUEUE);
}

// Why `first` left its queue while `second` waited.
static const char *queues_reason(const Narrator *narrator, int first, int second, int goal) {
    const Trace *trace = narrator->trace;
    const Job *a = &trace->jobs[first], *b = &trace->jobs[second];
    if (job_is_task(b))
        return job_is_task(a) ? tasks_reason(trace, a, b) : before_task_reason(trace, first, b);
    if (a->kind == JOB_TICK)
        return b->kind == JOB_TICK ? RULE(TICK_ORDER) : CORRECTION(PROMISE_BEFORE_NEXTTICK);
    if (job_is_task(a))
        return RULE(TASK_ORDER);
    if (b->kind == JOB_TICK)
        return narrator->is_module && b->parent == 0 ? RULE(MODULE_TICKS)
                                                     : CORRECTION(NEXTTICK_PREEMPTS);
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

const char *reason_for_order(const Narrator *narrator, int earlier, int later) {
    const Trace *trace = narrator->trace;
    int event = narrator->print_events[earlier], later_event = narrator->print_events[later];
    int first = job_at_event(trace, event), goal = job_at_event(trace, later_event);
    if (first == goal) {
        if (are_sibling_listeners(narrator, event, later_event))
            return RULE(LISTENER_ORDER);
        const char *in_span = span_reason(narrator, event, later_event);
        return in_span ? in_span : RULE(IN_ORDER);
    }
    if (resume_one_call(&trace->jobs[first], &trace->jobs[goal]))
        return RULE(AWAIT_KEEPS_ORDER);
    int task = task_after(trace, goal, event);
    if (task != NONE && is_in_real_event(trace, job_own_task(trace, first), task))
        return RULE(REAL_EVENT);
    if (task != NONE && task != goal && job_was_parked(trace, &trace->jobs[goal]) &&
        trace->jobs[goal].created_at < event && job_own_task(trace, first) == 0 &&
        trace->jobs[goal].kind != JOB_AWAIT)
        return RULE(PENDING);
    int blocker = blocker_at(trace, goal, trace->jobs[first].started_at);
    if (blocker == first || (first == 0 && blocker == 0)) {
        bool is_registered = trace->jobs[goal].parent == first;
        int waiter = is_registered ? goal : blocker_at(trace, goal, trace->jobs[first].ended_at);
        return running_reason(narrator, event, &trace->jobs[waiter]);
    }
    if (task != NONE && !job_is_task(&trace->jobs[first]) && job_own_task(trace, first) != 0 &&
        trace->jobs[task].delay != trace->jobs[job_own_task(trace, first)].delay)
        first = job_own_task(trace, first);
    return queues_reason(narrator, first, task == NONE ? blocker : task, goal);
}

// Whether a `for` loop that starts at or before `line` declares its counter with `var`.
static bool loops_with_var(const char *code, int line) {
    if (!strstr(code, "var"))
        return false;
    g_autoptr(Tokens) tokens = tokens_new(code);
    bool with_var = false;
    for (int i = 0; i + 2 < tokens->count && tokens->items[i].line <= line; i++) {
        if (token_is(code, &tokens->items[i], "for"))
            with_var = token_is(code, &tokens->items[i + 2], "var");
    }
    return with_var;
}

static bool shares_loop_variable(const Narrator *narrator, const char *code, int print) {
    const Order *order = narrator->order;
    const Event *event = &narrator->trace->events[narrator->print_events[print]];
    for (int other = MAX(print - 1, 0); other <= print + 1 && other < order->print_count; other++) {
        if (other == print || narrator->print_events[other] == NONE)
            continue;
        const Event *twin = &narrator->trace->events[narrator->print_events[other]];
        if (twin->line == event->line && twin->job != event->job &&
            g_str_equal(order->prints[other].text, order->prints[print].text))
            return loops_with_var(code, event->line);
    }
    return false;
}

static bool ignores_a_settling(const Trace *trace, int promise) {
    for (int i = 0; i < trace->event_count; i++) {
        if (trace->events[i].kind == EVENT_SETTLE_IGNORED && trace->events[i].subject == promise)
            return true;
    }
    return false;
}

const char *reason_for_value(const Narrator *narrator, const char *code, int print) {
    const Trace *trace = narrator->trace;
    const Job *job = &trace->jobs[job_at_event(trace, narrator->print_events[print])];
    if (shares_loop_variable(narrator, code, print))
        return RULE(SHARED_VARIABLE);
    if (job->kind == JOB_SCRIPT)
        return trace->job_count > 1 ? RULE(EARLY_READ) : NULL;
    if (job->promise != NONE && ignores_a_settling(trace, job->promise))
        return RULE(SETTLES_ONCE);
    if (job->kind == JOB_REACTION)
        return RULE(PASSED_VALUE);
    return job->kind == JOB_AWAIT ? NULL : RULE(LATE_READ);
}

const char *reason_for_absence(const Narrator *narrator, int job_index) {
    const Trace *trace = narrator->trace;
    const Job *job = &trace->jobs[job_index];
    if (job->cancelled_at != NONE)
        return RULE(CANCELLED);
    if (!job_ran(job))
        return narrator->order->end == END_CRASHED               ? RULE(CRASH)
               : job->queued_at == NONE && job_is_microtask(job) ? RULE(PENDING)
                                                                 : NULL;
    if (ignores_a_settling(trace, job->promise))
        return RULE(SETTLES_ONCE);
    if (job->kind == JOB_AWAIT)
        return RULE(AWAIT_THROWS);
    return trace->promises[job->promise].state == PROMISE_REJECTED ? RULE(REJECTION_SKIPS)
                                                                   : RULE(CATCH_SKIPPED);
}

bool reason_is_special(const char *reason) {
    static const Message SPECIAL[] = {
        SAY_RULE_MODULE_TICKS, SAY_RULE_FINALLY,       SAY_RULE_THENABLE,
        SAY_RULE_ITERATION,    SAY_RULE_TIMER_CLAMPED, SAY_RULE_TIMER_COERCED,
        SAY_RULE_BLOCKED,      SAY_RULE_REAL_EVENT,    SAY_RULE_COMBINATOR};
    for (size_t i = 0; i < G_N_ELEMENTS(SPECIAL); i++) {
        if (reason == catalogue_text(SPECIAL[i]))
            return true;
    }
    return false;
}

// Almost any puzzle exposes source-order, so it says nothing about this one.
static const char *likeliest_correction(const Outcome *outcome) {
    const MisconceptionInfo *likeliest = NULL;
    MisconceptionSet exposed =
        replay_exposed(outcome) & ~MISCONCEPTION_BIT(MISCONCEPTION_SOURCE_ORDER);
    if (!trace_prints_in_executor(outcome->orders->trace))
        exposed &= ~MISCONCEPTION_BIT(MISCONCEPTION_EXECUTOR_DEFERRED);
    for (Misconception each; misconception_take(&exposed, &each);) {
        if (!likeliest || misconception_info(each)->prior > likeliest->prior)
            likeliest = misconception_info(each);
    }
    return likeliest ? likeliest->correction : NULL;
}

// The rule behind something that happens in the run, other than the order of two prints; or NULL.
static const char *incident_reason(const Narrator *narrator) {
    const Trace *trace = narrator->trace;
    if (narrator->order->end == END_CRASHED)
        return RULE(CRASH);
    for (int i = 0; i < trace->event_count; i++) {
        const Event *event = &trace->events[i];
        const Job *job = event->kind == EVENT_JOB_START ? &trace->jobs[event->subject] : NULL;
        if (event->kind == EVENT_BLOCK && trace->job_count > 1)
            return RULE(BLOCKED);
        if (event->kind == EVENT_SETTLE_IGNORED && event->line)
            return RULE(SETTLES_ONCE);
        if (event->kind == EVENT_UNCAUGHT)
            return RULE(SURVIVED_ERROR);
        if (job && job->passes_through && job_awaits_rejection(trace, job))
            return RULE(REJECTION_SKIPS);
    }
    return NULL;
}

// Of the rules that order neighbouring prints, a special one, or else the last that goes against
// the order of the lines.
static const char *neighbours_reason(const Narrator *narrator, const char *code) {
    enum { PRINTS_SEARCHED = 32 };
    const char *best = RULE(IN_ORDER);
    for (int i = 1; i < MIN(narrator->order->print_count, PRINTS_SEARCHED); i++) {
        if (narrator->print_events[i] == NONE)
            break;
        if (shares_loop_variable(narrator, code, i))
            return RULE(SHARED_VARIABLE);
        const char *reason = reason_for_order(narrator, i - 1, i);
        if (reason_is_special(reason))
            return reason;
        bool goes_back = narrator_print_line(narrator, i) < narrator_print_line(narrator, i - 1);
        if (reason != RULE(IN_ORDER) && (goes_back || best == RULE(IN_ORDER)))
            best = reason;
    }
    return best;
}

const char *reason_for_puzzle(const Narrator *narrator, const char *code, const Outcome *outcome) {
    const char *of_order = neighbours_reason(narrator, code);
    if (of_order == RULE(SHARED_VARIABLE) || reason_is_special(of_order))
        return of_order;
    const char *incident = incident_reason(narrator);
    if (incident == RULE(CRASH) || incident == RULE(BLOCKED))
        return incident;
    const char *correction = likeliest_correction(outcome);
    return correction ? correction : incident ? incident : of_order;
}
