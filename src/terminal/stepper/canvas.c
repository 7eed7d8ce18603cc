#include "terminal/stepper/canvas.h"

#include "base/error.h"
#include "base/os.h"
#include "base/text.h"

#define NCURSES_NOMACROS
#include <curses.h>
#include <unistd.h>

enum { STYLE_MASK = 0xff, ESCAPE_DELAY_MS = 30 };

struct Canvas {
    SCREEN *screen;
    FILE *keyboard;
};

static const struct {
    short colour; // 0 for the terminal's own
    attr_t attributes;
} LOOKS[STYLE_COUNT] = {
    [STYLE_BOLD] = {0, A_BOLD},          [STYLE_DIM] = {0, A_DIM},
    [STYLE_GOOD] = {COLOR_GREEN, 0},     [STYLE_BAD] = {COLOR_RED, 0},
    [STYLE_WARNING] = {COLOR_YELLOW, 0}, [STYLE_ACCENT] = {COLOR_CYAN, 0},
    [STYLE_CODE] = {COLOR_CYAN, 0},      [STYLE_KEYWORD] = {COLOR_MAGENTA, 0},
    [STYLE_STRING] = {COLOR_GREEN, 0},   [STYLE_NUMBER] = {COLOR_YELLOW, 0},
    [STYLE_FUNCTION] = {COLOR_CYAN, 0},  [STYLE_COMMENT] = {0, A_DIM},
};

static void prepare_screen(void) {
    raw();
    noecho();
    keypad(stdscr, TRUE);
    set_escdelay(ESCAPE_DELAY_MS);
    curs_set(0);
    if (!style_has_colour() || !has_colors())
        return;
    start_color();
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (int colour = COLOR_RED; colour <= COLOR_CYAN; colour++)
        init_pair((short)colour, (short)colour, background);
}

Canvas *canvas_open(GError **error) {
    Canvas *canvas = g_new0(Canvas, 1);
    if (style_is_smart_terminal()) {
        // Standard input may have carried the program.
        canvas->keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re");
        os_use_utf8();
        // Readline leaves $LINES and $COLUMNS set, which would freeze the size.
        g_unsetenv("LINES");
        g_unsetenv("COLUMNS");
        fflush(style_target());
    }
    if (!canvas->keyboard || !(canvas->screen = newterm(NULL, style_target(), canvas->keyboard))) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                    "The stepper needs a full-screen terminal that $TERM names. 'loopdrill trace' "
                    "prints the same steps, or saves them as a page.");
        canvas_close(canvas);
        return NULL;
    }
    prepare_screen();
    return canvas;
}

void canvas_close(Canvas *canvas) {
    if (canvas->screen) {
        endwin();
        delscreen(canvas->screen);
    }
    if (canvas->keyboard && canvas->keyboard != stdin)
        fclose(canvas->keyboard);
    g_free(canvas);
}

Rect canvas_clear(void) {
    erase();
    return (Rect){0, 0, getmaxx(stdscr), getmaxy(stdscr)};
}

int canvas_wait_for_key(void) {
    // ncurses sees a resize that came just before it began to wait only when the wait ends.
    enum { WAIT_MS = 200 };
    refresh();
    timeout(WAIT_MS);
    for (;;) {
        gint64 start = g_get_monotonic_time();
        int key = getch();
        bool timed_out = g_get_monotonic_time() - start >= WAIT_MS * G_TIME_SPAN_MILLISECOND / 2;
        if (key != ERR || !timed_out)
            return key;
    }
}

Pen canvas_row(Rect rect, int row) {
    return (Pen){rect.x, rect.y + row,
                 row >= 0 && row < rect.height ? rect.x + rect.width : rect.x};
}

void canvas_write(Pen *pen, int ink, const char *text) {
    if (pen->x >= pen->end || move(pen->y, pen->x) == ERR)
        return;
    g_autofree char *shown = text_clip(text, pen->end - pen->x);
    Style style = ink & STYLE_MASK;
    attr_set(LOOKS[style].attributes | (ink & INK_BOLD ? A_BOLD : 0) |
                 (ink & INK_REVERSE ? A_REVERSE : 0),
             (short)(style_has_colour() && has_colors() ? LOOKS[style].colour : 0), NULL);
    addstr(shown);
    // A left-to-right mark keeps a terminal that reorders text from swapping the columns.
    if (text_has_rtl(shown))
        addstr("\u200e");
    pen->x += text_width(shown);
}

void canvas_printf(Pen *pen, int ink, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    canvas_write(pen, ink, text);
}

void canvas_write_right(Pen *pen, int ink, const char *text) {
    Pen right = {MAX(pen->x, pen->end - text_width(text)), pen->y, pen->end};
    pen->end = right.x;
    canvas_write(&right, ink, text);
}

void canvas_fill(Pen *pen, int ink, const char *glyph) {
    for (int count = pen->end - pen->x; count > 0; count--)
        canvas_write(pen, ink, glyph);
}

void canvas_prose(Rect rect, int ink, const char *text) {
    g_autofree char *safe = text_safe_line(text);
    g_auto(GStrv) lines = text_wrap(safe, MAX(rect.width, 1));
    bool in_code = false;
    for (int row = 0; lines[row] && row < rect.height; row++) {
        Pen pen = canvas_row(rect, row);
        g_auto(GStrv) parts = g_strsplit(lines[row], "`", -1);
        for (int i = 0; parts[i]; i++) {
            in_code ^= i > 0;
            canvas_write(&pen, in_code ? STYLE_CODE | INK_BOLD : ink, parts[i]);
        }
        if (row == rect.height - 1 && lines[row + 1])
            canvas_write(&pen, ink, "…");
    }
}
