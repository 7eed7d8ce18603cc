#include "tutor/diagnose/rules.h"

#include "model/trace_queries.h"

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
static const Job *job_of(const Replayer *replayer, int unit) {
    static const Job NO_JOB = {.kind = JOB_SCRIPT, .api = "", .result = NONE, .span = NONE};
    const Job *job = unit == NONE ? NULL : replayer->plan->units[unit].job;
    return job ? job : &NO_JOB;
}

static bool is_span(const Replayer *replayer, int unit, SpanKind kind) {
    const Span *span = unit == NONE ? NULL : replayer->plan->units[unit].span;
    return span && span->kind == kind;
}

static bool needs_no_wait(const Replayer *replayer, const Job *job) {
    return job_is_zero_timer(job) || (job_is_timer(job) && replayer->ignores_delays);
}

static bool is_due(const Replayer *replayer, int task) {
    return needs_no_wait(replayer, job_of(replayer, task)) ||
           replayer->units[task].due <= replayer->now;
}

// source-order. NARROWLY: a timer with a real delay still waits. TIMERS_ONLY: so do promises.
static Placement run_in_place(Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit);
    bool by_host =
        replayer->event->job == NONE || job->kind == JOB_SCRIPT || job->kind == JOB_EVENT;
    bool waits = (way & NARROWLY) && job_wait(job) > 0;
    bool is_spared = (way & TIMERS_ONLY) && !job_is_task(job);
    return by_host || waits || is_spared ? PLACE_USUAL : PLACE_NOW;
}

static int compare_lines(gconstpointer a, gconstpointer b, gpointer lines) {
    return ((int *)lines)[*(const int *)a] - ((int *)lines)[*(const int *)b];
}

// BY_LINE: the learner reads the logs off the page, from top to bottom.
static void sort_by_line(Replayer *replayer, unsigned way) {
    if (!(way & BY_LINE))
        return;
    const Order *order = replayer->plan->order;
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
    g_array_append_vals(sorted, replayer->prints, replayer->print_count);
    g_array_sort_with_data(sorted, compare_lines, lines);
    for (guint i = 0; i < sorted->len; i++)
        replayer->prints[i] = g_array_index(sorted, int, i);
}

// one-queue. Immediates and messages join it too, unless TIMERS_ONLY.
static Placement share_one_queue(Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit);
    int waiting = queues_first_timer(replayer);
    if (job_is_timer(job) && waiting != NONE && is_due(replayer, waiting))
        return PLACE_USUAL; // It does not overtake a timer that is due already.
    bool is_prompt = job->kind == JOB_IMMEDIATE || job->kind == JOB_MESSAGE;
    bool joins = needs_no_wait(replayer, job) || (is_prompt && !(way & TIMERS_ONLY)) ||
                 (job->kind == JOB_TICK && (way & TICKS_TOO));
    return joins ? PLACE_MICROTASKS : PLACE_USUAL;
}

// timers-first. AFTER_DRAIN: microtasks that have started do finish.
static int prefer_timers(Replayer *replayer, unsigned way) {
    int next = way & WIDELY ? queues_first_task(replayer) : queues_first_timer(replayer);
    bool yields = (replayer->ticks.head && !(way & TICKS_TOO)) ||
                  (replayer->picked_from == &replayer->microtasks && (way & AFTER_DRAIN));
    if (next == NONE || yields || (!replayer->microtasks.head && !replayer->ticks.head))
        return NONE;
    return is_due(replayer, next) || (way & ANY_DELAY) ? next : NONE;
}

// timers-batched, and immediates alike, as before Node 11. WIDELY: newcomers join the batch.
static int finish_batch(Replayer *replayer, unsigned way) {
    const Job *last = job_of(replayer, replayer->picked);
    bool is_batched = job_is_timer(last) || (last->kind == JOB_IMMEDIATE && !(way & TIMERS_ONLY));
    int next = job_is_timer(last) ? queues_first_timer(replayer) : queues_first_task(replayer);
    if (is_batched && !replayer->picked_from && next != NONE &&
        job_queue(job_of(replayer, next)->kind) == job_queue(last->kind) &&
        is_due(replayer, next) &&
        (replayer->units[next].arrival < replayer->batch_arrivals || (way & WIDELY)))
        return next;
    replayer->batch_arrivals = replayer->arrivals;
    return NONE;
}

// Puts off spans of one kind, as microtasks unless AS_TASK or AS_TICK. WITH_SEQUEL: what follows
// from such a span runs straight after it.
static Placement put_off(Replayer *replayer, int unit, unsigned way, SpanKind kind) {
    const Unit *planned = &replayer->plan->units[unit];
    bool in_put_off = is_span(replayer, replayer->picked, kind);
    if (!is_span(replayer, unit, kind)) {
        bool is_sequel = in_put_off && planned->job && job_is_microtask(planned->job);
        return is_sequel && (way & WITH_SEQUEL) ? PLACE_FRONT : PLACE_USUAL;
    }
    if (((way & IF_IT_PRINTS) && !planned->prints) ||
        ((way & IF_AWAITED) && !planned->is_awaited) ||
        ((way & UNLESS_AWAITED) && planned->is_awaited))
        return PLACE_USUAL;
    return way & AS_TASK ? PLACE_TASKS : way & AS_TICK ? PLACE_TICKS : PLACE_MICROTASKS;
}

static Placement put_off_executor(Replayer *replayer, int unit, unsigned way) {
    return put_off(replayer, unit, way, SPAN_EXECUTOR);
}

static Placement put_off_async_body(Replayer *replayer, int unit, unsigned way) {
    return put_off(replayer, unit, way, SPAN_ASYNC_CALL);
}

// dispatch-is-async. What a library emits by itself, as a stream does, is left alone.
static Placement put_off_listener(Replayer *replayer, int unit, unsigned way) {
    const Span *span = replayer->plan->units[unit].span;
    return span && !span->line ? PLACE_USUAL : put_off(replayer, unit, way, SPAN_DISPATCH);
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
static void leave_function(Replayer *replayer, const Event *event, unsigned way) {
    const Plan *plan = replayer->plan;
    const Trace *trace = plan->trace;
    if (event->frame == NONE || trace->frames[event->frame].is_top_level)
        return;
    int at = (int)(event - trace->events), executor = plan->promises[event->subject].executor;
    bool in_executor = executor != NONE && at < plan->units[executor].end;
    if (!in_executor && !(way & WIDELY))
        return;
    Activation *top = replay_top(replayer);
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
static Placement call_at_resolve(Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit);
    int promise = replayer->plan->units[unit].promise;
    if (promise == NONE)
        return PLACE_USUAL;
    bool by_call = replayer->promises[promise].by_call;
    bool was_waiting = replayer->event->kind == EVENT_SETTLE;
    bool follows =
        !(way & NARROWLY) && job->kind == JOB_REACTION && replayer->promises[promise].in_passing;
    if (was_waiting)
        return by_call || follows ? PLACE_NOW : PLACE_USUAL;
    if (job->kind != JOB_REACTION)
        return PLACE_USUAL;
    return follows || (by_call && (way & AFTERWARDS)) || (way & WIDELY) ? PLACE_NOW : PLACE_USUAL;
}

// IN_ADVANCE: even a callback that the next lines will add runs inside resolve().
static void call_future_callbacks(Replayer *replayer, const Event *event, unsigned way) {
    const Plan *plan = replayer->plan;
    if (!(way & IN_ADVANCE) || event->kind != EVENT_SETTLE)
        return;
    int unit = plan->promises[event->subject].first_waiter;
    for (; unit != NONE; unit = plan->units[unit].next_waiter) {
        const Job *job = job_of(replayer, unit);
        if (replayer->units[unit].state == UNIT_UNBORN && job->kind == JOB_REACTION &&
            job->parent == event->job && job_ran(job))
            replay_put(replayer, unit, PLACE_NOW);
    }
}

// chain-at-once. AWAITS_TOO: an async function's awaits are a chain as well.
static Placement continue_chain(Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit), *running = job_of(replayer, replayer->picked);
    if (!job_is_microtask(job) || !job_is_microtask(running))
        return PLACE_USUAL;
    if (running->kind == JOB_AWAIT && !(way & AWAITS_TOO))
        return PLACE_USUAL;
    bool is_next_link = replayer->event->kind == EVENT_SETTLE && job->promise == running->result;
    bool is_next_await =
        job->kind == JOB_AWAIT && running->kind == JOB_AWAIT && job->span == running->span;
    bool is_same_link = job_is_adopting(replayer->plan->trace, job);
    return is_next_link || is_next_await || is_same_link ? PLACE_FRONT : PLACE_USUAL;
}

// Whether the running microtask wrote this one itself. WITH_SEQUEL: or an earlier microtask did, as
// with the later links of a nested chain. LINKS_TOO: or it merely fulfils what this one waits on.
static bool is_nested(const Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit);
    Queue queue = job_queue(job->kind);
    if (job_is_task(job) || queue != job_queue(job_of(replayer, replayer->picked)->kind))
        return false;
    if (way & LINKS_TOO)
        return true;
    if (job_is_adopting(replayer->plan->trace, job) ||
        (job->kind == JOB_TICK && !(way & TICKS_TOO)))
        return false;
    int born_in = replayer->units[unit].born_in;
    return born_in == replayer->picked ||
           ((way & WITH_SEQUEL) && job_queue(job_of(replayer, born_in)->kind) == queue);
}

static Placement nested_goes_first(Replayer *replayer, int unit, unsigned way) {
    return is_nested(replayer, unit, way) ? PLACE_FRONT : PLACE_USUAL;
}

// nested-microtask-late. AS_TASK: it waits behind every timer that is due, not just the next.
static Placement nested_goes_late(Replayer *replayer, int unit, unsigned way) {
    if (!is_nested(replayer, unit, way))
        return PLACE_USUAL;
    return way & AS_TASK ? PLACE_TASKS : PLACE_HELD;
}

static int release_after_task(Replayer *replayer, G_GNUC_UNUSED unsigned way) {
    if (replayer->ticks.head || replayer->microtasks.head || !replayer->held.head)
        return NONE;
    while (replayer->held.head)
        replay_put(replayer, queues_head(&replayer->held), PLACE_USUAL);
    return queues_first_task(replayer);
}

// adoption-is-free. NARROWLY: the learner knows what `finally` and a hand-made thenable cost.
// AFTERWARDS: the learner counts one tick, the one that passes the result on.
static Placement adopt_at_once(Replayer *replayer, int unit, unsigned way) {
    const Trace *trace = replayer->plan->trace;
    const Job *job = job_of(replayer, unit);
    if (!job_is_adopting(trace, job) || ((way & AFTERWARDS) && job->kind != JOB_THENABLE))
        return PLACE_USUAL;
    bool is_known = job->body_line || job_serves_finally(trace, job);
    return is_known && (way & NARROWLY) ? PLACE_USUAL : PLACE_NOW;
}

static bool is_plain_await(const Job *job) {
    return job->kind == JOB_AWAIT && (job->api_id == API_AWAIT || job->api_id == API_FOR_AWAIT);
}

// await-blocks. NARROWLY: only where there is nothing to wait for. AFTER_DRAIN: the microtasks that
// are queued already still go first.
static bool block_caller(Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit);
    int promise = replayer->plan->units[unit].promise;
    bool is_ready = promise == NONE || replayer->promises[promise].settled;
    if (!is_plain_await(job) || job->span == NONE || ((way & NARROWLY) && !is_ready))
        return false;
    if (is_ready && job_ran(job) && !(way & AFTER_DRAIN)) {
        replay_put(replayer, unit, PLACE_NOW);
    } else {
        replay_block_on(replayer, unit);
        replay_subscribe(replayer, unit);
    }
    return true;
}

// WIDELY: nothing runs meanwhile but what the `await` is waiting for.
static int serve_blocked(Replayer *replayer, unsigned way) {
    enum { LONGEST_CHAIN = 32 };
    if (!replay_top(replayer) || (way & AFTER_DRAIN))
        return NONE;
    int unit = replay_top(replayer)->unit;
    for (int i = 0; i < (way & WIDELY ? LONGEST_CHAIN : 1) && unit != NONE; i++) {
        if (replayer->units[unit].state == UNIT_DONE)
            break;
        if (replayer->units[unit].state == UNIT_QUEUED)
            return unit;
        unit = job_cause(replayer->plan->trace, unit);
    }
    return NONE;
}

// await-three-ticks. The old `await` wrapped a promise in another: one tick to subscribe to it, one
// to copy its outcome, and one to resume. WIDELY: plain values too. AFTERWARDS: all three ticks
// come after the promise has settled.
static bool wrap_awaited(Replayer *replayer, int unit, unsigned way) {
    const Job *job = job_of(replayer, unit);
    if (!is_plain_await(job) || !job_ran(job))
        return false;
    bool is_promise =
        job->promise != NONE && replayer->plan->trace->promises[job->promise].api_id != API_AWAIT;
    if (!is_promise && !(way & WIDELY))
        return false;
    replayer->units[unit].detours = 2;
    if (way & AFTERWARDS)
        return false;
    replay_put(replayer, unit, PLACE_MICROTASKS);
    return true;
}

static bool take_detour(Replayer *replayer, int unit, G_GNUC_UNUSED unsigned way) {
    if (!replayer->units[unit].detours)
        return false;
    replayer->units[unit].detours--;
    replay_subscribe(replayer, unit);
    return true;
}

// promise-before-nexttick. WIDELY: a promise even interrupts the ticks.
static int prefer_microtasks(Replayer *replayer, unsigned way) {
    bool in_ticks = replayer->picked_from == &replayer->ticks && replayer->ticks.head;
    return in_ticks && !(way & WIDELY) ? NONE : queues_head(&replayer->microtasks);
}

static int prefer_ticks(Replayer *replayer, G_GNUC_UNUSED unsigned way) {
    return queues_head(&replayer->ticks);
}

static int prefer_timeout(Replayer *replayer, G_GNUC_UNUSED unsigned way) {
    int timer = queues_first_timer(replayer);
    bool overtakes = job_of(replayer, queues_next(replayer))->kind == JOB_IMMEDIATE &&
                     needs_no_wait(replayer, job_of(replayer, timer));
    return overtakes ? timer : NONE;
}

// microtask-priorities. What queueMicrotask() queued goes first, or AFTERWARDS last.
static int rank_microtasks(Replayer *replayer, unsigned way) {
    if (queues_next(replayer) != queues_head(&replayer->microtasks))
        return NONE;
    for (GList *link = replayer->microtasks.head; link; link = link->next) {
        int unit = queues_head(&(GQueue){.head = link});
        if ((job_of(replayer, unit)->kind == JOB_MICROTASK) == !(way & AFTERWARDS))
            return unit;
    }
    return NONE;
}

// A belief that no replay can show needs no entry.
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
                                        {{0, .6}, {NARROWLY, .15}, {AFTERWARDS, .25}}},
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
    [MISCONCEPTION_MICROTASK_PRIORITIES] = {{.pick = rank_microtasks},
                                            HAS_QUEUED_MICROTASK,
                                            {{0, .5}, {AFTERWARDS, .5}}},
};

const WrongRule *wrong_rule(Misconception misconception) {
    return &RULES[misconception];
}

MisconceptionSet replay_relevant(const Replayer *replayer) {
    MisconceptionSet rules = 0;
    for (Misconception each = 0; each < MISCONCEPTION_COUNT; each++) {
        bool has_rule = RULES[each].readings[0].share > 0;
        if (has_rule && !(RULES[each].needs & ~replayer->plan->traits))
            rules |= MISCONCEPTION_BIT(each);
    }
    return rules;
}

bool replay_under(Replayer *replayer, MisconceptionSet beliefs, const char *const *expected) {
    Belief list[MISCONCEPTION_COUNT + 1] = {0};
    Belief *next = list;
    for (Misconception each; misconception_take(&beliefs, &each);)
        *next++ = (Belief){&RULES[each].hooks, RULES[each].readings[0].way};
    return replay_run(replayer, list, expected);
}

const char **replay_again(Replayer *replayer, MisconceptionSet beliefs) {
    replay_under(replayer, beliefs & replay_relevant(replayer), NULL);
    const char **texts = g_new0(const char *, replayer->print_count + 1);
    for (int i = 0; i < replayer->print_count; i++)
        texts[i] = replayer->plan->order->prints[replayer->prints[i]].text;
    return texts;
}

const char **replay_answer(const Order *order, MisconceptionSet beliefs) {
    g_autoptr(Replayer) replayer = replay_new(order);
    return replay_again(replayer, beliefs);
}

MisconceptionSet replay_exposed(const Outcome *outcome) {
    if (!outcome->order_count || !outcome->orders[0].trace)
        return 0;
    g_autoptr(Replayer) replayer = replay_new(&outcome->orders[0]);
    MisconceptionSet rules = replay_relevant(replayer), exposed = 0;
    for (Misconception each; misconception_take(&rules, &each);) {
        replay_under(replayer, MISCONCEPTION_BIT(each), NULL);
        if (replay_matching_order(replayer, outcome) == NONE)
            exposed |= MISCONCEPTION_BIT(each);
    }
    return exposed;
}
