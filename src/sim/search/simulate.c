#include "sim/search/simulate.h"

#include "sim/search/machine_text.h"
#include "sim/search/search.h"
#include "syntax/facts/survey.h"

// How many of the program's free names only `host` has. One that it tests for does not count.
static int names_only_on(Host host, const Survey *survey) {
    const HostType *own = search_host_type(host);
    const HostType *other = search_host_type(host == HOST_NODE ? HOST_BROWSER : HOST_NODE);
    int count = host == HOST_NODE && survey->has_imports;
    GHashTableIter names;
    g_hash_table_iter_init(&names, survey->free_names);
    for (void *name; g_hash_table_iter_next(&names, &name, NULL);)
        count += engine_host_has_global(own, name) && !engine_host_has_global(other, name) &&
                 !g_hash_table_contains(survey->tested_names, name);
    return count;
}

// No program starts with `<`, save in a comment that only pages have a use for.
static bool looks_like_page(const char *code) {
    return code[strspn(code, " \t\r\n")] == '<';
}

static bool same_orders(const Outcome *a, const Outcome *b) {
    g_autoptr(GHashTable) keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Outcome *both[] = {a, b};
    guint counts[2];
    for (int side = 0; side < 2; side++) {
        g_autoptr(GHashTable) own = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (int i = 0; i < both[side]->order_count; i++) {
            // A browser outlives an error that ends Node; only what is printed counts here.
            Order order = both[side]->orders[i];
            order.end = order.end == END_CRASHED ? END_FINISHED : order.end;
            order.exit_code = 0;
            GString *key = g_string_new(NULL);
            machine_text_append_key(key, &order);
            g_hash_table_add(own, g_strdup(key->str));
            g_hash_table_add(keys, g_string_free(key, FALSE));
        }
        counts[side] = g_hash_table_size(own);
    }
    return counts[0] == g_hash_table_size(keys) && counts[1] == counts[0];
}

static Comparison compare_with(Outcome *outcome, Program other_way) {
    bool portable;
    g_autoptr(Outcome) other = search_orders(&other_way, (SimOptions){0}, &portable);
    outcome->engine_runs += other->engine_runs;
    outcome->sequences += other->sequences;
    if (other->problem.kind != PROBLEM_NONE || engine_expired())
        return COMPARED_NOT;
    return same_orders(outcome, other) ? COMPARED_SAME : COMPARED_DIFFERENT;
}

// Timeouts of one delay run in the order they were set on both hosts.
static bool has_portable_timers(const Trace *trace) {
    const Job *first = NULL;
    for (int i = 0; i < trace->job_count; i++) {
        const Job *job = &trace->jobs[i];
        if (job->kind == JOB_SCRIPT || job_queue(job->kind) == QUEUE_MICROTASKS)
            continue;
        first = first ? first : job;
        if (job->kind != JOB_TIMEOUT || job->asked_delay != first->asked_delay)
            return false;
    }
    return !trace->truncated;
}

// Whether the program keeps to what is the same on both hosts, so that the other need not be run.
static bool is_portable(const Program *program, const Outcome *outcome, const Survey *survey) {
    static const char *const COMMON[] = {
        "console", "setTimeout", "clearTimeout", "queueMicrotask", "Promise",   "Error", "Array",
        "Object",  "String",     "Number",       "Symbol",         "undefined", NULL};
    const Order *order = &outcome->orders[0];
    GHashTableIter names;
    g_hash_table_iter_init(&names, survey->free_names);
    for (void *name; g_hash_table_iter_next(&names, &name, NULL);)
        if (!g_strv_contains(COMMON, name))
            return false;
    for (int i = 0; i < order->print_count; i++)
        if (order->prints[i].loose_count > 0)
            return false;
    return outcome->order_count == 1 && !survey->uses_this && !strstr(program->code, "typeof") &&
           order->trace && has_portable_timers(order->trace);
}

static bool uses_commonjs(const Survey *survey) {
    static const char *const NAMES[] = {"require", "module", "exports", "__filename", "__dirname"};
    for (guint i = 0; i < G_N_ELEMENTS(NAMES); i++)
        if (g_hash_table_contains(survey->free_names, NAMES[i]))
            return true;
    return false;
}

static void compare(Outcome *outcome, const Program *program, const Survey *survey, bool portable) {
    Host other = program->host == HOST_NODE ? HOST_BROWSER : HOST_NODE;
    if (names_only_on(program->host, survey) > 0)
        outcome->other_host = COMPARED_NOT;
    else if (portable && is_portable(program, outcome, survey))
        outcome->other_host = COMPARED_SAME;
    else
        outcome->other_host = compare_with(outcome, (Program){program->code, other, program->form});

    // A module's body runs inside a microtask, and has no `this`.
    bool form_matters = strstr(program->code, "nextTick") || survey->uses_this;
    if (program->form == FORM_SCRIPT && form_matters && !uses_commonjs(survey))
        outcome->as_module =
            compare_with(outcome, (Program){program->code, program->host, FORM_MODULE});
}

static Outcome *refuse(ProblemKind kind, char *message) {
    Outcome *outcome = outcome_new();
    outcome->problem = (Problem){.kind = kind, .message = message};
    outcome->host = HOST_BROWSER;
    outcome->form = FORM_PAGE;
    return outcome;
}

static Outcome *decide_and_search(const Program *given, SimOptions options) {
    Program program = *given;
    bool portable;
    if (program.form == FORM_PAGE || (program.form == FORM_AUTO && looks_like_page(program.code))) {
        if (program.host == HOST_NODE)
            return refuse(PROBLEM_UNSUPPORTED,
                          g_strdup("A page runs only in a browser. Leave out --host node."));
        return search_orders(&(Program){program.code, HOST_BROWSER, FORM_PAGE}, options, &portable);
    }
    g_autoptr(Survey) survey = survey_new(program.code);
    if (program.form == FORM_AUTO)
        program.form = survey->is_module ? FORM_MODULE : FORM_SCRIPT;
    if (program.host == HOST_ANY)
        program.host = names_only_on(HOST_BROWSER, survey) > names_only_on(HOST_NODE, survey)
                           ? HOST_BROWSER
                           : HOST_NODE;
    Outcome *outcome = search_orders(&program, options, &portable);
    if (options.compare && outcome->order_count > 0 && outcome->complete &&
        outcome->orders[0].end != END_ENDLESS)
        compare(outcome, &program, survey, portable);
    return outcome;
}

Outcome *simulate(const Program *given, SimOptions options) {
    Outcome *outcome = decide_and_search(given, options);
    outcome->features = survey_features(given->code, outcome->form);
    return outcome;
}
