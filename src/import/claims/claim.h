// Holds the answer that was published with a puzzle against what it prints.
//
// Any passage that gives a legal order settles it. A dispute needs one wrong answer, plainly
// asserted, and no sign of another: a false dispute is worse than none.
#pragma once

#include "import/extract/candidate.h"
#include "model/outcome.h"

typedef enum {
    CLAIM_NONE, // nothing is claimed, or it is unclear what
    CLAIM_RIGHT,
    CLAIM_ONE_SIDE, // it gives one order of a race as if it were the only one
    CLAIM_WRONG,
} ClaimKind;

typedef struct {
    ClaimKind kind;
    char **lines; // CLAIM_WRONG: what it says
} Claim;

// The outcome must have an order. Numbers beside the code count only when the usual one is traced.
Claim claim_check(const Candidate *candidate, const Outcome *outcome);

// Whether a passage names the kind of error that an order ends in, or it ends in none.
bool claim_names_error(const Candidate *candidate, const Order *order);

void claim_clear(Claim *claim);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Claim, claim_clear)

// Equal for two outputs that differ only in how they are set out. Free with g_free.
char *claim_key(char **lines);
