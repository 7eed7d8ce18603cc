// The terminal in full-screen mode, and drawing clipped, styled text on it.
#pragma once

#include "terminal/text/style.h"

typedef struct {
    int x, y, width, height;
} Rect;

// A place to write along one row, up to column `end`.
typedef struct {
    int x, y, end;
} Pen;

// A Style, with any of these added.
enum { INK_BOLD = 1 << 8, INK_REVERSE = 1 << 9 };

typedef struct Canvas Canvas;

Canvas *canvas_open(GError **error);
void canvas_close(Canvas *canvas); // puts the terminal back
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Canvas, canvas_close)

// Starts a new picture, and returns the whole screen.
Rect canvas_clear(void);

// Shows the picture and waits for a key, as ncurses numbers them. Negative when input has ended.
int canvas_wait_for_key(void);

Pen canvas_row(Rect rect, int row);

// The text may be untrusted. What does not fit is cut with "…".
void canvas_write(Pen *pen, int ink, const char *text);
void canvas_printf(Pen *pen, int ink, const char *format, ...) G_GNUC_PRINTF(3, 4);

// Writes at the row's right end, and takes that room from the pen.
void canvas_write_right(Pen *pen, int ink, const char *text);

// Repeats a glyph of one column to the row's end.
void canvas_fill(Pen *pen, int ink, const char *glyph);

// Wraps a sentence with `backticks` into the rectangle.
void canvas_prose(Rect rect, int ink, const char *text);
