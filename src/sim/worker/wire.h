// Assignments and outcomes as bytes, between a process and its own fork. Structs travel as they lie
// in memory, each followed by what its pointers point to.
#pragma once

#include "sim/simulator.h"

typedef struct {
    SimOptions options;
    Program *programs;
    int count;
} Assignment;

// Each returns false, or NULL, when the other end has gone.
bool wire_send_assignment(int socket, const Program *programs, int count, SimOptions options);
bool wire_receive_assignment(int socket, Assignment *assignment);
bool wire_send_outcome(int socket, const Outcome *outcome);
Outcome *wire_receive_outcome(int socket);

// For an assignment that was received.
void wire_assignment_clear(Assignment *assignment);
