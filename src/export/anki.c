// Anki's text format, with one note a line. No field starts with a puzzle's own text, so none can
// pass for a formula in a spreadsheet.
#include "base/text.h"
#include "export/export.h"
#include "export/flashcard.h"
#include "model/export_marks.h"

static const char HEADER[] = "#separator:Tab\n"
                             "#html:true\n"
                             "#notetype:Basic\n" EXPORT_MARK_ANKI "#guid column:1\n"
                             "#tags column:4\n";

// Leaves no tab, line end or quote, so that a field needs no quoting, and nothing that could pass
// for a fence, a [code] tag or Anki's [sound:] tag.
static void append_escaped(GString *out, const char *text) {
    for (; *text; text++) {
        if (*text == '\n')
            g_string_append(out, "<br>");
        else if (strchr("&<>\"", *text))
            g_string_append(out, *text == '&'   ? "&amp;"
                                 : *text == '<' ? "&lt;"
                                 : *text == '>' ? "&gt;"
                                                : "&quot;");
        else if (g_ascii_iscntrl(*text) || strchr("[`~", *text))
            g_string_append_printf(out, "&#%d;", *text);
        else
            g_string_append_c(out, *text);
    }
}

// Pairs of backticks become <code>.
static void append_inline(GString *out, const char *text) {
    g_autofree char *safe = text_safe_line(text);
    g_auto(GStrv) pieces = g_strsplit(safe, "`", -1);
    for (int i = 0; pieces[i]; i++) {
        bool is_code = i % 2 && pieces[i + 1];
        g_string_append(out, is_code ? "<code>" : i % 2 ? "&#96;" : "");
        append_escaped(out, pieces[i]);
        g_string_append(out, is_code ? "</code>" : "");
    }
}

static void append_code(GString *out, const char *language, const char *text) {
    g_string_append_printf(out, "<pre><code class='language-%s'>", language);
    append_escaped(out, text);
    g_string_append(out, "</code></pre>");
}

static void append_word(GString *out, const char *before, const char *word) {
    g_autofree char *safe = text_safe_line(word);
    g_string_append(g_string_append(out, before), g_strdelimit(safe, " \"#<>&,;", '-'));
}

// Anki's cards are centred, which would ruin the code's indentation.
static GString *open_side(GString *out, const Flashcard *card) {
    bool is_run = card->puzzle->kind == PUZZLE_ORDER;
    g_string_append_printf(out, "\t<div%s style='text-align:left'>",
                           is_run ? "" : " class='" EXPORT_MARK_UNRUN "'");
    return out;
}

static void append_card(GString *out, const CardMarkup *markup, const Flashcard *card) {
    append_word(out, "loopdrill-", card->puzzle->id);
    flashcard_append_front(open_side(out, card), markup, card);
    flashcard_append_back(open_side(g_string_append(out, "</div>"), card), markup, card);
    g_string_append(out, "</div>\tloopdrill");
    g_auto(GStrv) topics = puzzle_topic_names(card->puzzle);
    for (char **topic = topics; *topic; topic++)
        append_word(out, " ", *topic);
    g_string_append_c(out, '\n');
}

char *export_anki(Simulator *simulator, const GPtrArray *puzzles) {
    CardMarkup markup = {.text = append_inline,
                         .code = append_code,
                         .card = append_card,
                         .paragraph = {"<p>", "</p>"},
                         .title = {"<p>", "</p>"},
                         .heading = {"<b>", "</b>"},
                         .bullets = {"<ul>", "</ul>"},
                         .bullet = {"<li>", "</li>"},
                         .steps = {"<ol>", "</ol>"},
                         .step = {"<li>", "</li>"},
                         .header = HEADER,
                         .before_comments = ""};
    return flashcard_write_all(simulator, puzzles, &markup);
}
