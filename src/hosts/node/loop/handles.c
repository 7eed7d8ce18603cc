#include "hosts/node/loop/handles.h"

typedef enum { IMMEDIATE_GONE, IMMEDIATE_UNREFERENCED, IMMEDIATE_REFERENCED } ImmediateState;

typedef struct {
    int messages;
    bool listening, referenced, hung_up, closed;
} Port;

void handles_init(Handles *handles) {
    *handles = (Handles){
        .immediates = g_array_new(FALSE, FALSE, sizeof(guint8)),
        .ports = g_array_new(FALSE, TRUE, sizeof(Port)),
        .visits = g_array_new(FALSE, FALSE, sizeof(int)),
        .closing = g_array_new(FALSE, FALSE, sizeof(int)),
    };
}

void handles_copy(Handles *copy, const Handles *handles) {
    *copy = *handles;
    copy->immediates = g_array_copy(handles->immediates);
    copy->ports = g_array_copy(handles->ports);
    copy->visits = g_array_copy(handles->visits);
    copy->closing = g_array_copy(handles->closing);
}

void handles_clear(Handles *handles) {
    g_array_unref(handles->immediates);
    g_array_unref(handles->ports);
    g_array_unref(handles->visits);
    g_array_unref(handles->closing);
}

// All else follows from the callbacks so far.
void handles_fingerprint(const Handles *handles, GByteArray *bytes) {
    for (guint i = 0; i < handles->visits->len; i++)
        FINGERPRINT_ADD(bytes, g_array_index(handles->visits, int, i));
    FINGERPRINT_ADD(bytes, handles->closing->len);
    for (guint i = 0; i < handles->closing->len; i++)
        FINGERPRINT_ADD(bytes, g_array_index(handles->closing, int, i));
}

static Port *port_of(const Handles *handles, int id) {
    return &g_array_index(handles->ports, Port, id);
}

// Returns the state before.
static ImmediateState set_immediate(Handles *handles, int id, ImmediateState state) {
    if (id < handles->next_immediate)
        return IMMEDIATE_GONE;
    guint8 *slot = &g_array_index(handles->immediates, guint8, id - handles->first_immediate);
    ImmediateState before = *slot;
    if (before != IMMEDIATE_GONE) {
        handles->referenced_immediates +=
            (state == IMMEDIATE_REFERENCED) - (before == IMMEDIATE_REFERENCED);
        *slot = state;
    }
    return before;
}

static void close_port(Handles *handles, int id) {
    if (!port_of(handles, id)->closed)
        g_array_append_val(handles->closing, id);
    port_of(handles, id)->closed = true;
}

void handles_apply(Handles *handles, const Effect *effect) {
    switch (effect->kind) {
    case EFFECT_IMMEDIATE_SET:
        g_array_append_vals(handles->immediates, &(guint8){IMMEDIATE_REFERENCED}, 1);
        handles->referenced_immediates++;
        break;
    case EFFECT_IMMEDIATE_CANCEL:
        set_immediate(handles, effect->id, IMMEDIATE_GONE);
        break;
    case EFFECT_IMMEDIATE_REF:
        set_immediate(handles, effect->id,
                      effect->other ? IMMEDIATE_REFERENCED : IMMEDIATE_UNREFERENCED);
        break;
    case EFFECT_PORT_OPEN:
        g_array_append_vals(handles->ports, &(Port){0}, 1);
        g_array_insert_vals(handles->visits, handles->visited++,
                            &(int){(int)handles->ports->len - 1}, 1);
        break;
    case EFFECT_PORT_POST:
        port_of(handles, effect->id)->messages++;
        break;
    case EFFECT_PORT_LISTEN:
        port_of(handles, effect->id)->listening = effect->other;
        break;
    case EFFECT_PORT_REF:
        port_of(handles, effect->id)->referenced = effect->other;
        break;
    case EFFECT_PORT_CLOSE:
        close_port(handles, effect->id);
        break;
    case EFFECT_PORT_HANG_UP:
        port_of(handles, effect->id)->hung_up = true;
        break;
    default:
        g_assert_not_reached();
    }
}

bool handles_keep_alive(const Handles *handles) {
    for (guint id = 0; id < handles->ports->len; id++)
        if (port_of(handles, id)->referenced && !port_of(handles, id)->closed)
            return true;
    return handles->referenced_immediates > 0 || handles->closing->len > 0;
}

bool handles_prevent_sleep(const Handles *handles) {
    for (guint id = 0; id < handles->ports->len; id++) {
        const Port *port = port_of(handles, id);
        if (!port->closed && (port->messages > 0 ? port->listening : port->hung_up))
            return true;
    }
    return handles->referenced_immediates > 0 || handles->closing->len > 0;
}

bool handles_have_immediate(const Handles *handles) {
    for (guint i = 0; i < handles->immediates->len; i++)
        if (g_array_index(handles->immediates, guint8, i) != IMMEDIATE_GONE)
            return true;
    return false;
}

int handles_immediate_count(const Handles *handles) {
    return handles->first_immediate + (int)handles->immediates->len;
}

int handles_take_immediate(Handles *handles, int end) {
    while (handles->next_immediate < end) {
        int id = handles->next_immediate;
        ImmediateState state = set_immediate(handles, id, IMMEDIATE_GONE);
        handles->next_immediate++;
        if (state != IMMEDIATE_GONE)
            return id;
    }
    g_array_remove_range(handles->immediates, 0, end - handles->first_immediate);
    handles->first_immediate = end;
    return NONE;
}

int handles_begin_poll(Handles *handles) {
    handles->visited = 0;
    return (int)handles->visits->len;
}

int handles_next_port(Handles *handles) {
    return g_array_index(handles->visits, int, handles->visited++);
}

bool handles_port_is_closed(const Handles *handles, int id) {
    return port_of(handles, id)->closed;
}

int handles_message_count(const Handles *handles, int id) {
    return port_of(handles, id)->messages;
}

bool handles_take_message(Handles *handles, int id) {
    Port *port = port_of(handles, id);
    if (port->messages == 0 && port->hung_up)
        close_port(handles, id);
    if (port->messages == 0 || !port->listening)
        return false;
    port->messages--;
    return true;
}
