#include "tutor/diagnose/machine.h"

#include "model/trace_queries.h"
#include "tutor/diagnose/queues.h"

// Runs the block that follows for each `belief` that has the hook.
#define FOR_EACH_WITH(hook, machine)                                                               \
    for (const Belief *belief = (machine)->beliefs; belief->hooks; belief++)                       \
        if (belief->hooks->hook)

enum { MOST_QUEUEINGS = 3 }; // of one unit, which await-three-ticks reaches

static const Belief NO_BELIEFS[] = {{NULL, 0}};

Activation *machine_top(Machine *machine) {
    return machine->height ? &machine->stack[machine->height - 1] : NULL;
}

static void push(Machine *machine, int unit, int next) {
    machine->stack[machine->height++] =
        (Activation){unit, next, NONE, NONE, machine->picked, machine->picked_from};
}

static void pop(Machine *machine) {
    machine->picked = machine_top(machine)->picked;
    machine->picked_from = machine_top(machine)->picked_from;
    machine->height--;
}

static void start(Machine *machine, int unit) {
    queues_remove(machine, unit);
    machine->units[unit].state = UNIT_DONE;
    if (!machine->units[machine->plan->units[unit].series].cleared)
        push(machine, unit, machine->plan->units[unit].first);
}

void machine_put(Machine *machine, int unit, Placement place) {
    queues_remove(machine, unit);
    if (place == PLACE_NOW)
        start(machine, unit);
    else
        queues_add(machine, unit, place);
}

static Placement ask_place(Machine *machine, int unit) {
    FOR_EACH_WITH(place, machine) {
        Placement place = belief->hooks->place(machine, unit, belief->way);
        if (place != PLACE_USUAL)
            return place;
    }
    return PLACE_USUAL;
}

static void make_ready(Machine *machine, int unit) {
    queues_remove(machine, unit);
    if (job_ran(machine->plan->units[unit].job))
        machine_put(machine, unit, ask_place(machine, unit));
}

void machine_subscribe(Machine *machine, int unit) {
    int promise = machine->plan->units[unit].promise;
    machine->units[unit].state = UNIT_WAITING;
    if (promise == NONE || machine->promises[promise].settled)
        make_ready(machine, unit);
    else
        queues_link(machine, unit, &machine->promises[promise].waiters);
}

void machine_block_on(Machine *machine, int unit) {
    push(machine, unit, machine->plan->units[unit].end);
}

static void create(Machine *machine, int unit) {
    if (machine->units[unit].state != UNIT_UNBORN)
        return;
    machine->units[unit].born_in = machine->picked;
    FOR_EACH_WITH(create, machine) {
        if (belief->hooks->create(machine, unit, belief->way))
            return;
    }
    machine_subscribe(machine, unit);
}

static void settle(Machine *machine, int index) {
    PromiseRun *promise = &machine->promises[index];
    promise->settled = true;
    promise->by_call = event_is_resolve_call(machine->plan->trace, machine->event);
    promise->in_passing = machine->event->job != machine->picked && machine->height > 1;
    while (promise->waiters.head)
        make_ready(machine, queues_head(&promise->waiters));
}

// Promise.all is fulfilled by whichever input comes last in this replay.
static void gather(Machine *machine, int promise) {
    if (promise != NONE &&
        ++machine->promises[promise].inputs == machine->plan->promises[promise].inputs)
        settle(machine, promise);
}

static void tell_resolve(Machine *machine, const Event *event) {
    FOR_EACH_WITH(resolve, machine) {
        belief->hooks->resolve(machine, event, belief->way);
    }
}

static void enter_span(Machine *machine, int unit) {
    machine->units[unit].born_in = machine->picked;
    Placement place = ask_place(machine, unit);
    if (place == PLACE_USUAL || place == PLACE_NOW)
        return;
    machine_top(machine)->next = machine->plan->units[unit].end;
    queues_add(machine, unit, place);
}

static void print(Machine *machine, int index) {
    const Order *order = machine->plan->order;
    if (index >= order->print_count)
        return;
    if (machine->expected &&
        g_strcmp0(machine->expected[machine->print_count], order->prints[index].text) != 0)
        machine->unexpected = index;
    else
        machine->prints[machine->print_count++] = index;
}

static void replay_event(Machine *machine, const Event *event) {
    const Plan *plan = machine->plan;
    machine->event = event;
    switch (event->kind) {
    case EVENT_JOB_CREATE:
    case EVENT_JOB_QUEUE:
        if (plan_is_birth(plan, event))
            create(machine, event->subject);
        break;
    case EVENT_JOB_START:
        gather(machine, plan->units[event->subject].gathers);
        break;
    case EVENT_JOB_CANCEL:
        if (plan->units[event->subject].job->kind == JOB_INTERVAL)
            machine->units[plan->units[event->subject].series].cleared = true;
        break;
    case EVENT_SPAN_ENTER:
        enter_span(machine, plan_span_unit(plan, event->subject));
        break;
    case EVENT_SETTLE:
    case EVENT_ADOPT:
        if (event_is_resolve_call(plan->trace, event))
            tell_resolve(machine, event);
        if (event->kind == EVENT_SETTLE && !plan->promises[event->subject].inputs)
            settle(machine, event->subject);
        break;
    case EVENT_PRINT:
        print(machine, event->subject);
        break;
    case EVENT_BLOCK:
        machine->now += event->subject;
        break;
    default:
        break;
    }
}

// Units that one event starts run in the order in which it started them.
static void reverse_stack_from(Machine *machine, int low) {
    Activation *stack = machine->stack;
    for (int high = machine->height - 1; low < high; low++, high--) {
        Activation lower = stack[low];
        stack[low] = stack[high];
        stack[high] = lower;
    }
}

static int ask_pick(Machine *machine) {
    FOR_EACH_WITH(pick, machine) {
        int unit = belief->hooks->pick(machine, belief->way);
        if (unit != NONE)
            return unit;
    }
    return queues_next(machine);
}

static void dequeue(Machine *machine, int unit) {
    UnitRun *run = &machine->units[unit];
    machine->picked = unit;
    machine->picked_from = run->queue;
    machine->last_jumper = NULL;
    if (run->in_heap) {
        machine->now = MAX(machine->now, run->due);
        machine->ran_task |= unit != 0;
    }
    queues_remove(machine, unit);
    FOR_EACH_WITH(dequeue, machine) {
        if (belief->hooks->dequeue(machine, unit, belief->way))
            return;
    }
    start(machine, unit);
}

// The loop turns under a blocked stack.
static void wait_for(Machine *machine, int unit) {
    int next = ask_pick(machine);
    if (next != NONE)
        dequeue(machine, next);
    else if (job_ran(machine->plan->units[unit].job))
        pop(machine); // Only the caller can end the wait, so even this learner lets it go on.
    else
        machine->height = 0;
}

static void run_stack(Machine *machine) {
    const Plan *plan = machine->plan;
    for (Activation *top; machine->unexpected == NONE && (top = machine_top(machine));) {
        if (top->next >= top->skip_from && top->next < top->skip_to)
            top->next = top->skip_to;
        if (machine->units[top->unit].state != UNIT_DONE) {
            wait_for(machine, top->unit);
        } else if (top->next >= plan->units[top->unit].end) {
            pop(machine);
        } else {
            int height = machine->height;
            const Event *event = &plan->trace->events[top->next];
            top->next = plan->next_event[top->next];
            replay_event(machine, event);
            reverse_stack_from(machine, height);
        }
    }
}

static void reset(Machine *machine) {
    const Plan *plan = machine->plan;
    memset(machine->units, 0, (plan->unit_count + 1) * sizeof(UnitRun));
    memset(machine->promises, 0, (plan->trace->promise_count + 1) * sizeof(PromiseRun));
    machine->height = 0;
    machine->print_count = 0;
    queues_reset(machine);
    machine->now = 0;
    machine->picked = NONE;
    machine->picked_from = NULL;
    machine->event = NULL;
    machine->unexpected = NONE;
    machine->ran_task = false;
    machine->batch_arrivals = 0;
    for (guint i = 0; i < plan->started->len; i++) {
        int job = g_array_index(plan->started, int, i);
        machine->units[job].born_in = NONE;
        if (i == 0 || job_entered_at(plan->units[job].job) == NONE)
            queues_add(machine, job, PLACE_USUAL);
    }
}

// Follows the real run, and notes each place where the host did not take the usual next job.
static void learn_exceptions(Machine *machine) {
    Plan *plan = machine->plan;
    reset(machine);
    for (guint i = 0; i < plan->started->len; i++) {
        int job = g_array_index(plan->started, int, i);
        if (i > 0 && queues_next(machine) != job)
            plan->units[machine->picked].out_of_turn = job;
        dequeue(machine, job);
        run_stack(machine);
    }
}

Machine *machine_new(const Order *order) {
    Machine *machine = g_new0(Machine, 1);
    Plan *plan = machine->plan = plan_new(order);
    machine->beliefs = NO_BELIEFS;
    machine->units = g_new(UnitRun, plan->unit_count + 1);
    machine->promises = g_new(PromiseRun, plan->trace->promise_count + 1);
    machine->turns_taken = g_new(int, plan->unit_count + 1);
    machine->stack = g_new(Activation, 2 * plan->unit_count + 1);
    machine->prints = g_new(int, order->print_count + 1);
    machine->timers.tasks = g_new(DueUnit, MOST_QUEUEINGS * plan->unit_count + 1);
    machine->tasks.tasks = g_new(DueUnit, MOST_QUEUEINGS * plan->unit_count + 1);
    learn_exceptions(machine);
    return machine;
}

void machine_free(Machine *machine) {
    plan_free(machine->plan);
    g_free(machine->units);
    g_free(machine->promises);
    g_free(machine->turns_taken);
    g_free(machine->stack);
    g_free(machine->prints);
    g_free(machine->timers.tasks);
    g_free(machine->tasks.tasks);
    g_free(machine);
}

// Cuts the prints short where they first differ, as if they had been compared all along.
static void compare_afterwards(Machine *machine, const char *const *expected) {
    int count = machine->print_count;
    machine->expected = expected;
    machine->print_count = 0;
    for (int i = 0; i < count && machine->unexpected == NONE; i++)
        print(machine, machine->prints[i]);
}

bool machine_run(Machine *machine, const Belief *beliefs, const char *const *expected) {
    const Plan *plan = machine->plan;
    machine->beliefs = beliefs;
    machine->expected = expected;
    machine->ignores_delays = false;
    for (const Belief *belief = beliefs; belief->hooks; belief++) {
        machine->ignores_delays |= belief->hooks->ignores_delays;
        if (belief->way & WAY_REORDERS_PRINTS)
            machine->expected = NULL;
    }
    reset(machine);
    for (int next; machine->unexpected == NONE && (next = ask_pick(machine)) != NONE;) {
        dequeue(machine, next);
        run_stack(machine);
    }
    for (int i = plan->traced_prints; machine->unexpected == NONE && i < plan->order->print_count;
         i++)
        print(machine, i);
    FOR_EACH_WITH(finish, machine) {
        belief->hooks->finish(machine, belief->way);
    }
    if (expected && !machine->expected)
        compare_afterwards(machine, expected);
    return expected && machine->unexpected == NONE && !expected[machine->print_count];
}

int machine_matching_order(const Machine *machine, const Outcome *outcome) {
    const Print *prints = machine->plan->order->prints;
    const int *printed = machine->prints;
    for (int i = 0; i < outcome->order_count; i++) {
        const Order *order = &outcome->orders[i];
        bool same = order->print_count == machine->print_count;
        for (int j = 0; same && j < order->print_count; j++)
            same = g_str_equal(order->prints[j].text, prints[printed[j]].text);
        if (same)
            return i;
    }
    return NONE;
}
