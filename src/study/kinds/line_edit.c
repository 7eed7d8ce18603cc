#include "study/kinds/line_edit.h"

#include <glib.h>
#include <string.h>

// The bytes of the longer text that lie between what both start with and what both end with.
static int differing_middle(const char *a, const char *b) {
    for (; *a && *a == *b; a++)
        b++;
    size_t left = strlen(a), right = strlen(b);
    for (; left && right && a[left - 1] == b[right - 1]; left--)
        right--;
    return (int)MAX(left, right);
}

// From 1. It is 0 where two lines are as near, or where over half of the text would be new.
static int nearest_line(char **lines, const char *text) {
    int nearest = 0, least = (int)strlen(text) / 2 + 1;
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = g_strstrip(g_strdup(lines[i]));
        int distance = differing_middle(line, text);
        if (distance <= least)
            nearest = distance < least ? i + 1 : 0;
        least = MIN(least, distance);
    }
    return nearest;
}

char *line_edit_apply(const char *code, const char *typed, int *line) {
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    char *after;
    guint64 number = g_ascii_strtoull(typed, &after, 10);
    after += strspn(after, " ");
    if (g_ascii_isdigit(*typed) && *after == ':')
        typed = after + 1 + strspn(after + 1, " ");
    else
        number = nearest_line(lines, typed);
    if (number < 1 || number > g_strv_length(lines))
        return NULL;
    *line = (int)number;
    g_autofree char *old = lines[number - 1];
    int indent = *typed ? (int)strspn(old, " \t") : 0;
    lines[number - 1] = g_strdup_printf("%.*s%s", indent, old, typed);
    return g_strjoinv("\n", lines);
}
