// Anki's text format, with one note a line. No field starts with a puzzle's own text, so none can
// pass for a formula in a spreadsheet.
#include "base/text.h"
#include "export/export.h"
#include "export/flashcard.h"

static const char HEADER[] = "#separator:Tab\n"
                             "#html:true\n"
                             "#notetype:Basic\n"
                             "#deck:JavaScript event loop\n"
                             "#guid column:1\n"
                             "#tags column:4\n";

// Leaves no tab, line end or quote, so that a field needs no quoting.
static void append_escaped(GString *out, const char *text) {
    for (; *text; text++) {
        if (*text == '\n')
            g_string_append(out, "<br>");
        else if (strchr("&<>\"", *text))
            g_string_append(out, *text == '&'   ? "&amp;"
                                 : *text == '<' ? "&lt;"
                                 : *text == '>' ? "&gt;"
                                                : "&quot;");
        else if (g_ascii_iscntrl(*text))
            g_string_append_printf(out, "&#%d;", *text);
        else
            g_string_append_c(out, *text);
    }
}

// Pairs of backticks become <code>.
static void append_element(GString *out, const char *tag, int line, const char *text) {
    if (!text)
        return;
    g_string_append_printf(out, "<%s>", tag);
    if (line)
        g_string_append_printf(out, "Line %d: ", line);
    g_autofree char *safe = text_safe_line(text);
    g_auto(GStrv) pieces = g_strsplit(safe, "`", -1);
    for (int i = 0; pieces[i]; i++) {
        bool is_code = i % 2 && pieces[i + 1];
        g_string_append(out, is_code ? "<code>" : i % 2 ? "`" : "");
        append_escaped(out, pieces[i]);
        g_string_append(out, is_code ? "</code>" : "");
    }
    g_string_append_printf(out, "</%s>", tag);
}

static void append_code(GString *out, const char *language, const char *text) {
    g_string_append_printf(out, "<pre><code class='language-%s'>", language);
    append_escaped(out, text);
    g_string_append(out, "</code></pre>");
}

static void append_list(GString *out, const char *tag, char **items) {
    if (!items)
        return;
    g_string_append_printf(out, "<%s>", tag);
    for (; *items; items++)
        append_element(out, "li", 0, *items);
    g_string_append_printf(out, "</%s>", tag);
}

static void append_section(GString *out, const Section *section) {
    append_element(out, "b", 0, section->heading);
    g_string_append(out, "<ul>");
    for (int i = 0; i < section->sentence_count; i++)
        append_element(out, "li", section->sentences[i].line, section->sentences[i].text);
    g_string_append(out, "</ul>");
}

static void append_front(GString *out, const Flashcard *card) {
    append_element(out, "p", 0, card->question);
    if (card->code)
        append_code(out, card->language, card->code);
    append_list(out, "ul", card->choices);
}

static void append_back(GString *out, const Flashcard *card) {
    for (char **output = card->outputs; output && *output; output++) {
        g_autofree char *safe = text_safe(*output);
        append_element(out, "p", 0, output == card->outputs ? NULL : "or");
        append_code(out, "output", safe);
    }
    append_list(out, card->puzzle->sequence ? "ol" : "ul", card->answer);
    append_element(out, "p", 0, card->ending);
    append_element(out, "p", 0, card->puzzle->title);
    for (int i = 0; card->story && i < card->story->section_count; i++)
        append_section(out, &card->story->sections[i]);
    if (card->commented_code)
        append_code(out, card->language, card->commented_code);
}

// Anki's cards are centred, which would ruin the code's indentation.
static void append_side(GString *out, FlashcardWriter append, const Flashcard *card) {
    g_string_append(out, "\t<div style='text-align:left'>");
    append(out, card);
    g_string_append(out, "</div>");
}

static void append_word(GString *out, const char *before, const char *word) {
    g_autofree char *safe = text_safe_line(word);
    g_string_append(g_string_append(out, before), g_strdelimit(safe, " \"#<>&,;", '-'));
}

static void append_card(GString *out, const Flashcard *card) {
    append_word(out, "loopdrill-", card->puzzle->id);
    append_side(out, append_front, card);
    append_side(out, append_back, card);
    g_string_append(out, "\tloopdrill");
    g_auto(GStrv) topics = puzzle_topic_names(card->puzzle);
    for (char **topic = topics; *topic; topic++)
        append_word(out, " ", *topic);
    g_string_append_c(out, '\n');
}

char *export_anki(Simulator *simulator, const GPtrArray *puzzles) {
    GString *out = g_string_new(HEADER);
    flashcard_write_all(out, simulator, puzzles, append_card);
    return g_string_free(out, FALSE);
}
