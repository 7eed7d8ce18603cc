// An answer is matched against the program's labels rather than split, since labels hold spaces
// and commas. The lattice has every reading; the cheapest ones are held against each order.
#include "tutor/answer/answer.h"

#include "base/word_list.h"
#include "tutor/answer/align.h"

enum { MAX_ANSWER_BYTES = 4 << 20 };

static const char TWO_WAYS[] = "That can be read in more than one way. Type each line in full and "
                               "as it prints, with commas between them.";

// One text held against every order.
typedef struct {
    Letters *answer;
    Lattice *lattice;
    Alignment alignment;
    int order;
} Fitting;

static void fitting_clear(Fitting *fitting) {
    g_clear_pointer(&fitting->alignment.path, g_ptr_array_unref);
    g_clear_pointer(&fitting->lattice, lattice_free);
    g_clear_pointer(&fitting->answer, letters_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fitting, fitting_clear)

static Alignment align_with_orders(const Lattice *lattice, AlignScope scope, const Labels *labels,
                                   const Outcome *outcome, int *order) {
    Alignment best = align(lattice, scope, &outcome->orders[0], labels_lines(labels, 0));
    *order = 0;
    for (int i = 1; i < outcome->order_count && !best.is_whole; i++) {
        Alignment other = align(lattice, scope, &outcome->orders[i], labels_lines(labels, i));
        // A wrong answer is held against an order that needs nothing special.
        bool is_better = other.is_whole || (other.agreed > best.agreed &&
                                            outcome_is_ordinary(outcome, &outcome->orders[i]));
        g_ptr_array_unref(is_better ? best.path : other.path);
        if (is_better) {
            best = other;
            *order = i;
        }
    }
    return best;
}

static Fitting fitting_new(const char *text, const Labels *labels, const Outcome *outcome) {
    Fitting fitting = {.answer = letters_new(text, labels->symbols)};
    fitting.lattice = lattice_new(fitting.answer, labels, outcome);
    fitting.alignment =
        align_with_orders(fitting.lattice, ALIGN_BEST, labels, outcome, &fitting.order);
    return fitting;
}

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

// For "1. start 2. end": the text with a line feed in place of each number; else NULL.
static char *without_numbering(const Letters *answer) {
    if (answer->count < 2 || !is_number(answer, 0, run_end(answer, 0), 1))
        return NULL;
    char *text = remove_numbers(answer, true);
    gunichar mark = mark_after(answer, run_end(answer, 0));
    if (!text && g_utf8_strchr(".):]．）：、", -1, mark))
        text = remove_numbers(answer, false);
    return text;
}

// Numbers that could be numbering could also be labels, so both are tried.
static Fitting best_fitting(const char *text, const Labels *labels, const Outcome *outcome) {
    Fitting as_typed = fitting_new(text, labels, outcome);
    g_autofree char *bare = as_typed.alignment.is_whole ? NULL : without_numbering(as_typed.answer);
    if (!bare)
        return as_typed;
    Fitting unnumbered = fitting_new(bare, labels, outcome);
    bool is_better =
        unnumbered.alignment.is_whole || unnumbered.lattice->cost <= as_typed.lattice->cost;
    fitting_clear(is_better ? &as_typed : &unnumbered);
    return is_better ? unnumbered : as_typed;
}

static char *doubt_of(const Fitting *fitting, const Labels *labels, const Outcome *outcome) {
    const Alignment *alignment = &fitting->alignment;
    if (alignment->is_tangled ||
        align_has_rival(fitting->lattice, alignment->path, labels->all->len))
        return g_strdup(TWO_WAYS);
    if (alignment->is_whole)
        return NULL;
    if (fitting->answer->count == 0)
        return g_strdup("Type the lines in the order in which they print, or `?` to give up.");
    char *doubt = doubts_about(alignment->path, fitting->answer, labels);
    if (doubt)
        return doubt;
    int order;
    Alignment other = align_with_orders(fitting->lattice, ALIGN_PLAUSIBLE, labels, outcome, &order);
    g_ptr_array_unref(other.path);
    return other.is_whole ? g_strdup(TWO_WAYS) : NULL;
}

static bool is_printed(const Edge *edge) {
    return edge->label && edge->label->kind == LABEL_PRINTED;
}

// Unknown words join each other, and the piece of code's text before them, as in "total 4".
static bool continues(const Edge *edge, const Edge *next, const Letters *answer) {
    bool is_open = !edge->label || edge->label->kind == LABEL_STRAY;
    bool is_rest =
        !next->label || (next->label->kind == LABEL_STRAY && answer->strongest >= GAP_COMMA);
    bool is_own_line = answer->strongest == GAP_SPACE && !edge->label &&
                       letter_is_digit(&answer->items[edge->from]);
    return is_open && is_rest && !is_own_line && answer->items[next->from].gap == GAP_SPACE;
}

// With the brackets that close it, if it opens any.
static char *typed_text(const Letters *answer, int from, int to) {
    g_autofree char *text = letters_source(answer, from, to);
    const char *rest = answer->text + answer->items[to - 1].end;
    g_autofree char *closers = g_strndup(rest, strpbrk(text, "<[{(") ? strspn(rest, ">]})' ") : 0);
    return g_strconcat(text, g_strchomp(closers), NULL);
}

// Spells the answer as whole prints. The nth use of a label stands for its nth line in the order,
// and brings along the prints after that line which need no typing.
typedef struct {
    const Order *order;
    const OrderLine *lines;
    GQueue *unused; // for each label, its lines
    const OrderLine *last;
    GStrvBuilder *prints;
} Speller;

static void add_untyped_prints(Speller *speller, int print, const OrderLine *next) {
    while (next->label && next->label->is_wild)
        next++;
    for (; print < next->print; print++)
        g_strv_builder_add(speller->prints, speller->order->prints[print].text);
}

static void spell_line(Speller *speller, const Label *label, const char *text) {
    const OrderLine *line = label ? g_queue_pop_head(&speller->unused[label->id]) : NULL;
    bool starts_print = line && (line == speller->lines || line[-1].print != line->print);
    if (starts_print)
        g_strv_builder_add(speller->prints, speller->order->prints[line->print].text);
    else if (!line || speller->last != line - 1)
        g_strv_builder_add(speller->prints, text);
    if (line)
        add_untyped_prints(speller, line->print + 1, line + 1);
    speller->last = line;
}

static void fill_said(Reading *reading, const Fitting *fitting, const Labels *labels,
                      const Order *order) {
    g_autoptr(GStrvBuilder) said = g_strv_builder_new();
    g_autoptr(GStrvBuilder) prints = g_strv_builder_new();
    GQueue *unused = g_new0(GQueue, labels->all->len + 1);
    Speller speller = {order, labels_lines(labels, fitting->order), unused, NULL, prints};
    for (const OrderLine *line = speller.lines; line->label; line++)
        g_queue_push_tail(&unused[line->label->id], (OrderLine *)line);
    add_untyped_prints(&speller, 0, speller.lines);

    const GPtrArray *path = fitting->alignment.path;
    for (guint i = 0; i < path->len; i++) {
        const Edge *first = path->pdata[i];
        while (i + 1 < path->len && continues(path->pdata[i], path->pdata[i + 1], fitting->answer))
            i++;
        const Edge *last = path->pdata[i];
        const Label *label = first == last ? first->label : NULL;
        g_autofree char *text =
            label ? g_strdup(label->text) : typed_text(fitting->answer, first->from, last->to);
        g_strv_builder_add(said, text);
        spell_line(&speller, label, text);
        reading->unprinted += !is_printed(first);
        reading->unknown += !label;
    }
    for (guint i = 0; i < labels->all->len; i++)
        g_queue_clear(&unused[i]);
    g_free(unused);
    reading->said = g_strv_builder_end(said);
    reading->prints = g_strv_builder_end(prints);
}

static char **typed_lines(const OrderLine *lines) {
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (; lines->label; lines++)
        if (!lines->label->is_wild)
            g_strv_builder_add(texts, lines->label->text);
    return g_strv_builder_end(texts);
}

bool answer_gives_up(const char *text) {
    g_autofree char *trimmed = g_strstrip(g_strdup(text));
    return word_list_has(QUESTION_MARKS, trimmed);
}

Reading *answer_read(const char *text, const char *code, const Outcome *outcome) {
    Reading *reading = g_new0(Reading, 1);
    g_autoptr(Labels) labels = labels_new(code, outcome);
    bool is_too_long = strlen(text) > MAX_ANSWER_BYTES;
    reading->gave_up = answer_gives_up(text);
    g_auto(Fitting) fitting =
        best_fitting(is_too_long || reading->gave_up ? "" : text, labels, outcome);
    if (is_too_long)
        reading->doubt =
            g_strdup_printf("An answer can be at most %d MiB.", MAX_ANSWER_BYTES >> 20);
    else if (!reading->gave_up)
        reading->doubt = doubt_of(&fitting, labels, outcome);

    bool is_right = fitting.alignment.is_whole && !reading->gave_up;
    reading->kind = reading->doubt ? VERDICT_UNCLEAR : is_right ? VERDICT_RIGHT : VERDICT_WRONG;
    reading->order = fitting.order;
    reading->agreed = (int)fitting.alignment.agreed;
    const OrderLine *lines = labels_lines(labels, fitting.order);
    reading->expected = typed_lines(lines);
    fill_said(reading, &fitting, labels, &outcome->orders[fitting.order]);
    bool is_wrong = reading->kind == VERDICT_WRONG;
    reading->first_wrong = is_wrong ? lines[fitting.alignment.line].number : 0;
    reading->wrong_print = is_wrong ? lines[fitting.alignment.line].print : NONE;
    return reading;
}

void reading_free(Reading *reading) {
    if (!reading)
        return;
    g_free(reading->doubt);
    g_strfreev(reading->said);
    g_strfreev(reading->expected);
    g_strfreev(reading->prints);
    g_free(reading);
}

const char *verdict_kind_id(VerdictKind kind) {
    static const char *const ids[] = {"right", "wrong", "unclear"};
    return ids[kind];
}
