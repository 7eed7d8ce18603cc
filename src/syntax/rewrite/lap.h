// What one lap of a loop does, when that is simple enough to foresee.
#pragma once

#include "syntax/parse/tree.h"

enum { LAP_MOST_CHANGES = 8 };

typedef enum {
    AMOUNT_STEADY,
    AMOUNT_COUNTER,
    AMOUNT_UNKNOWN, // some calculation on the counter, or a random number
} AmountKind;

// `variable += amount` or `-=`, however it is spelled.
typedef struct {
    const Node *variable;
    int sign;           // 0 when the variable is overwritten instead
    const Node *amount; // NULL for `++` and `--`
    AmountKind kind;
} Change;

// A statement that does nothing until the counter reaches a steady bound, as `if (i > n) break`.
typedef struct {
    const char *relation; // of the counter to the bound: ">", "<", "=", or "%" for its multiples
    const Node *bound;
} Guard;

typedef struct {
    const Node *test;                 // may be a NODE_NOTHING
    Change changes[LAP_MOST_CHANGES]; // in order, from one test's end to the next; one a variable
    int change_count;

    Guard guards[LAP_MOST_CHANGES];
    int guard_count;

    // The test is the same in every lap: without guards, a loop that passes it twice never ends.
    bool is_steady;
    // It reads properties, or variables that need not be numbers, so a getter could spoil this.
    bool trusts_objects;

    // Otherwise the test compares a counter with a steady bound. Its own amount is steady too.
    int counter;       // an index into `changes`; guards have one also when the test is steady
    const Node *bound; // NULL stands for 0
    int direction;     // it goes on while the counter is: 1 below, -1 above, 0 not at the bound
} Lap;

// False when the loop does more than a Lap can say.
bool lap_read(const Tree *tree, const Node *loop, Lap *lap);
