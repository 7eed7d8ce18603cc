// Points about the variables that a print reads: whose they are, and when they are read.
#include "model/trace_queries.h"
#include "syntax/facts/pitfalls.h"
#include "syntax/facts/variables.h"
#include "tutor/explain/point_code.h"

static PointId point_for_pitfall(const Pitfall *pitfall, const char *printed) {
    bool is_lost = strstr(printed, "undefined") || strstr(printed, "NaN");
    switch (pitfall->kind) {
    case PITFALL_SHARED_VAR:
        return POINT_SHARED_VAR;
    case PITFALL_SHARED_OUTER:
        return POINT_SHARED_OUTSIDE;
    case PITFALL_FRESH_LET:
        return POINT_LET_PER_TURN;
    case PITFALL_LATE_READ:
        return POINT_LATE_READ;
    case PITFALL_CURRENT_VALUE:
        return POINT_READS_LATER;
    case PITFALL_OWN_PARAMETER:
        return POINT_OWN_COPY;
    case PITFALL_LOST_METHOD:
    case PITFALL_OWN_THIS:
        return is_lost ? POINT_THIS_LOST : POINT_COUNT;
    case PITFALL_ARROW_THIS:
        return POINT_THIS_KEPT;
    default:
        return POINT_COUNT;
    }
}

static void offer_pitfall(PointSearch *search, const Pitfall *pitfall, int print) {
    const Job *printer = point_printer(search, print);
    const char *name = pitfall->name ? narrator_plain(search->narrator, pitfall->name) : NULL;
    if (pitfall->kind == PITFALL_READ_BEFORE && printer->kind == JOB_AWAIT &&
        printer->line == pitfall->line)
        OFFER(search, READ_BEFORE_AWAIT, pitfall->line, .name = name);
    PointId id = point_for_pitfall(pitfall, search->narrator->order->prints[print].text);
    if (id != POINT_COUNT && printer->body_line == pitfall->body_line &&
        g_str_has_suffix(printer->api, pitfall->callee) && point_is_wanted(search, id, 0) &&
        point_is_computed(search, print))
        point_offer(search, id, 0, pitfall->line,
                    &(Blanks){.name = name,
                              .line = pitfall->other_line,
                              .text = point_quote(search, print)});
}

void pitfalls_offer_points(PointSearch *search) {
    g_autoptr(GArray) pitfalls = pitfalls_find(search->code);
    for (int print = search->first; print < search->end; print++) {
        for (guint i = 0; i < pitfalls->len; i++)
            offer_pitfall(search, &g_array_index(pitfalls, Pitfall, i), print);
    }
}

// Whether the function is a callback that is waiting at an event, and has never run before it.
static bool is_waiting(const CodeSearch *code, const Node *function, int event) {
    const Trace *trace = code->search->trace;
    bool waits = false;
    for (const Job *job = trace->jobs; function && job < trace->jobs + trace->job_count; job++) {
        if (job->body_line != code_line(code, function) || job->kind == JOB_AWAIT || !job_ran(job))
            continue;
        if (job->started_at < event)
            return false;
        waits |= job->created_at < event;
    }
    return waits && function->parent->kind == NODE_CALL;
}

// Whether the name is what a function returns, and the print's call holds a call of that function.
static bool is_returned_to(const Tree *tree, const Node *name, const Node *call) {
    const Node *function = name->function, *argument = node_last_child(call);
    return name->parent->kind == NODE_RETURN && function && function->child->kind == NODE_BINDING &&
           argument->kind == NODE_CALL && argument->child->kind == NODE_NAME &&
           tree_tokens_match(tree, argument->child->first, function->child->first);
}

// A callback reads a variable of a function around it.
static void offer_closure(const CodeSearch *code, const Node *use, const DeclaredName *variable,
                          int print) {
    PointSearch *search = code->search;
    if (use->function == variable->binding->function ||
        point_printer(search, print) == search->trace->jobs)
        return;
    if (variable->binding->function && variables_written(code->variables, use->parent) == variable)
        OFFER(search, OWN_STATE, code_line(code, use), .name = code_word(code, use->first),
              .text = point_quote(search, print));
    g_autofree char *pushing = g_strconcat(code_word(code, use->first), ".push(", NULL);
    if (use->parent->kind == NODE_MEMBER && strstr(search->code, pushing))
        OFFER(search, SHARED_OBJECT, code_line(code, use), .name = code_word(code, use->first),
              .text = point_quote(search, print));
}

void variables_offer_argument(const CodeSearch *code, const Node *call, int print) {
    const Job *printer = point_printer(code->search, print);
    if (!job_is_timer(printer) || code_call_line(code, call) != printer->line ||
        !code_calls(code, call, "setTimeout setInterval") ||
        !point_is_computed(code->search, print))
        return;
    const Node *argument = node_child(call, 3);
    const DeclaredName *variable =
        argument && argument->kind == NODE_NAME ? variables_find(code->variables, argument) : NULL;
    if (variable && variable->writes->len)
        OFFER(code->search, TIMER_ARGUMENT, printer->line, .name = code_word(code, argument->first),
              .text = point_quote(code->search, print));
}

void variables_offer_reads(const CodeSearch *code, const Node *call, int print) {
    int event = code->search->narrator->print_events[print];
    for (const Node *use = code->tree->nodes; use; use = use->following) {
        bool is_read = use->kind == NODE_NAME &&
                       (node_holds(call, use) || is_returned_to(code->tree, use, call));
        const DeclaredName *variable = is_read ? variables_find(code->variables, use) : NULL;
        if (variable)
            offer_closure(code, use, variable, print);
        if (variable && variable->binding->parent->kind == NODE_PARAMETERS &&
            code_calls(code, variable->scope->parent, "finally"))
            OFFER(code->search, FINALLY_GETS_NOTHING, code_line(code, variable->binding),
                  .name = code_word(code, use->first), .text = point_quote(code->search, print));
        for (guint i = 0; variable && i < variable->writes->len; i++) {
            const Node *write = variable->writes->pdata[i];
            if (write->function != use->function && is_waiting(code, write->function, event))
                OFFER(code->search, EARLY_READ, code_call_line(code, call),
                      .name = code_word(code, use->first), .line = code_line(code, write),
                      .text = point_quote(code->search, print));
        }
    }
}

void variables_offer_test(const CodeSearch *code, const Node *test) {
    const Trace *trace = code->search->trace;
    const Node *name = test->kind == NODE_UNARY ? test->child : test;
    const DeclaredName *variable =
        name->kind == NODE_NAME && name->function ? variables_find(code->variables, name) : NULL;
    for (guint i = 0; variable && i < variable->writes->len; i++) {
        const Node *writer = ((const Node *)variable->writes->pdata[i])->function;
        if (!writer || writer == name->function || !code_calls(code, writer->parent, "setTimeout"))
            continue;
        int line = code_call_line(code, writer->parent);
        for (const Job *job = trace->jobs; job < trace->jobs + trace->job_count; job++) {
            if (job_is_timer(job) && job->line == line && job_ran(job))
                OFFER(code->search, FLAG_TESTED, code_line(code, name),
                      .name = code_word(code, name->first), .line = line);
        }
    }
}
