// Runs a program under each of the conditions that it turns out to depend on, and under each
// through every timing.
#include "sim/search/search.h"

#include "hosts/browser/host.h"
#include "hosts/node/host.h"
#include "sim/search/inputs.h"
#include "sim/search/machine_text.h"
#include "sim/search/needs.h"
#include "sim/search/paces.h"

typedef struct {
    Subject subject;
    SimOptions options;
    Outcome *outcome;
    GArray *orders;
    GHashTable *keys;   // of the orders, each with its index
    int best_agreement; // with SimOptions.follow
    Timings timings;
    unsigned causes; // of the conditions in force
} OrderSearch;

const HostType *search_host_type(Host host) {
    return host == HOST_BROWSER ? &browser_host : &node_host;
}

static bool failed(const OrderSearch *search) {
    return subject_failed(&search->subject);
}

static bool wants_trace(const OrderSearch *search) {
    return search->options.traces > (search->options.follow ? 0 : (int)search->orders->len);
}

// Agreeing to the end of both beats merely agreeing for as long.
static int agreement(const OrderSearch *search, const Sequence *last) {
    bool exact = last->agreed == last->printed && !search->options.follow[last->agreed];
    return exact ? G_MAXINT : last->agreed;
}

// Takes the order. Returns false when no more are wanted.
static bool add_order(OrderSearch *search, Order order, int agreed) {
    g_autoptr(GString) key = g_string_new(NULL);
    machine_text_append_key(key, &order);
    bool following = search->options.follow;
    order.needs = needs_of_dialect(search->timings.dialect);
    gpointer index;
    bool is_listed =
        !following && g_hash_table_lookup_extended(search->keys, key->str, NULL, &index);
    if (is_listed) {
        Order *listed = &g_array_index(search->orders, Order, GPOINTER_TO_UINT(index));
        listed->needs = needs_of_either(listed->needs, order.needs);
    }
    // A wrong answer is held against an order that needs nothing special.
    bool may_follow = agreed == G_MAXINT || order.needs == NEED_NODE_24;
    bool wanted = following ? may_follow && agreed > search->best_agreement : !is_listed;
    if (!wanted || search->orders->len == LIMIT_ORDERS) {
        order_clear(&order);
        return !wanted;
    }
    if (following)
        g_array_set_size(search->orders, 0);
    search->best_agreement = agreed;
    g_hash_table_insert(search->keys, g_string_free(g_steal_pointer(&key), FALSE),
                        GUINT_TO_POINTER(search->orders->len));
    g_array_append_val(search->orders, order);
    return agreed != G_MAXINT && order.end != END_ENDLESS;
}

static bool list_sequence(Sequence *last, unsigned causes, void *data) {
    OrderSearch *search = data;
    bool is_first = search->orders->len == 0;
    last->listed = true;
    Order order = sequences_finish(search->timings.sequences, last);
    order.causes = search->causes | causes;
    g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(Order));
    if (is_first && order.end != END_ENDLESS)
        inputs_vary(&search->subject, &order, last, others);
    else if (search->subject.has_machine_numbers && !failed(search))
        inputs_mark_numbers(&search->timings, &order, last);

    bool goes_on = !failed(search);
    if (goes_on)
        goes_on = add_order(search, order, search->options.follow ? agreement(search, last) : 0);
    else
        order_clear(&order);
    for (guint i = 0; i < others->len; i++)
        add_order(search, g_array_index(others, Order, i), 0);
    sequences_trace(search->timings.sequences, wants_trace(search));
    return goes_on && !search->outcome->random;
}

// Returns false when the search is over.
static bool search_timings(void *data) {
    OrderSearch *search = data;
    bool alone;
    Sequence *last = timings_usual(&search->timings, &alone);
    bool goes_on = last->listed || list_sequence(last, 0, search);
    if (alone)
        return goes_on;
    Exploration exploration =
        goes_on ? timings_explore(&search->timings, list_sequence, search) : EXPLORATION_STOPPED;
    search->outcome->complete &= exploration == EXPLORATION_WHOLE;
    return exploration != EXPLORATION_STOPPED;
}

static bool search_speeds(OrderSearch *search) {
    search->causes = search->timings.dialect % (1u << DIALECT_NODE_26) ? RACE_DIALECT : 0;
    if (!search_timings(search))
        return false;
    search->causes |= search->subject.discoveries.stretches ? RACE_LOOP_SPEED : RACE_CLOCK;
    return paces_explore(&search->timings, search_timings, search);
}

static bool was_asked(const OrderSearch *search, int question) {
    return search->subject.discoveries.dialect & (1u << question);
}

// A slow start is played on the same records, and only if the loop found that it could matter.
static bool search_dialect(OrderSearch *search, unsigned dialect) {
    g_autoptr(Sequences) sequences =
        sequences_new(&search->subject, (Conditions){.dialect = dialect});
    sequences_trace(sequences, wants_trace(search));
    search->timings = (Timings){&search->subject, sequences, dialect};
    if (!search_speeds(search))
        return false;
    search->timings.dialect |= 1u << DIALECT_SLOW_START;
    return !was_asked(search, DIALECT_SLOW_START) || search_speeds(search);
}

// A dialect can lead to new questions, so each one that is tried starts the scan again. Returns
// whether all were tried.
static bool search_dialects(OrderSearch *search) {
    bool tried[1 << DIALECT_QUESTIONS] = {0};
    unsigned dialect = 0;
    do {
        if (!tried[dialect]) {
            tried[dialect] = true;
            if (!search_dialect(search, dialect))
                return false;
            dialect = 0;
        }
        unsigned asked = search->subject.discoveries.dialect & ~(1u << DIALECT_SLOW_START);
        dialect = (dialect - asked) & asked; // the next subset
    } while (dialect);
    return true;
}

// Running out of time after the usual order only shortens the list.
static void settle_problem(OrderSearch *search) {
    Problem *problem = &search->outcome->problem;
    if (problem->kind == PROBLEM_LIMIT && engine_expired() && search->orders->len > 0) {
        g_free(problem->message);
        *problem = (Problem){0};
        search->outcome->complete = false;
    }
    if (failed(search))
        g_array_set_size(search->orders, 0);
}

Outcome *search_orders(const Program *program, const Survey *survey, SimOptions options) {
    Outcome *outcome = outcome_new();
    outcome->host = program->host;
    outcome->form = program->form;
    outcome->complete = true;
    outcome->features = survey->features;
    OrderSearch search = {
        .subject = {.host = search_host_type(program->host),
                    .program = *program,
                    .discoveries = {.survey = survey,
                                    .other_host = search_host_type(host_other(program->host)),
                                    .outcome = outcome},
                    .follow = options.follow},
        .options = options,
        .outcome = outcome,
        .orders = g_array_new(FALSE, FALSE, sizeof(Order)),
        .keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .best_agreement = -1,
    };
    g_array_set_clear_func(search.orders, (GDestroyNotify)order_clear);
    bool is_whole = search_dialects(&search);
    settle_problem(&search);
    needs_settle(search.orders, is_whole && outcome->complete && !options.follow &&
                                    was_asked(&search, DIALECT_NODE_26));

    outcome->order_count = (int)search.orders->len;
    outcome->orders = (Order *)g_array_free(search.orders, FALSE);
    g_hash_table_unref(search.keys);
    g_free(search.subject.discoveries.placeholder);
    return outcome;
}
