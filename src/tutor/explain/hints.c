#include "tutor/explain/outline.h"
#include "tutor/explain/reason.h"

// Two prints are always left to order, or the hint would be the answer.
enum { PRINTS_WITHHELD = 2, MOST_PRINTS_SHOWN = 6 };

static void hint_start(Outline *outline, int count) {
    Narrator *narrator = outline->narrator;
    Blanks blanks = {.text = narrator_prints(narrator, narrator->order, 0, count)};
    outline_section(outline, SECTION_HINT, NULL);
    outline_add(outline,
                told_new(narrator, 0, count > 1 ? SAY_HINT_START : SAY_HINT_FIRST, &blanks));
}

Explanation *explain_hints(const char *code, const Outcome *outcome) {
    Outline outline = outline_new(outcome, outcome->orders);
    outline_section(&outline, SECTION_HINT, NULL);
    outline_add_text(&outline, reason_for_puzzle(outline.narrator, code, outcome));

    int count = outcome->orders->print_count;
    int most = MIN(MIN(count - PRINTS_WITHHELD, (count + 1) / 2), MOST_PRINTS_SHOWN);
    if (most > 1)
        hint_start(&outline, (most + 1) / 2);
    if (most > 0)
        hint_start(&outline, most);
    return outline_finish(&outline);
}
