#include "import/claims/assertion.h"

#include "base/word_list.h"
#include "import/extract/cues.h"

enum { LONGEST_LEAD = 400, LONGEST_RETORT = 30 };
enum { LONGEST_VERSION_GAP = 12, FIRST_MODERN_NODE = 12 };

static const char *passage_text(const Candidate *candidate, guint index) {
    return index < candidate->passages->len
               ? g_array_index(candidate->passages, Passage, index).text
               : "";
}

static bool is_letter_at(const char *at) {
    return g_unichar_isalnum(g_utf8_get_char(at));
}

static bool ends_sentence(const char *at) {
    return *at == '\n' || (*at && strchr(".!", *at) && (!at[1] || g_ascii_isspace(at[1]))) ||
           g_str_has_prefix(at, "。");
}

// The last sentence with a letter in it before `end`, or NULL. Free with g_free.
static char *sentence_before(const char *text, const char *end) {
    const char *at = end;
    bool has_letter = false;
    while (at > text && !(has_letter && end - at > LONGEST_LEAD)) {
        const char *previous = g_utf8_prev_char(at);
        if (has_letter && ends_sentence(previous))
            break;
        has_letter |= is_letter_at(previous);
        at = previous;
    }
    return has_letter ? g_strndup(at, end - at) : NULL;
}

// The sentence must end with the stretch, or go on only as an aside that casts no doubt.
static bool ends_plainly(const char *at) {
    const char *end = at;
    while (*end && !ends_sentence(end))
        end = g_utf8_next_char(end);
    if (word_list_find(QUESTION_MARKS, at, end - at) || cues_in(CUE_HEDGE, at, end - at))
        return false;
    for (; at < end && !word_list_starts("( — （", at); at = g_utf8_next_char(at))
        if (is_letter_at(at))
            return false;
    return true;
}

// As "Wrong!", straight after it.
static bool is_retorted(const char *after, const char *next_passage) {
    while (*after && !is_letter_at(after))
        after = g_utf8_next_char(after);
    const char *retort = *after ? after : next_passage;
    size_t length = strcspn(retort, "\n.!,");
    return length <= LONGEST_RETORT && cues_in(CUE_HEDGE, retort, length);
}

// As "Node 10" or "Node.js before v11", where timers and `await` ran in another order.
static bool names_old_node(const char *lead) {
    const char *name = lead ? strcasestr(lead, "node") : NULL;
    size_t gap = name ? strcspn(name + strlen("node"), "0123456789") : 0;
    if (!name || gap > LONGEST_VERSION_GAP)
        return false;
    gint64 version = g_ascii_strtoll(name + strlen("node") + gap, NULL, 10);
    return version > 0 && version < FIRST_MODERN_NODE;
}

Assertion assertion_of(const Candidate *candidate, guint index, const char *text, size_t start,
                       size_t end) {
    PassageKind kind = g_array_index(candidate->passages, Passage, index).kind;
    if (kind == PASSAGE_FAR || candidate->is_task || !ends_plainly(text + end) ||
        is_retorted(text + end, kind == PASSAGE_EXACT ? "" : passage_text(candidate, index + 1)))
        return ASSERTION_NONE;
    g_autofree char *lead = sentence_before(text, text + start);
    if (!lead && kind <= PASSAGE_ANSWER)
        return ASSERTION_PLAIN;
    if (!lead && index > 0) {
        const char *previous = passage_text(candidate, index - 1);
        lead = sentence_before(previous, previous + strlen(previous));
    }
    if (!cues_in_text(CUE_ANSWER, lead) || cues_in_text(CUE_HEDGE, lead) || names_old_node(lead))
        return ASSERTION_NONE;
    return cues_in_text(CUE_WISH, lead) ? ASSERTION_EXPECTED : ASSERTION_PLAIN;
}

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

char **assertion_by_numbers(const Candidate *candidate, const Order *order) {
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
