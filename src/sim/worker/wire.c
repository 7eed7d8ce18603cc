#include "sim/worker/wire.h"

#include <errno.h>
#include <sys/socket.h>

// One description of each type serves both directions, so the two cannot drift apart.
typedef struct {
    GString *out;          // when sending
    const char *in;        // when receiving
    GStringChunk *strings; // holds the strings of the trace that is being received
} Wire;

static void carry(Wire *wire, void *data, size_t size) {
    if (size == 0)
        return;
    if (wire->out) {
        g_string_append_len(wire->out, data, (gssize)size);
    } else {
        g_assert(wire->in);
        memcpy(data, wire->in, size);
        wire->in += size;
    }
}

// `field` is the address of a pointer whose old value has been carried, and so tells if it is NULL.
static void carry_array(Wire *wire, void *field, size_t size) {
    void *array;
    memcpy(&array, field, sizeof array);
    if (array && !wire->out) {
        array = g_malloc(size);
        memcpy(field, &array, sizeof array);
    }
    if (array)
        carry(wire, array, size);
}

#define CARRY_ARRAY(wire, field, count) carry_array(wire, &(field), (count) * sizeof *(field))

static void carry_text(Wire *wire, const char **text) {
    if (!*text)
        return;
    const char *source = wire->out ? *text : wire->in;
    size_t size = strlen(source) + 1;
    if (wire->out) {
        g_string_append_len(wire->out, source, (gssize)size);
        return;
    }
    wire->in += size;
    if (wire->strings)
        *text = size == 1 ? "" : g_string_chunk_insert(wire->strings, source);
    else
        *text = g_strdup(source);
}

static void carry_owned_text(Wire *wire, char **text) {
    carry_text(wire, (const char **)text);
}

static void carry_trace(Wire *wire, Trace *trace) {
    if (!wire->out)
        wire->strings = trace->strings = g_string_chunk_new(512);
    CARRY_ARRAY(wire, trace->events, trace->event_count);
    CARRY_ARRAY(wire, trace->jobs, trace->job_count);
    CARRY_ARRAY(wire, trace->promises, trace->promise_count);
    CARRY_ARRAY(wire, trace->spans, trace->span_count);
    CARRY_ARRAY(wire, trace->frames, trace->frame_count);
    for (int i = 0; i < trace->event_count; i++)
        carry_text(wire, &trace->events[i].text);
    for (int i = 0; i < trace->job_count; i++) {
        carry_text(wire, &trace->jobs[i].api);
        carry_text(wire, &trace->jobs[i].name);
        carry_text(wire, &trace->jobs[i].non_function);
    }
    for (int i = 0; i < trace->promise_count; i++) {
        carry_text(wire, &trace->promises[i].api);
        carry_text(wire, &trace->promises[i].name);
        carry_text(wire, &trace->promises[i].value);
    }
    for (int i = 0; i < trace->span_count; i++)
        carry_text(wire, &trace->spans[i].name);
    for (int i = 0; i < trace->frame_count; i++)
        carry_text(wire, &trace->frames[i].name);
    wire->strings = NULL;
}

static void carry_order(Wire *wire, Order *order) {
    CARRY_ARRAY(wire, order->prints, order->print_count);
    for (int i = 0; i < order->print_count; i++) {
        carry_owned_text(wire, &order->prints[i].text);
        CARRY_ARRAY(wire, order->prints[i].loose, order->prints[i].loose_count);
    }
    carry_owned_text(wire, &order->error);
    CARRY_ARRAY(wire, order->trace, 1);
    if (order->trace)
        carry_trace(wire, order->trace);
}

static void carry_texts(Wire *wire, GPtrArray *texts) {
    guint count = texts->len;
    carry(wire, &count, sizeof count);
    for (guint i = 0; i < count; i++) {
        const char *text = wire->out ? texts->pdata[i] : "";
        carry_text(wire, &text);
        if (!wire->out)
            g_ptr_array_add(texts, (char *)text);
    }
}

static void carry_outcome(Wire *wire, Outcome *outcome) {
    GPtrArray *notes = outcome->notes;
    carry(wire, outcome, sizeof *outcome);
    outcome->notes = notes;
    carry_owned_text(wire, &outcome->problem.message);
    carry_owned_text(wire, &outcome->undefined_name);
    carry_texts(wire, notes);
    CARRY_ARRAY(wire, outcome->orders, outcome->order_count);
    for (int i = 0; i < outcome->order_count; i++)
        carry_order(wire, &outcome->orders[i]);
}

static void carry_assignment(Wire *wire, Assignment *assignment) {
    carry(wire, assignment, sizeof *assignment);
    CARRY_ARRAY(wire, assignment->programs, assignment->count);
    for (int i = 0; i < assignment->count; i++)
        carry_text(wire, &assignment->programs[i].code);
    if (!assignment->options.follow)
        return;
    GPtrArray *follow = g_ptr_array_new();
    for (const char *const *text = assignment->options.follow; wire->out && *text; text++)
        g_ptr_array_add(follow, (char *)*text);
    carry_texts(wire, follow);
    g_ptr_array_add(follow, NULL);
    assignment->options.follow = (const char *const *)g_ptr_array_free(follow, wire->out != NULL);
}

// A message is its size and then its bytes.
static Wire begin_message(void) {
    return (Wire){.out = g_string_set_size(g_string_sized_new(4096), sizeof(size_t))};
}

static bool send_message(int socket, Wire wire) {
    g_autoptr(GString) message = wire.out;
    size_t size = message->len - sizeof size;
    memcpy(message->str, &size, sizeof size);
    for (size_t done = 0; done < message->len;) {
        ssize_t sent = send(socket, message->str + done, message->len - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR)
            return false;
        done += MAX(sent, 0);
    }
    return true;
}

static bool receive_all(int socket, void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t received = recv(socket, (char *)data + done, size - done, MSG_WAITALL);
        if (received == 0 || (received < 0 && errno != EINTR))
            return false;
        done += MAX(received, 0);
    }
    return true;
}

static char *receive_message(int socket) {
    size_t size;
    g_autofree char *message = receive_all(socket, &size, sizeof size) ? g_malloc(size) : NULL;
    return message && receive_all(socket, message, size) ? g_steal_pointer(&message) : NULL;
}

bool wire_send_assignment(int socket, const Program *programs, int count, SimOptions options) {
    Wire wire = begin_message();
    carry_assignment(&wire, &(Assignment){options, (Program *)programs, count});
    return send_message(socket, wire);
}

bool wire_receive_assignment(int socket, Assignment *assignment) {
    g_autofree char *message = receive_message(socket);
    if (message)
        carry_assignment(&(Wire){.in = message}, assignment);
    return message != NULL;
}

void wire_assignment_clear(Assignment *assignment) {
    for (int i = 0; i < assignment->count; i++)
        g_free((char *)assignment->programs[i].code);
    g_free(assignment->programs);
    g_strfreev((char **)assignment->options.follow);
}

bool wire_send_outcome(int socket, const Outcome *outcome) {
    Wire wire = begin_message();
    Outcome copy = *outcome;
    carry_outcome(&wire, &copy);
    return send_message(socket, wire);
}

Outcome *wire_receive_outcome(int socket) {
    g_autofree char *message = receive_message(socket);
    if (!message)
        return NULL;
    Outcome *outcome = outcome_new();
    carry_outcome(&(Wire){.in = message}, outcome);
    return outcome;
}
