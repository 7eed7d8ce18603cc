// The steps of opening a database, for the bank's own files. A failure is kept as in query.h.
#pragma once

#include "bank/query.h"

// A bank with no connection yet. `path` is as for bank_open.
Bank *opening_start(const char *path);

// Connects to the file: to write where that is allowed, making it and its folder if need be.
void opening_connect(Bank *bank);

// Connects without changing the file, or making any beside it.
void opening_connect_read_only(Bank *bank);

typedef enum { CONTENTS_NOTHING, CONTENTS_OURS, CONTENTS_NEWER, CONTENTS_FOREIGN } Contents;

Contents opening_contents(Bank *bank);

// From now on the bank is a temporary copy of its file.
void opening_switch_to_copy(Bank *bank);

// Brings the schema and the built-in puzzles up to date.
bool opening_upgrade(Bank *bank, GError **error);

// Replaces all that the bank holds, in one transaction.
void opening_copy_from(Bank *bank, sqlite3 *source);
