#include "terminal/input/completion.h"

#include "base/text.h"

#include <stdio.h>

#include <readline/readline.h>

static char SEPARATORS[] = " ,;>";

static char **offered;
// The label being typed starts this many bytes before the word that readline will replace.
static int lead;

static bool fits(const char *label, const char *typed, int length) {
    g_autofree char *safe = text_safe_line(label);
    return strcmp(safe, label) == 0 && g_ascii_strncasecmp(label, typed, length) == 0;
}

static bool any_fits(const char *typed, int length) {
    for (char **label = offered; *label; label++) {
        if (fits(*label, typed, length))
            return true;
    }
    return false;
}

static char *next_match(const char *word, int state) {
    static int next;
    if (state == 0)
        next = 0;
    int length = lead + (int)strlen(word);
    while (offered[next] && !fits(offered[next], rl_line_buffer + rl_point - length, length))
        next++;
    return offered[next] ? strdup(offered[next++] + lead) : NULL;
}

// The longest run of words before the cursor that starts a label is the one being typed.
static char **complete(const char *word, int start, int end) {
    rl_attempted_completion_over = 1; // never file names
    for (int from = 0; offered && from <= start; from++) {
        bool starts_word = from == 0 || strchr(SEPARATORS, rl_line_buffer[from - 1]);
        if (starts_word && any_fits(rl_line_buffer + from, end - from)) {
            lead = start - from;
            return rl_completion_matches(word, next_match);
        }
    }
    return NULL;
}

void completion_offer(char **labels) {
    offered = labels;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = SEPARATORS;
    rl_variable_bind("completion-ignore-case", "on");
}
