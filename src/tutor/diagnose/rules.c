#include "tutor/diagnose/rules.h"

#include "model/trace_queries.h"
#include "tutor/diagnose/queues.h"

// The ways in which people who share a belief differ. Each rule says what those it uses mean to it.
enum {
    TICKS_TOO = 1 << 0,
    TIMERS_ONLY = 1 << 1,
    ANY_DELAY = 1 << 2,
    AFTER_DRAIN = 1 << 3,
    AS_TASK = 1 << 4,
    AS_TICK = 1 << 5,
    WITH_SEQUEL = 1 << 6,
    IF_IT_PRINTS = 1 << 7,
    IF_AWAITED = 1 << 8,
    UNLESS_AWAITED = 1 << 9,
    LINKS_TOO = 1 << 10,
    AWAITS_TOO = 1 << 11,
    WIDELY = 1 << 12,
    NARROWLY = 1 << 13,
    IN_ADVANCE = 1 << 14,
    AFTERWARDS = 1 << 15,
    BY_LINE = WAY_REORDERS_PRINTS,
};

// A span has no job, and neither has NONE; this one stands in, and matches no rule.
static const Job *job_of(const Machine *machine, int unit) {
    static const Job NO_JOB = {.kind = JOB_SCRIPT, .api = "", .result = NONE, .span = NONE};
    const Job *job = unit == NONE ? NULL : machine->plan->units[unit].job;
    return job ? job : &NO_JOB;
}

static bool is_span(const Machine *machine, int unit, SpanKind kind) {
    const Span *span = unit == NONE ? NULL : machine->plan->units[unit].span;
    return span && span->kind == kind;
}

static bool needs_no_wait(const Machine *machine, const Job *job) {
    return job_is_zero_timer(job) || (job_is_timer(job) && machine->ignores_delays);
}

static bool is_due(const Machine *machine, int task) {
    return needs_no_wait(machine, job_of(machine, task)) ||
           machine->units[task].due <= machine->now;
}

// source-order. NARROWLY: a timer with a real delay still waits. TIMERS_ONLY: so do promises.
static Placement run_in_place(Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit);
    bool by_host = machine->event->job == NONE || job->kind == JOB_SCRIPT || job->kind == JOB_EVENT;
    bool waits = (way & NARROWLY) && job_wait(job) > 0;
    bool is_spared = (way & TIMERS_ONLY) && !job_is_task(job);
    return by_host || waits || is_spared ? PLACE_USUAL : PLACE_NOW;
}

static int compare_lines(gconstpointer a, gconstpointer b, gpointer lines) {
    return ((int *)lines)[*(const int *)a] - ((int *)lines)[*(const int *)b];
}

// BY_LINE: the learner reads the logs off the page, from top to bottom.
static void sort_by_line(Machine *machine, unsigned way) {
    if (!(way & BY_LINE))
        return;
    const Order *order = machine->plan->order;
    g_autofree int *lines = print_events(order->trace, order->print_count);
    int last_in_script = 0;
    for (int i = 0; i < order->print_count; i++) {
        const Event *event = lines[i] == NONE ? NULL : &order->trace->events[lines[i]];
        lines[i] = event ? event->line : G_MAXINT;
        if (!event || event->job != 0)
            continue;
        if (event->line < last_in_script)
            return; // That would move plain calls too, which is another mistake.
        last_in_script = event->line;
    }
    g_autoptr(GArray) sorted = g_array_new(false, false, sizeof(int));
    g_array_append_vals(sorted, machine->prints, machine->print_count);
    g_array_sort_with_data(sorted, compare_lines, lines);
    for (guint i = 0; i < sorted->len; i++)
        machine->prints[i] = g_array_index(sorted, int, i);
}

// one-queue. Immediates and messages join it too, unless TIMERS_ONLY.
static Placement share_one_queue(Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit);
    int waiting = queues_first_timer(machine);
    if (job_is_timer(job) && waiting != NONE && is_due(machine, waiting))
        return PLACE_USUAL; // It does not overtake a timer that is due already.
    bool is_prompt = job->kind == JOB_IMMEDIATE || job->kind == JOB_MESSAGE;
    bool joins = needs_no_wait(machine, job) || (is_prompt && !(way & TIMERS_ONLY)) ||
                 (job->kind == JOB_TICK && (way & TICKS_TOO));
    return joins ? PLACE_MICROTASKS : PLACE_USUAL;
}

// timers-first. AFTER_DRAIN: microtasks that have started do finish.
static int prefer_timers(Machine *machine, unsigned way) {
    int next = way & WIDELY ? queues_first_task(machine) : queues_first_timer(machine);
    bool yields = (machine->ticks.head && !(way & TICKS_TOO)) ||
                  (machine->picked_from == &machine->microtasks && (way & AFTER_DRAIN));
    if (next == NONE || yields || (!machine->microtasks.head && !machine->ticks.head))
        return NONE;
    return is_due(machine, next) || (way & ANY_DELAY) ? next : NONE;
}

// timers-batched, and immediates alike, as before Node 11. WIDELY: newcomers join the batch.
static int finish_batch(Machine *machine, unsigned way) {
    const Job *last = job_of(machine, machine->picked);
    bool is_batched = job_is_timer(last) || (last->kind == JOB_IMMEDIATE && !(way & TIMERS_ONLY));
    int next = job_is_timer(last) ? queues_first_timer(machine) : queues_first_task(machine);
    if (is_batched && !machine->picked_from && next != NONE &&
        job_queue(job_of(machine, next)->kind) == job_queue(last->kind) && is_due(machine, next) &&
        (machine->units[next].arrival < machine->batch_arrivals || (way & WIDELY)))
        return next;
    machine->batch_arrivals = machine->arrivals;
    return NONE;
}

// Puts off spans of one kind, as microtasks unless AS_TASK or AS_TICK. WITH_SEQUEL: what follows
// from such a span runs straight after it.
static Placement put_off(Machine *machine, int unit, unsigned way, SpanKind kind) {
    const Unit *planned = &machine->plan->units[unit];
    bool in_put_off = is_span(machine, machine->picked, kind);
    if (!is_span(machine, unit, kind)) {
        bool is_sequel = in_put_off && planned->job && job_is_microtask(planned->job);
        return is_sequel && (way & WITH_SEQUEL) ? PLACE_FRONT : PLACE_USUAL;
    }
    if (((way & IF_IT_PRINTS) && !planned->prints) ||
        ((way & IF_AWAITED) && !planned->is_awaited) ||
        ((way & UNLESS_AWAITED) && planned->is_awaited))
        return PLACE_USUAL;
    return way & AS_TASK ? PLACE_TASKS : way & AS_TICK ? PLACE_TICKS : PLACE_MICROTASKS;
}

static Placement put_off_executor(Machine *machine, int unit, unsigned way) {
    return put_off(machine, unit, way, SPAN_EXECUTOR);
}

static Placement put_off_async_body(Machine *machine, int unit, unsigned way) {
    return put_off(machine, unit, way, SPAN_ASYNC_CALL);
}

// dispatch-is-async. What a library emits by itself, as a stream does, is left alone.
static Placement put_off_listener(Machine *machine, int unit, unsigned way) {
    const Span *span = machine->plan->units[unit].span;
    return span && !span->line ? PLACE_USUAL : put_off(machine, unit, way, SPAN_DISPATCH);
}

// The index of the first event that is no longer part of the call of resolve() at `at`.
static int end_of_resolve(const Trace *trace, int at) {
    for (at++; at < trace->event_count; at++) {
        const Event *event = &trace->events[at];
        bool adopts =
            event->kind == EVENT_JOB_CREATE && trace->jobs[event->subject].kind == JOB_THENABLE;
        if (!adopts && event->kind != EVENT_JOB_QUEUE)
            break;
    }
    return at;
}

// resolve-returns. WIDELY: it leaves a timer's callback, or any other function, just the same.
static void leave_function(Machine *machine, const Event *event, unsigned way) {
    const Plan *plan = machine->plan;
    const Trace *trace = plan->trace;
    if (event->frame == NONE || trace->frames[event->frame].is_top_level)
        return;
    int at = (int)(event - trace->events), executor = plan->promises[event->subject].executor;
    bool in_executor = executor != NONE && at < plan->units[executor].end;
    if (!in_executor && !(way & WIDELY))
        return;
    Activation *top = machine_top(machine);
    int end = plan->units[in_executor ? executor : top->unit].end;
    top->skip_from = top->skip_to = end_of_resolve(trace, at);
    for (; top->skip_to < end; top->skip_to++) {
        int frame = trace->events[top->skip_to].frame;
        if (!in_executor &&
            (frame == NONE || trace->frames[frame].depth < trace->frames[event->frame].depth))
            break;
    }
}

// resolve-calls-then. The rest of the chain follows at once, unless NARROWLY. AFTERWARDS: so does a
// callback added to a promise that resolve() has settled, or WIDELY to any settled promise.
static Placement call_at_resolve(Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit);
    int promise = machine->plan->units[unit].promise;
    if (promise == NONE)
        return PLACE_USUAL;
    bool by_call = machine->promises[promise].by_call;
    bool was_waiting = machine->event->kind == EVENT_SETTLE;
    bool follows =
        !(way & NARROWLY) && job->kind == JOB_REACTION && machine->promises[promise].in_passing;
    if (was_waiting)
        return by_call || follows ? PLACE_NOW : PLACE_USUAL;
    if (job->kind != JOB_REACTION)
        return PLACE_USUAL;
    return follows || (by_call && (way & AFTERWARDS)) || (way & WIDELY) ? PLACE_NOW : PLACE_USUAL;
}

// IN_ADVANCE: even a callback that the next lines will add runs inside resolve().
static void call_future_callbacks(Machine *machine, const Event *event, unsigned way) {
    const Plan *plan = machine->plan;
    if (!(way & IN_ADVANCE) || event->kind != EVENT_SETTLE)
        return;
    int unit = plan->promises[event->subject].first_waiter;
    for (; unit != NONE; unit = plan->units[unit].next_waiter) {
        const Job *job = job_of(machine, unit);
        if (machine->units[unit].state == UNIT_UNBORN && job->kind == JOB_REACTION &&
            job->parent == event->job && job_ran(job))
            machine_put(machine, unit, PLACE_NOW);
    }
}

// chain-at-once. AWAITS_TOO: an async function's awaits are a chain as well.
static Placement continue_chain(Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit), *running = job_of(machine, machine->picked);
    if (!job_is_microtask(job) || !job_is_microtask(running))
        return PLACE_USUAL;
    if (running->kind == JOB_AWAIT && !(way & AWAITS_TOO))
        return PLACE_USUAL;
    bool is_next_link = machine->event->kind == EVENT_SETTLE && job->promise == running->result;
    bool is_next_await =
        job->kind == JOB_AWAIT && running->kind == JOB_AWAIT && job->span == running->span;
    bool is_same_link = job_is_adopting(machine->plan->trace, job);
    return is_next_link || is_next_await || is_same_link ? PLACE_FRONT : PLACE_USUAL;
}

// Whether the running microtask wrote this one itself. WITH_SEQUEL: or an earlier microtask did, as
// with the later links of a nested chain. LINKS_TOO: or it merely fulfils what this one waits on.
static bool is_nested(const Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit);
    Queue queue = job_queue(job->kind);
    if (job_is_task(job) || queue != job_queue(job_of(machine, machine->picked)->kind))
        return false;
    if (way & LINKS_TOO)
        return true;
    if (job_is_adopting(machine->plan->trace, job) || (job->kind == JOB_TICK && !(way & TICKS_TOO)))
        return false;
    int born_in = machine->units[unit].born_in;
    return born_in == machine->picked ||
           ((way & WITH_SEQUEL) && job_queue(job_of(machine, born_in)->kind) == queue);
}

static Placement nested_goes_first(Machine *machine, int unit, unsigned way) {
    return is_nested(machine, unit, way) ? PLACE_FRONT : PLACE_USUAL;
}

// nested-microtask-late. AS_TASK: it waits behind every timer that is due, not just the next.
static Placement nested_goes_late(Machine *machine, int unit, unsigned way) {
    if (!is_nested(machine, unit, way))
        return PLACE_USUAL;
    return way & AS_TASK ? PLACE_TASKS : PLACE_HELD;
}

static int release_after_task(Machine *machine, G_GNUC_UNUSED unsigned way) {
    if (machine->ticks.head || machine->microtasks.head || !machine->held.head)
        return NONE;
    while (machine->held.head)
        machine_put(machine, queues_head(&machine->held), PLACE_USUAL);
    return queues_first_task(machine);
}

// adoption-is-free. NARROWLY: the learner knows what `finally` and a hand-made thenable cost.
static Placement adopt_at_once(Machine *machine, int unit, unsigned way) {
    const Trace *trace = machine->plan->trace;
    const Job *job = job_of(machine, unit);
    if (!job_is_adopting(trace, job))
        return PLACE_USUAL;
    bool is_known = job->body_line || job_serves_finally(trace, job);
    return is_known && (way & NARROWLY) ? PLACE_USUAL : PLACE_NOW;
}

static bool is_plain_await(const Job *job) {
    return job->kind == JOB_AWAIT && g_str_has_suffix(job->api, "await");
}

// await-blocks. NARROWLY: only where there is nothing to wait for. AFTER_DRAIN: the microtasks that
// are queued already still go first.
static bool block_caller(Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit);
    int promise = machine->plan->units[unit].promise;
    bool is_ready = promise == NONE || machine->promises[promise].settled;
    if (!is_plain_await(job) || job->span == NONE || ((way & NARROWLY) && !is_ready))
        return false;
    if (is_ready && job_ran(job) && !(way & AFTER_DRAIN)) {
        machine_put(machine, unit, PLACE_NOW);
    } else {
        machine_block_on(machine, unit);
        machine_subscribe(machine, unit);
    }
    return true;
}

// WIDELY: nothing runs meanwhile but what the `await` is waiting for.
static int serve_blocked(Machine *machine, unsigned way) {
    enum { LONGEST_CHAIN = 32 };
    if (!machine_top(machine) || (way & AFTER_DRAIN))
        return NONE;
    int unit = machine_top(machine)->unit;
    for (int i = 0; i < (way & WIDELY ? LONGEST_CHAIN : 1) && unit != NONE; i++) {
        if (machine->units[unit].state == UNIT_DONE)
            break;
        if (machine->units[unit].state == UNIT_QUEUED)
            return unit;
        unit = job_cause(machine->plan->trace, unit);
    }
    return NONE;
}

// await-three-ticks. The old `await` wrapped a promise in another: one tick to subscribe to it, one
// to copy its outcome, and one to resume. WIDELY: plain values too. AFTERWARDS: all three ticks
// come after the promise has settled.
static bool wrap_awaited(Machine *machine, int unit, unsigned way) {
    const Job *job = job_of(machine, unit);
    if (!is_plain_await(job) || !job_ran(job))
        return false;
    bool is_promise = job->promise != NONE &&
                      !g_str_equal(machine->plan->trace->promises[job->promise].api, "await");
    if (!is_promise && !(way & WIDELY))
        return false;
    machine->units[unit].detours = 2;
    if (way & AFTERWARDS)
        return false;
    machine_put(machine, unit, PLACE_MICROTASKS);
    return true;
}

static bool take_detour(Machine *machine, int unit, G_GNUC_UNUSED unsigned way) {
    if (!machine->units[unit].detours)
        return false;
    machine->units[unit].detours--;
    machine_subscribe(machine, unit);
    return true;
}

// promise-before-nexttick. WIDELY: a promise even interrupts the ticks.
static int prefer_microtasks(Machine *machine, unsigned way) {
    bool in_ticks = machine->picked_from == &machine->ticks && machine->ticks.head;
    return in_ticks && !(way & WIDELY) ? NONE : queues_head(&machine->microtasks);
}

static int prefer_ticks(Machine *machine, G_GNUC_UNUSED unsigned way) {
    return queues_head(&machine->ticks);
}

static int prefer_timeout(Machine *machine, G_GNUC_UNUSED unsigned way) {
    int timer = queues_first_timer(machine);
    bool overtakes = job_of(machine, queues_next(machine))->kind == JOB_IMMEDIATE &&
                     needs_no_wait(machine, job_of(machine, timer));
    return overtakes ? timer : NONE;
}

static const WrongRule RULES[MISCONCEPTION_COUNT] = {
    [MISCONCEPTION_SOURCE_ORDER] =
        {{.place = run_in_place, .finish = sort_by_line},
         HAS_CALLBACK,
         {{0, .5}, {NARROWLY, .3}, {BY_LINE, .3}, {NARROWLY | TIMERS_ONLY, .1}}},
    [MISCONCEPTION_ONE_QUEUE] =
        {{.place = share_one_queue},
         HAS_TIMER | HAS_MICROTASK,
         {{0, .5}, {TICKS_TOO, .3}, {TIMERS_ONLY, .1}, {TIMERS_ONLY | TICKS_TOO, .1}}},
    [MISCONCEPTION_TIMERS_FIRST] = {{.pick = prefer_timers},
                                    HAS_TIMER,
                                    {{0, .5},
                                     {TICKS_TOO, .3},
                                     {AFTER_DRAIN, .1},
                                     {WIDELY, .1},
                                     {WIDELY | TICKS_TOO, .1},
                                     {ANY_DELAY, .1},
                                     {ANY_DELAY | TICKS_TOO, .05}}},
    [MISCONCEPTION_DELAY_IGNORED] = {{.ignores_delays = true}, HAS_TWO_TIMERS, {{0, 1}}},
    [MISCONCEPTION_TIMERS_BATCHED] = {{.pick = finish_batch},
                                      HAS_TWO_TASKS,
                                      {{0, .7}, {TIMERS_ONLY, .15}, {WIDELY, .15}}},
    [MISCONCEPTION_EXECUTOR_DEFERRED] = {{.place = put_off_executor},
                                         HAS_EXECUTOR,
                                         {{0, .5},
                                          {WITH_SEQUEL, .3},
                                          {IF_IT_PRINTS, .1},
                                          {IF_IT_PRINTS | WITH_SEQUEL, .1},
                                          {AS_TASK, .1}}},
    [MISCONCEPTION_RESOLVE_RETURNS] = {{.resolve = leave_function},
                                       HAS_EXECUTOR,
                                       {{0, .7}, {WIDELY, .3}}},
    [MISCONCEPTION_RESOLVE_CALLS_THEN] = {{.place = call_at_resolve,
                                           .resolve = call_future_callbacks},
                                          HAS_MICROTASK,
                                          {{0, .5},
                                           {AFTERWARDS, .4},
                                           {IN_ADVANCE, .2},
                                           {NARROWLY, .15},
                                           {NARROWLY | AFTERWARDS, .1},
                                           {NARROWLY | IN_ADVANCE, .1},
                                           {WIDELY, .1}}},
    [MISCONCEPTION_CHAIN_AT_ONCE] = {{.place = continue_chain},
                                     HAS_NESTED_MICROTASK,
                                     {{0, .7}, {AWAITS_TOO, .3}}},
    [MISCONCEPTION_NESTED_MICROTASK_FIRST] =
        {{.place = nested_goes_first},
         HAS_NESTED_MICROTASK,
         {{0, .5}, {WITH_SEQUEL, .3}, {TICKS_TOO, .15}, {LINKS_TOO, .1}}},
    [MISCONCEPTION_NESTED_MICROTASK_LATE] =
        {{.place = nested_goes_late, .pick = release_after_task},
         HAS_NESTED_MICROTASK | HAS_TASK,
         {{0, .5}, {AS_TASK, .3}, {TICKS_TOO, .1}, {LINKS_TOO, .1}, {LINKS_TOO | AS_TASK, .05}}},
    [MISCONCEPTION_ADOPTION_IS_FREE] = {{.place = adopt_at_once},
                                        HAS_ADOPTION,
                                        {{0, .8}, {NARROWLY, .2}}},
    [MISCONCEPTION_ASYNC_BODY_DEFERRED] = {{.place = put_off_async_body},
                                           HAS_ASYNC_CALL,
                                           {{0, .4},
                                            {UNLESS_AWAITED, .3},
                                            {WITH_SEQUEL, .15},
                                            {UNLESS_AWAITED | WITH_SEQUEL, .1},
                                            {IF_AWAITED, .15},
                                            {IF_AWAITED | WITH_SEQUEL, .15},
                                            {AS_TASK, .05},
                                            {UNLESS_AWAITED | AS_TASK, .05}}},
    [MISCONCEPTION_AWAIT_BLOCKS] = {{.create = block_caller, .pick = serve_blocked},
                                    HAS_AWAIT,
                                    {{0, .5}, {WIDELY, .2}, {NARROWLY, .15}, {AFTER_DRAIN, .15}}},
    [MISCONCEPTION_AWAIT_THREE_TICKS] =
        {{.create = wrap_awaited, .dequeue = take_detour},
         HAS_AWAIT,
         {{0, .6}, {WIDELY, .2}, {AFTERWARDS, .1}, {WIDELY | AFTERWARDS, .1}}},
    [MISCONCEPTION_PROMISE_BEFORE_NEXTTICK] = {{.pick = prefer_microtasks},
                                               HAS_TICK | HAS_MICROTASK,
                                               {{0, .6}, {WIDELY, .4}}},
    [MISCONCEPTION_NEXTTICK_PREEMPTS] = {{.pick = prefer_ticks},
                                         HAS_TICK | HAS_MICROTASK,
                                         {{0, 1}}},
    [MISCONCEPTION_TIMEOUT_BEFORE_IMMEDIATE] = {{.pick = prefer_timeout},
                                                HAS_TIMER | HAS_IMMEDIATE,
                                                {{0, 1}}},
    [MISCONCEPTION_DISPATCH_IS_ASYNC] = {{.place = put_off_listener},
                                         HAS_DISPATCH,
                                         {{AS_TASK, .5}, {0, .35}, {AS_TICK, .15}}},
};

const WrongRule *wrong_rule(Misconception misconception) {
    return &RULES[misconception];
}

MisconceptionSet wrong_rules_for(const Plan *plan) {
    MisconceptionSet rules = 0;
    for (Misconception each = 0; each < MISCONCEPTION_COUNT; each++) {
        if ((RULES[each].needs & plan->traits) == RULES[each].needs)
            rules |= MISCONCEPTION_BIT(each);
    }
    return rules;
}

bool wrong_rules_run(Machine *machine, MisconceptionSet beliefs, const char *const *expected) {
    Belief list[MISCONCEPTION_COUNT + 1] = {0};
    Belief *next = list;
    for (Misconception each; misconception_take(&beliefs, &each);)
        *next++ = (Belief){&RULES[each].hooks, RULES[each].readings[0].way};
    return machine_run(machine, list, expected);
}
