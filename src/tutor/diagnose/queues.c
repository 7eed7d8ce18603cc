#include "tutor/diagnose/queues.h"

#include "model/trace_queries.h"

void queues_reset(Machine *machine) {
    machine->ticks = machine->microtasks = machine->held = (GQueue)G_QUEUE_INIT;
    machine->timers.count = machine->tasks.count = 0;
    memset(machine->turns_taken, 0, machine->plan->unit_count * sizeof(int));
    machine->last_jumper = NULL;
    machine->timers_set = machine->arrivals = 0;
    machine->last_due = (Turn){0};
}

// A task keeps its real turn, unless the wrong rules have set it at another time.
static Turn take_turn(Machine *machine, const Unit *unit) {
    const Plan *plan = machine->plan;
    if (machine->ignores_delays && job_is_timer(unit->job))
        return g_array_index(plan->timer_turns, Turn, machine->timers_set++);
    Turn turn = plan->turns[unit->turns + machine->turns_taken[unit->turns]++];
    bool by_host = !machine->event || machine->event->job == NONE;
    if (turn.set_at != machine->now && !by_host)
        turn.runs_at = machine->now + job_wait(unit->job);
    return turn;
}

static void add_task(Machine *machine, int index) {
    const Unit *unit = &machine->plan->units[index];
    bool is_task = unit->job && job_is_task(unit->job);
    Turn turn = is_task ? take_turn(machine, unit) : machine->last_due;
    if (!is_task)
        turn.runs_at = MAX(turn.runs_at, machine->now);
    else if (job_is_zero_timer(unit->job))
        machine->last_due = turn;

    UnitRun *run = &machine->units[index];
    run->due = turn.runs_at;
    run->in_heap = true;
    run->arrival = machine->arrivals++;
    due_heap_push(is_task && job_is_timer(unit->job) ? &machine->timers : &machine->tasks,
                  (DueUnit){run->due, turn.rank, run->arrival, index});
}

void queues_link(Machine *machine, int unit, GQueue *queue) {
    UnitRun *run = &machine->units[unit];
    run->link.data = GINT_TO_POINTER(unit);
    run->queue = queue;
    g_queue_push_tail_link(queue, &run->link);
}

static void jump_queue(Machine *machine, int unit, GQueue *queue) {
    UnitRun *run = &machine->units[unit];
    GList *after = machine->last_jumper;
    if (after && machine->units[GPOINTER_TO_INT(after->data)].queue != queue)
        after = NULL;
    run->link.data = GINT_TO_POINTER(unit);
    run->queue = queue;
    g_queue_insert_after_link(queue, after, &run->link);
    machine->last_jumper = &run->link;
}

void queues_add(Machine *machine, int unit, Placement place) {
    const Job *job = machine->plan->units[unit].job;
    GQueue *own = job && job->kind == JOB_TICK ? &machine->ticks : &machine->microtasks;
    machine->units[unit].state = UNIT_QUEUED;
    if (place == PLACE_TASKS || (place == PLACE_USUAL && job && job_is_task(job)))
        add_task(machine, unit);
    else if (place == PLACE_FRONT)
        jump_queue(machine, unit, own);
    else if (place == PLACE_HELD)
        queues_link(machine, unit, &machine->held);
    else if (place == PLACE_USUAL)
        queues_link(machine, unit, own);
    else
        queues_link(machine, unit, place == PLACE_TICKS ? &machine->ticks : &machine->microtasks);
}

// A task that leaves out of turn stays in its heap until it comes to the top.
static void drop_departed(Machine *machine, DueHeap *heap) {
    while (heap->count && !machine->units[heap->tasks->unit].in_heap)
        due_heap_pop(heap);
}

void queues_remove(Machine *machine, int unit) {
    UnitRun *run = &machine->units[unit];
    if (run->queue) {
        g_queue_unlink(run->queue, &run->link);
        run->queue = NULL;
    } else if (run->in_heap) {
        run->in_heap = false;
        drop_departed(machine, &machine->timers);
        drop_departed(machine, &machine->tasks);
    }
}

int queues_head(const GQueue *queue) {
    return queue->head ? GPOINTER_TO_INT(queue->head->data) : NONE;
}

int queues_first_timer(const Machine *machine) {
    return machine->timers.count ? machine->timers.tasks->unit : NONE;
}

int queues_first_task(const Machine *machine) {
    const DueHeap *timers = &machine->timers, *others = &machine->tasks;
    bool timer_first =
        !others->count || (timers->count && due_unit_precedes(timers->tasks, others->tasks));
    return timer_first ? queues_first_timer(machine) : others->tasks->unit;
}

int queues_next(const Machine *machine) {
    if (machine->picked != NONE) {
        int next = machine->plan->units[machine->picked].out_of_turn;
        if (next != NONE && machine->units[next].state == UNIT_QUEUED)
            return next;
    }
    bool in_microtasks = machine->picked_from == &machine->microtasks;
    if (machine->microtasks.head && (in_microtasks || !machine->ticks.head))
        return queues_head(&machine->microtasks);
    return machine->ticks.head ? queues_head(&machine->ticks) : queues_first_task(machine);
}
