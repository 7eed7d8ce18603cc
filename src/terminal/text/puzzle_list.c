#include "terminal/text/puzzle_list.h"

#include "base/text.h"
#include "terminal/text/listing.h"

enum { ID_WIDTH = 28, HOST_WIDTH = 9, LEVEL_WIDTH = 4, TOPIC_WIDTH = 17, FULL_WIDTH = 80 };

// An id is never cut, since it is there to be typed.
static void append_columns(GString *out, Style style, const char *const *cells) {
    g_autofree char *id = text_safe_line(cells[0]);
    int width = style_wrap_width(), used = MAX(ID_WIDTH, text_width(id) + 2);
    style_cell(out, style == STYLE_PLAIN ? STYLE_ACCENT : style, id, used);
    if (width >= FULL_WIDTH) {
        style_cell(out, style, cells[1], LEVEL_WIDTH);
        style_cell(out, style, cells[2], HOST_WIDTH);
        used += LEVEL_WIDTH + HOST_WIDTH;
    }
    if (width >= FULL_WIDTH + TOPIC_WIDTH) {
        style_cell(out, style, cells[3], TOPIC_WIDTH);
        used += TOPIC_WIDTH;
    }
    g_autofree char *title = text_clip(cells[4], MAX(1, MIN(width - used, FULL_WIDTH)));
    style_append(out, style, title);
    g_string_append_c(out, '\n');
}

void puzzle_list_header(GString *out) {
    append_columns(out, STYLE_DIM, (const char *[]){"ID", "LV", "HOST", "TOPIC", "TITLE"});
}

static const char *title_of(const Puzzle *puzzle) {
    const char *const texts[] = {puzzle->title, puzzle->question, puzzle->source, puzzle->code};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        if (texts[i])
            return texts[i];
    return "";
}

void puzzle_list_row(GString *out, const Entry *entry) {
    const Puzzle *puzzle = entry->puzzle;
    char level[] = {(char)('0' + puzzle->level), '\0'};
    append_columns(out, STYLE_PLAIN,
                   (const char *[]){puzzle->id, level, host_id(puzzle->host),
                                    topic_id(entry->topic), title_of(puzzle)});
}

static void append_labelled(GString *out, Style style, const char *label, int width,
                            const char *text) {
    if (!text)
        return;
    style_cell(out, style, label, width);
    style_paragraph(out, STYLE_PLAIN, width, text);
}

static void append_details(GString *out, const Entry *entry) {
    enum { LABEL_WIDTH = 10 };
    const Puzzle *puzzle = entry->puzzle;
    g_auto(GStrv) names = puzzle_topic_names(puzzle);
    g_autofree char *topics = g_strjoinv(", ", names);
    g_autofree char *host = g_strconcat(host_title(puzzle->host),
                                        puzzle->form == FORM_MODULE ? ", as a module" : "", NULL);
    g_autofree char *level = g_strdup_printf("%d of %d", puzzle->level, PUZZLE_LEVEL_MAX);
    const Card *card = &entry->card;
    g_autofree char *history =
        g_strdup_printf("%d right, %d wrong", card->reviews - card->misses, card->misses);
    const char *const rows[][2] = {{"Id", puzzle->id},
                                   {"Host", host},
                                   {"Topics", *topics ? topics : NULL},
                                   {"Level", level},
                                   {"Source", entry->built_in ? "built in" : puzzle->source},
                                   {"Answers", card->reviews ? history : "none yet"}};
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        append_labelled(out, STYLE_DIM, rows[i][0], LABEL_WIDTH, rows[i][1]);
}

static void append_choices(GString *out, const Puzzle *puzzle) {
    enum { MARK_WIDTH = 5 };
    append_labelled(out, STYLE_GOOD, "  ✓", MARK_WIDTH, puzzle->right);
    for (char **wrong = puzzle->wrong; wrong && *wrong; wrong++)
        append_labelled(out, STYLE_BAD, "  ✗", MARK_WIDTH, *wrong);
    for (int i = 0; puzzle->sequence && puzzle->sequence[i]; i++) {
        g_autofree char *number = g_strdup_printf("%3d.", i + 1);
        append_labelled(out, STYLE_DIM, number, MARK_WIDTH, puzzle->sequence[i]);
    }
}

static void append_bullets(GString *out, const char *heading, char **items) {
    if (!items || !*items)
        return;
    style_paragraph(g_string_append_c(out, '\n'), STYLE_BOLD, 0, heading);
    for (; *items; items++)
        append_labelled(out, STYLE_DIM, "  -", 4, *items);
}

void puzzle_list_solution(GString *out, const Puzzle *puzzle) {
    const Exercise *exercise = puzzle->exercise;
    style_paragraph(g_string_append_c(out, '\n'), STYLE_BOLD, 0, "A solution");
    listing_append(out, &(Program){exercise->solution, puzzle->host, puzzle->form}, COMMENTS_SHOWN);
    if (puzzle->why)
        style_paragraph(g_string_append_c(out, '\n'), STYLE_PLAIN, 0, puzzle->why);
    append_bullets(out, "An interviewer may go on to ask", exercise->follow_ups);
}

void puzzle_list_entry(GString *out, const Entry *entry) {
    const Puzzle *puzzle = entry->puzzle;
    if (puzzle->title)
        style_paragraph(out, STYLE_BOLD, 0, puzzle->title);
    append_details(out, entry);
    if (puzzle->question)
        style_paragraph(g_string_append_c(out, '\n'), STYLE_PLAIN, 0, puzzle->question);
    if (puzzle->code) {
        Program program = puzzle_program(puzzle);
        listing_append(g_string_append_c(out, '\n'), &program, COMMENTS_SHOWN);
    }
    if (puzzle->right || puzzle->sequence)
        append_choices(g_string_append_c(out, '\n'), puzzle);
    append_bullets(out, "A good answer covers", puzzle->points);
    if (puzzle->why && !puzzle->exercise)
        style_paragraph(g_string_append_c(out, '\n'), STYLE_PLAIN, 0, puzzle->why);
}

static void append_order(GString *out, Style style, const char *label, char **lines) {
    enum { LABEL_WIDTH = 13 };
    g_autofree char *text = g_strjoinv(" · ", lines);
    append_labelled(out, style, label, LABEL_WIDTH, text);
}

void puzzle_list_finding(GString *out, const Finding *finding) {
    bool is_dispute = finding->kind == FINDING_DISPUTED, is_skip = finding->kind == FINDING_SKIPPED;
    g_autofree char *where = text_safe_line(finding->where);
    style_append(out, STYLE_BOLD, where);
    g_string_append(out, ": ");
    style_append(out,
                 is_dispute ? STYLE_BAD
                 : is_skip  ? STYLE_WARNING
                            : STYLE_DIM,
                 is_dispute || is_skip                  ? finding_kind_id(finding->kind)
                 : finding->kind == FINDING_PASSED_OVER ? "passed over"
                                                        : "note");
    style_paragraph(g_string_append(out, "\n  "), STYLE_PLAIN, 2, finding->message);
    if (is_dispute) {
        append_order(out, STYLE_BAD, "  Published", finding->claimed);
        append_order(out, STYLE_GOOD, "  Prints", finding->actual);
    }
}
