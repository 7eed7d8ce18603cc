// What tests/questions/record.mjs saw the real runtimes print.
#pragma once

#include "base/json.h"
#include "model/outcome.h"

// Fails the test unless the program has a record for the outcome's host, and the outcome lists
// every order in it.
void records_check(const cJSON *records, const char *id, const Outcome *outcome);
