// A worksheet: each question, and under it its answer, folded.
#include "base/text.h"
#include "export/export.h"
#include "export/flashcard.h"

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
    g_autofree char *line = text_safe_line(text);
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

static void append_line(GString *out, const char *before, const char *text, const char *after) {
    if (!text)
        return;
    g_string_append(out, before);
    append_inline(out, text + strspn(text, " \t"));
    g_string_append(out, after);
}

static void append_list(GString *out, const char *marker, char **items) {
    for (char **item = items; item && *item; item++)
        append_line(out, marker, *item, item[1] ? "\n" : "\n\n");
}

static void append_section(GString *out, const Section *section) {
    append_line(out, "*", section->heading, "*\n\n");
    for (int i = 0; i < section->sentence_count; i++) {
        const Sentence *sentence = &section->sentences[i];
        g_string_append(out, "- ");
        if (sentence->line)
            g_string_append_printf(out, "Line %d: ", sentence->line);
        append_line(out, "", sentence->text, i + 1 < section->sentence_count ? "\n" : "\n\n");
    }
}

static void append_answer(GString *out, const Flashcard *card) {
    g_string_append(out, "<details>\n<summary>Answer</summary>\n\n");
    for (char **output = card->outputs; output && *output; output++) {
        g_autofree char *safe = text_safe(*output);
        g_string_append(out, output == card->outputs ? "" : "or\n\n");
        append_fence(out, "output", safe);
    }
    append_list(out, card->puzzle->sequence ? "1. " : "- ", card->answer);
    append_line(out, "", card->ending, "\n\n");
    append_line(out, "Title: ", card->puzzle->title, "\n\n");
    for (int i = 0; card->story && i < card->story->section_count; i++)
        append_section(out, &card->story->sections[i]);
    if (card->commented_code) {
        g_string_append(out, "With its comments:\n\n");
        append_fence(out, card->language, card->commented_code);
    }
    g_string_append(out, "</details>\n");
}

// The title is kept for the answer, which it may give away.
static void append_card(GString *out, const Flashcard *card) {
    g_string_append_printf(out, "\n## Question %d\n\n", card->number);
    append_line(out, "", card->question, "\n\n");
    if (card->code)
        append_fence(out, card->language, card->code);
    append_list(out, "- ", card->choices);
    append_answer(out, card);
}

char *export_markdown(Simulator *simulator, const GPtrArray *puzzles) {
    GString *out = g_string_new("# The JavaScript event loop: a worksheet\n");
    flashcard_write_all(out, simulator, puzzles, append_card);
    return g_string_free(out, FALSE);
}
