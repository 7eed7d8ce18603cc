#include "import/formats/cells.h"

#include "base/error.h"

#include <csv.h>
#include <stdbool.h>

enum { STRICTLY = CSV_REPALL_NL | CSV_STRICT | CSV_STRICT_FINI, BUFFER_STEP = 64 * 1024 };

typedef struct {
    struct csv_parser parser;
    GArray *rows;
    Row open;
    bool has_text;
} Sheet;

static void row_clear(void *row) {
    g_ptr_array_unref(((Row *)row)->cells);
}

static void end_cell(void *bytes, size_t length, void *data) {
    Sheet *sheet = data;
    g_ptr_array_add(sheet->open.cells, length ? g_strndup(bytes, length) : g_strdup(""));
    sheet->has_text |= length > 0;
}

static void end_row(int terminator, void *data) {
    (void)terminator;
    Sheet *sheet = data;
    if (sheet->has_text)
        g_array_append_val(sheet->rows, sheet->open);
    else
        row_clear(&sheet->open);
    sheet->open = (Row){0, g_ptr_array_new_with_free_func(g_free)};
    sheet->has_text = false;
}

// Returns how many bytes were well-formed. A quote inside a cell that does not start with one is
// plain text, as in `console.log("a")`, though strict parsing would refuse it.
static size_t parse_line(Sheet *sheet, const char *line, size_t length) {
    struct csv_parser *parser = &sheet->parser;
    size_t done = 0;
    while ((done += csv_parse(parser, line + done, length - done, end_cell, end_row, sheet)) <
               length &&
           !parser->quoted) {
        csv_set_opts(parser, CSV_REPALL_NL);
        done += csv_parse(parser, line + done, 1, end_cell, end_row, sheet);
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

static void parse(Sheet *sheet, const char *text, int first_line, guint limit, const char *path,
                  GError **error) {
    const char *at = text;
    for (int line = first_line; *at && sheet->rows->len < limit; line++) {
        size_t length = strcspn(at, "\n");
        length += at[length] == '\n';
        sheet->open.line = sheet->open.line ? sheet->open.line : line;
        size_t done = parse_line(sheet, at, length);
        if (done < length) {
            g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                        "%s:%d:%ld: There is text after the quote that ends a cell. Write each "
                        "quote inside a cell twice, and check that the cells above are closed.",
                        path, line, g_utf8_strlen(at, (gssize)done) + 1);
            return;
        }
        at += length;
    }
    if (csv_fini(&sheet->parser, end_cell, end_row, sheet) != 0)
        refuse_unclosed(text, first_line, path, error);
}

GArray *sheet_read(const char *text, int line, char separator, guint limit, const char *path,
                   GError **error) {
    Sheet sheet = {.rows = g_array_new(FALSE, FALSE, sizeof(Row)),
                   .open = {0, g_ptr_array_new_with_free_func(g_free)}};
    g_array_set_clear_func(sheet.rows, row_clear);
    csv_init(&sheet.parser, STRICTLY);
    csv_set_delim(&sheet.parser, separator);
    csv_set_blk_size(&sheet.parser, BUFFER_STEP);
    parse(&sheet, text, line, limit, path, error);
    row_clear(&sheet.open);
    csv_free(&sheet.parser);
    return sheet.rows;
}
