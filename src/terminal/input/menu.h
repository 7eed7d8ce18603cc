// A row of keys to choose from, on a terminal.
#pragma once

#include "terminal/input/prompt.h"

typedef struct {
    char key; // '\n' for Enter
    const char *action;
} MenuItem;

// Shows the items, waits for one's key, and takes the menu off the screen again. Returns 0 when
// the learner wants to leave, as prompt_key.
char menu_choose(const MenuItem *items, int count);

// The same, as prompt_key_unless.
char menu_choose_unless(const MenuItem *items, int count, Lookout lookout);
