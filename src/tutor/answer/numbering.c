#include "tutor/answer/numbering.h"

static bool is_number(const Letters *answer, int from, int to, int number) {
    char digits[16];
    g_snprintf(digits, sizeof digits, "%d", number);
    int i = 0;
    while (from + i < to && answer->items[from + i].folded == (guchar)digits[i])
        i++;
    return from + i == to && !digits[i];
}

// Unlike a word, it ends at a point: "1.3" may be the first line, "3".
static int run_end(const Letters *answer, int at) {
    while (answer->items[++at].gap == GAP_NONE)
        continue;
    return at;
}

// What follows a number, as "." or ")".
static gunichar mark_after(const Letters *answer, int end) {
    return g_utf8_get_char(answer->text + answer->items[end - 1].end);
}

static char *remove_numbers(const Letters *answer, bool by_line) {
    gunichar mark = mark_after(answer, run_end(answer, 0));
    g_autoptr(GString) text = g_string_new("");
    int count = 0, copied = 0, item_start = -1;
    for (int at = 0; at < answer->count; at = run_end(answer, at)) {
        int end = run_end(answer, at);
        bool starts_line = at == 0 || answer->items[at].gap == GAP_LINE;
        bool is_marked = by_line
                             ? starts_line && answer->items[end].gap < GAP_LINE
                             : mark_after(answer, end) == mark && !answer->items[end].after_point;
        if (!is_marked || at == item_start || end == answer->count ||
            !is_number(answer, at, end, count + 1)) {
            if (by_line && starts_line)
                return NULL;
            continue;
        }
        g_string_append_len(text, answer->text + copied, answer->items[at].start - copied);
        g_string_append_c(text, '\n');
        copied = answer->items[end - 1].end;
        item_start = end;
        count++;
    }
    // One number makes a list only with its mark and one line of words after it.
    bool is_list = count > 1 || (count == 1 && !by_line && answer->strongest < GAP_COMMA &&
                                 !letter_is_digit(&answer->items[item_start]));
    return is_list ? g_strconcat(text->str, answer->text + copied, NULL) : NULL;
}

char *numbering_remove(const Letters *answer) {
    if (answer->count < 2 || !is_number(answer, 0, run_end(answer, 0), 1))
        return NULL;
    char *text = remove_numbers(answer, true);
    gunichar mark = mark_after(answer, run_end(answer, 0));
    if (!text && g_utf8_strchr(".):]．）：、", -1, mark))
        text = remove_numbers(answer, false);
    return text;
}
