// Reading from the learner: with readline on a terminal, and line by line from anything else.
// The terminal is in its ordinary mode whenever none of these functions is running.
#pragma once

#include <glib.h>
#include <stdbool.h>

// From now on Ctrl-C, a hang-up or a request to end makes every prompt stop, instead of ending the
// process. A second Ctrl-C still ends it.
void prompt_catch_signals(void);
bool prompt_was_interrupted(void);

// Whether a person is at both ends: standard input and the style's target are a terminal.
bool prompt_is_interactive(void);

typedef struct {
    const char *label;
    char **completions; // NULL-terminated; may be NULL
    gint64 deadline;    // by g_get_monotonic_time; 0 for none
    // May be NULL. Called while nothing has been typed, until it returns false.
    bool (*meanwhile)(void *data);
    void *data;
} Prompt;

// NULL at the end of input, on a signal, or at the deadline. Free with g_free.
char *prompt_line(Prompt prompt);

// The Up key recalls the lines that were read since this was last called.
void prompt_forget_lines(void);

// Prints the label, and waits on a terminal for one of `keys`, where Enter is '\n'. Returns 0 for
// Ctrl-C, Ctrl-D or a signal.
char prompt_key(const char *label, const char *keys);

// Something to look at several times a second while waiting for a key.
typedef struct {
    bool (*has_news)(void *data); // NULL for nothing
    void *data;
} Lookout;

enum { PROMPT_NEWS = 1 }; // which is no key

// As prompt_key, but returns PROMPT_NEWS as soon as the lookout has some.
char prompt_key_unless(const char *label, const char *keys, Lookout lookout);
