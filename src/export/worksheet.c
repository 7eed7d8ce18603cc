// A worksheet: each question, and under it its answer, folded.
#include "base/text.h"
#include "export/export.h"
#include "export/flashcard.h"
#include "model/export_marks.h"

static size_t longest_run_of_backticks(const char *text) {
    size_t longest = 0;
    for (; (text = strchr(text, '`')); text += strspn(text, "`"))
        longest = MAX(longest, strspn(text, "`"));
    return longest;
}

static void append_fence(GString *out, const char *language, const char *text) {
    g_autofree char *fence = g_strnfill(MAX(3, longest_run_of_backticks(text) + 1), '`');
    g_string_append_printf(out, "%s%s\n%s\n%s\n\n", fence, language, text, fence);
}

// One line of text that stays text: only pairs of backticks keep their meaning.
static void append_inline(GString *out, const char *text) {
    g_autofree char *line = text_safe_line(text + strspn(text, " \t"));
    for (const char *at = line; *at; at++) {
        const char *close = *at == '`' && at[1] != '`' ? strchr(at + 1, '`') : NULL;
        if (close && close[1] != '`') {
            g_string_append_len(out, at, close + 1 - at);
            at = close;
            continue;
        }
        if (strchr("\\`*_[]<>&#~|$", *at) || (at == line && strchr("-+=", *at)))
            g_string_append_c(out, '\\');
        g_string_append_c(out, *at);
    }
}

static void append_card(GString *out, const CardMarkup *markup, const Flashcard *card) {
    g_string_append_printf(out, "\n## Question %d\n\n", card->number);
    flashcard_append_front(out, markup, card);
    g_string_append(out, "<details>\n<summary>Answer</summary>\n\n");
    flashcard_append_back(out, markup, card);
    g_string_append(out, "</details>\n");
}

char *export_markdown(Simulator *simulator, const GPtrArray *puzzles) {
    CardMarkup markup = {.text = append_inline,
                         .code = append_fence,
                         .card = append_card,
                         .paragraph = {"", "\n\n"},
                         .title = {"Title: ", "\n\n"},
                         .heading = {"*", "*\n\n"},
                         .bullets = {"", "\n"},
                         .bullet = {"- ", "\n"},
                         .steps = {"", "\n"},
                         .step = {"1. ", "\n"},
                         .header = EXPORT_MARK_WORKSHEET,
                         .before_comments = "With its comments:\n\n"};
    return flashcard_write_all(simulator, puzzles, &markup);
}
