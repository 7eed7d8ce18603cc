// The loop's queues in which time plays no part: immediates, message ports and closing handles.
#pragma once

#include "hosts/node/loop/loop.h"

typedef struct {
    GArray *immediates; // those from `first_immediate` on
    int first_immediate;
    int next_immediate; // the first that has not run
    int referenced_immediates;
    GArray *ports;   // by id
    GArray *visits;  // ids of ports, in the order in which a poll serves them
    guint visited;   // how many of them the current poll has passed; outside a poll, all
    GArray *closing; // ids of ports, in the order they were closed
} Handles;

void handles_init(Handles *handles);
void handles_copy(Handles *copy, const Handles *handles);
void handles_clear(Handles *handles);
void handles_fingerprint(const Handles *handles, GByteArray *bytes);

// Takes one of the EFFECT_IMMEDIATE_* and EFFECT_PORT_* effects.
void handles_apply(Handles *handles, const Effect *effect);

bool handles_keep_alive(const Handles *handles);
bool handles_prevent_sleep(const Handles *handles);
bool handles_have_immediate(const Handles *handles); // referenced or not

// The id that the next immediate will have.
int handles_immediate_count(const Handles *handles);
// Removes the next immediate with an id below `end` and returns it, or NONE.
int handles_take_immediate(Handles *handles, int end);

// A poll passes each port that it began with. libuv puts a new port where the poll has got to.
int handles_begin_poll(Handles *handles); // returns how many there are
int handles_next_port(Handles *handles);
bool handles_port_is_closed(const Handles *handles, int id);
int handles_message_count(const Handles *handles, int id);
// Removes a message that the port can receive, if it has one. A port that has received all that
// its closed peer sent closes too.
bool handles_take_message(Handles *handles, int id);
