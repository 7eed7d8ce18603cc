// Saying what `import --undo`, `import --prune` and `remove --source` did.
#pragma once

#include "bank/import_log.h"
#include "base/json.h"

// A line for each list that has puzzles. `verb` heads that of the removed ones.
void withdrawal_report_append(GString *out, const Withdrawal *withdrawal, const char *verb);

// {"removed", "reverted", "restored", "edited", "shared"}, each an array of ids.
cJSON *withdrawal_report_json(const Withdrawal *withdrawal);
