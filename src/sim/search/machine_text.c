#include "sim/search/machine_text.h"

#include "base/word_list.h"

// A run of letters and digits, with the points inside a number, or else one other byte.
static size_t word_length(const char *text) {
    size_t length = 0;
    while (g_ascii_isalnum(text[length]) ||
           (length && text[length] == '.' && g_ascii_isdigit(text[length - 1]) &&
            g_ascii_isdigit(text[length + 1])))
        length++;
    return length ? length : *text != '\0';
}

static bool is_number_or_date(const char *word, size_t length) {
    static const char DATE_WORDS[] = "Mon Tue Wed Thu Fri Sat Sun Jan Feb Mar Apr May Jun Jul Aug "
                                     "Sep Oct Nov Dec AM PM";
    for (size_t i = 0; i < length; i++)
        if (g_ascii_isdigit(word[i]))
            return true;
    return word_list_has_bytes(DATE_WORDS, word, length);
}

// A unit that is written against a number, as in "12ms", stays the program's.
static Loose differing_part(const char *start, const char *a, size_t a_length, const char *b,
                            size_t b_length) {
    bool is_number = g_ascii_isdigit(*a);
    while (is_number && b_length > 1 && g_ascii_isalpha(a[a_length - 1]) &&
           a[a_length - 1] == b[b_length - 1]) {
        a_length--;
        b_length--;
    }
    return (Loose){LOOSE_MACHINE, (int)(a - start), (int)(a - start + a_length)};
}

// Ranges cannot nest, so an object that holds such a number is the machine's as a whole.
static void mark_number(Print *print, Loose number) {
    for (int i = 0; i < print->loose_count; i++)
        if (print->loose[i].start < number.end && number.start < print->loose[i].end)
            print->loose[i].kind = LOOSE_MACHINE;
    print_loosen(print, number);
}

// With `marked`, whose text `a` is, also marks the differences.
static RerunDifference compare_texts(const char *a, const char *b, Print *marked) {
    RerunDifference difference = DIFFERS_NOT;
    while (*a || *b) {
        size_t a_length = word_length(a), b_length = word_length(b);
        if (a_length != b_length || memcmp(a, b, a_length) != 0) {
            if (!is_number_or_date(a, a_length) || !is_number_or_date(b, b_length))
                return DIFFERS_IN_SUBSTANCE;
            difference = DIFFERS_IN_NUMBERS;
            if (marked)
                mark_number(marked, differing_part(marked->text, a, a_length, b, b_length));
        }
        a += a_length;
        b += b_length;
    }
    return difference;
}

static bool matches_around_machine_text(const Print *print, const char *text) {
    int from = 0;
    bool anchored = true;
    for (int i = 0; i < print->loose_count; i++) {
        if (print->loose[i].kind != LOOSE_MACHINE)
            continue;
        size_t length = print->loose[i].start - from;
        const char *found = memmem(text, strlen(text), print->text + from, length);
        if (!found || (anchored && found != text))
            return false;
        text = found + length;
        from = print->loose[i].end;
        anchored = false;
    }
    return anchored ? g_str_equal(print->text, text) : g_str_has_suffix(text, print->text + from);
}

bool machine_text_matches(const Print *print, const char *text, bool any_numbers) {
    return matches_around_machine_text(print, text) ||
           (any_numbers && compare_texts(print->text, text, NULL) != DIFFERS_IN_SUBSTANCE);
}

// The same for any order of the same prints.
static guint64 sum_of_hashes(const Order *order) {
    guint64 sum = 0;
    for (int i = 0; i < order->print_count; i++) {
        guint64 hash = g_str_hash(order->prints[i].text) * 0x9e3779b97f4a7c15u;
        sum += (hash ^ (hash >> 29)) * 0xbf58476d1ce4e5b9u;
    }
    return sum;
}

RerunDifference machine_text_compare(const Order *order, const Order *rerun) {
    if (order->print_count != rerun->print_count || order->end != rerun->end)
        return DIFFERS_IN_SUBSTANCE;
    RerunDifference worst = DIFFERS_NOT;
    for (int i = 0; i < order->print_count; i++) {
        const char *other = rerun->prints[i].text;
        if (!matches_around_machine_text(&order->prints[i], other)) {
            RerunDifference difference = compare_texts(order->prints[i].text, other, NULL);
            worst = MAX(worst, difference);
        }
    }
    bool reordered = worst == DIFFERS_IN_NUMBERS && sum_of_hashes(order) == sum_of_hashes(rerun);
    return reordered ? DIFFERS_IN_SUBSTANCE : worst;
}

void machine_text_mark(Order *order, const Order *rerun) {
    for (int i = 0; i < order->print_count; i++)
        compare_texts(order->prints[i].text, rerun->prints[i].text, &order->prints[i]);
}

void machine_text_append_key(GString *key, const Order *order) {
    g_string_append_printf(key, "%d %d", order->end, order->exit_code);
    for (int i = 0; i < order->print_count; i++) {
        const Print *print = &order->prints[i];
        print_append_own_text(g_string_append_c(key, '\n'), print, 0, (int)strlen(print->text), "");
    }
}
