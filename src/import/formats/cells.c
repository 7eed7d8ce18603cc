#include "import/formats/cells.h"

#include "base/error.h"

#include <csv.h>
#include <stdbool.h>

enum { STRICTLY = CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI, BUFFER_STEP = 64 * 1024 };

typedef struct {
    struct csv_parser parser;
    GArray *rows;
    CellRow open;
    bool has_text;
} CellParser;

static void row_clear(void *row) {
    g_ptr_array_unref(((CellRow *)row)->cells);
}

static void end_cell(void *bytes, size_t length, void *data) {
    CellParser *cells = data;
    g_ptr_array_add(cells->open.cells, length ? g_strndup(bytes, length) : g_strdup(""));
    cells->has_text |= length > 0;
}

static void end_row(int terminator, void *data) {
    (void)terminator;
    CellParser *cells = data;
    if (cells->has_text)
        g_array_append_val(cells->rows, cells->open);
    else
        row_clear(&cells->open);
    cells->open = (CellRow){0, g_ptr_array_new_with_free_func(g_free)};
    cells->has_text = false;
}

// Returns how many bytes were well-formed. A quote inside a cell that does not start with one is
// plain text, as in `console.log("a")`, though strict parsing would refuse it.
static size_t parse_line(CellParser *cells, const char *line, size_t length) {
    struct csv_parser *parser = &cells->parser;
    size_t done = 0;
    while ((done += csv_parse(parser, line + done, length - done, end_cell, end_row, cells)) <
               length &&
           !parser->quoted) {
        csv_set_opts(parser, CSV_REPALL_NL);
        done += csv_parse(parser, line + done, 1, end_cell, end_row, cells);
        csv_set_opts(parser, STRICTLY);
    }
    return done;
}

// The place of the quote that opens the text's last cell: inner quotes come in pairs.
static void refuse_unclosed(const char *text, int line, const char *path, GError **error) {
    const char *quote = strrchr(text, '"');
    while (quote > text && quote[-1] == '"') {
        const char *earlier = memrchr(text, '"', quote - 1 - text);
        quote = earlier ? earlier : text;
    }
    const char *line_start = text;
    for (const char *at = text; at < quote; at++) {
        line += *at == '\n';
        line_start = *at == '\n' ? at + 1 : line_start;
    }
    g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                "%s:%d:%ld: This quote is never closed. End the cell with another.", path, line,
                g_utf8_strlen(line_start, quote - line_start) + 1);
}

static void parse(CellParser *cells, const char *text, int first_line, guint limit,
                  const char *path, GError **error) {
    const char *at = text;
    for (int line = first_line; *at && cells->rows->len < limit; line++) {
        size_t length = strcspn(at, "\n");
        length += at[length] == '\n';
        cells->open.line = cells->open.line ? cells->open.line : line;
        size_t done = parse_line(cells, at, length);
        if (done < length) {
            g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                        "%s:%d:%ld: There is text after the quote that ends a cell. Write each "
                        "quote inside a cell twice, and check that the cells above are closed.",
                        path, line, g_utf8_strlen(at, (gssize)done) + 1);
            return;
        }
        at += length;
    }
    if (csv_fini(&cells->parser, end_cell, end_row, cells) != 0)
        refuse_unclosed(text, first_line, path, error);
}

GArray *cells_read(const char *text, int line, char separator, guint limit, const char *path,
                   GError **error) {
    CellParser cells = {.rows = g_array_new(FALSE, FALSE, sizeof(CellRow)),
                        .open = {0, g_ptr_array_new_with_free_func(g_free)}};
    g_array_set_clear_func(cells.rows, row_clear);
    csv_init(&cells.parser, STRICTLY);
    csv_set_delim(&cells.parser, separator);
    csv_set_blk_size(&cells.parser, BUFFER_STEP);
    parse(&cells, text, line, limit, path, error);
    row_clear(&cells.open);
    csv_free(&cells.parser);
    return cells.rows;
}
