// A child process that simulates the programs that it is sent.
#pragma once

#include "model/outcome.h"

#include <sys/types.h>

typedef struct {
    pid_t pid; // 0 when it is not running
    int socket;
} Worker;

// Does nothing if it is running. False, with errno set, if it cannot be started.
bool worker_start(Worker *worker);

// Ends a worker that was started. If it had died by itself, the result says why; free its message.
Problem worker_stop(Worker *worker);
