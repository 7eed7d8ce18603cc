#include "terminal/input/menu.h"

#include "terminal/text/style.h"

#include <string.h>

enum { WIDE_GAP = 3, NARROW_GAP = 2 };

static char *key_label(const MenuItem *item) {
    return item->key == '\n' ? g_strdup("[Enter]") : g_strdup_printf("[%c]", item->key);
}

// Returns how many times the row had to break.
static int lay_out(GString *out, const MenuItem *items, int count, int gap) {
    int column = 0, breaks = 0;
    g_string_truncate(out, 0);
    for (int i = 0; i < count; i++) {
        g_autofree char *label = key_label(&items[i]);
        int width = (int)(strlen(label) + 1 + strlen(items[i].action));
        if (column > 0 && column + gap + width >= style_width()) {
            g_string_append_c(out, '\n');
            column = 0;
            breaks++;
        }
        g_string_append_printf(out, "%*s", column ? gap : 0, "");
        column += (column ? gap : 0) + width;
        style_append(out, STYLE_ACCENT, label);
        style_printf(out, STYLE_DIM, " %s", items[i].action);
    }
    return breaks;
}

char menu_choose(const MenuItem *items, int count) {
    return menu_choose_unless(items, count, (Lookout){0});
}

char menu_choose_unless(const MenuItem *items, int count, Lookout lookout) {
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_c(keys, items[i].key);
    int breaks = lay_out(out, items, count, WIDE_GAP);
    if (breaks > 0)
        breaks = lay_out(out, items, count, NARROW_GAP);
    char key = prompt_key_unless(out->str, keys->str, lookout);
    g_string_truncate(out, 0);
    if (!style_is_smart_terminal())
        g_string_append(out, "\n\n");
    else if (breaks > 0)
        g_string_append_printf(out, "\r\033[%dA\033[J", breaks);
    else
        g_string_append(out, "\r\033[J");
    style_flush(out);
    return key;
}
