#include "import/claims/numbered_prints.h"

static int number_on_line(const GArray *numbered, int line) {
    for (guint i = 0; i < numbered->len; i++)
        if (g_array_index(numbered, NumberedLine, i).line == line)
            return g_array_index(numbered, NumberedLine, i).number;
    return 0;
}

static gint64 first_number(const char *text) {
    return g_ascii_strtoll(text + strcspn(text, "0123456789"), NULL, 10);
}

// Numbers that count down the page only mark lines for the text to refer to. Those that spell the
// output from the top down are the output.
static bool mean_something_else(const GArray *numbered, const Order *order) {
    bool count_down_page = true, spell_output = true;
    for (guint i = 0; i < numbered->len; i++) {
        int number = g_array_index(numbered, NumberedLine, i).number;
        count_down_page &= number == (int)i + 1;
        spell_output &= number == first_number(order->prints[i].text);
    }
    return count_down_page || spell_output;
}

char **numbered_prints_order(const Candidate *candidate, const Order *order) {
    const GArray *numbered = candidate->numbered;
    int count = order->print_count;
    if (!numbered || !order->trace || order->trace->truncated || (int)numbered->len != count ||
        mean_something_else(numbered, order))
        return NULL;
    char **texts = g_new0(char *, count + 1);
    int placed = 0, values = 0;
    for (int i = 0; i < order->trace->event_count; i++) {
        const Event *event = &order->trace->events[i];
        int place = event->kind == EVENT_PRINT ? number_on_line(numbered, event->line) : 0;
        if (place < 1 || place > count || texts[place - 1])
            continue;
        texts[place - 1] = order->prints[event->subject].text;
        values += place == first_number(texts[place - 1]);
        placed++;
    }
    // Where each number is the one that its line prints, they are values rather than places.
    char **claimed = placed == count && values < count ? g_strdupv(texts) : NULL;
    g_free(texts);
    return claimed;
}
