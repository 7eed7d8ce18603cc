// What one lap of a loop does, when that is simple enough to foresee, and how the runtime is told.
#pragma once

#include "syntax/parse/tree.h"

enum { LAP_MOST_CHANGES = 8 };

typedef enum {
    AMOUNT_STEADY,
    AMOUNT_COUNTER,
    AMOUNT_NEXT_COUNTER, // the counter, which this lap has already changed
    AMOUNT_UNKNOWN,      // some calculation on the counter, or a random number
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
    char relation; // of the counter to the bound: '>', '<', '=', or '%' for its multiples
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

// The arguments of __ld_skip, all numbers: the loop's, then each guard's, then each change's, with
// the counter's first. It returns true to let the loop run, false to ask again after one lap, or
// an array: the laps skipped (infinite if it never ends), then each variable's value after them.
enum { SKIP_IS_STEADY, SKIP_DIRECTION, SKIP_BOUND, SKIP_GUARD_COUNT, SKIP_PER_LOOP };
enum { SKIP_RELATION, SKIP_GUARD_BOUND, SKIP_PER_GUARD };
enum { SKIP_VALUE, SKIP_SIGN, SKIP_AMOUNT_KIND, SKIP_AMOUNT, SKIP_IS_READ, SKIP_PER_CHANGE };
enum { SKIPPED_LAPS, SKIPPED_VALUES };
