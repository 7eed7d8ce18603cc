#include "terminal/stepper/scene.h"

#include "base/text.h"
#include "present/scenery.h"
#include "terminal/text/listing.h"

enum {
    MAX_PANELS = LANE_COUNT + 3,
    MAX_ROWS = 200,
    TWO_COLUMN_WIDTH = 72,
    CODE_MARGIN = 3,
    MIN_SIDE_WIDTH = 36,
    MAX_SIDE_WIDTH = 64,
    ROOMY_WIDTH = 56,
    GUTTER = 2,
};

typedef struct Panel Panel;
struct Panel {
    const char *title;
    int ink;
    void (*draw)(const Scene *scene, const Panel *panel, Rect rect);
    Lane lane;
    int count;     // of the things in it; NONE not to tell
    int item_rows; // that one of them takes
    int needs;     // rows, now
    int peak;      // rows, at its fullest
    int weight;    // its share when rows are short
    int rows;      // that it gets, below its title
};

typedef struct {
    Panel panels[MAX_PANELS];
    int count;
} Column;

// Between callbacks there is no line, and the code should not jump.
static int line_in_view(const Scene *scene) {
    int index = scene->index;
    while (index > 0 && !steps_at(scene->steps, index)->line)
        index--;
    return steps_at(scene->steps, index)->line;
}

static int line_digits(const Scene *scene) {
    return g_snprintf(NULL, 0, "%u", scene->code->len);
}

static GPtrArray *wrap_line(const Scene *scene, int line, int width) {
    return listing_wrap(scene->code->pdata[line - 1], width - line_digits(scene) - CODE_MARGIN);
}

// The rows that the lines before `end` take.
static int code_rows(const Scene *scene, int end, int width) {
    int count = 0;
    for (int line = 1; line < end && line <= (int)scene->code->len; line++) {
        g_autoptr(GPtrArray) rows = wrap_line(scene, line, width);
        count += (int)rows->len;
    }
    return count;
}

static void draw_code_row(const Scene *scene, Pen pen, int line, bool is_first,
                          const GArray *runs) {
    bool is_current = line == scene_step(scene)->line;
    int ink = is_current ? STYLE_WARNING | INK_REVERSE | INK_BOLD : STYLE_DIM;
    if (is_first)
        canvas_printf(&pen, ink, "%s%*d ", is_current ? "▸" : " ", line_digits(scene), line);
    else
        canvas_printf(&pen, ink, "%*s↪ ", line_digits(scene), "");
    pen.x++;
    for (guint i = 0; i < runs->len; i++) {
        const StyledRun *run = &g_array_index(runs, StyledRun, i);
        canvas_write(&pen, (int)run->style | (is_current ? INK_BOLD : 0), run->text);
    }
}

static void draw_code(const Scene *scene, const Panel *panel, Rect rect) {
    int centred = code_rows(scene, line_in_view(scene), rect.width) - rect.height / 2;
    int row = -CLAMP(centred, 0, panel->needs - rect.height);
    for (int line = 1; line <= (int)scene->code->len && row < rect.height; line++) {
        g_autoptr(GPtrArray) rows = wrap_line(scene, line, rect.width);
        for (guint i = 0; i < rows->len; i++)
            draw_code_row(scene, canvas_row(rect, row++), line, i == 0, rows->pdata[i]);
    }
}

static void draw_console(const Scene *scene, const Panel *panel, Rect rect) {
    int first = MAX(panel->needs - rect.height, 0);
    for (int line = first; line < panel->needs; line++) {
        Pen pen = canvas_row(rect, line - first);
        const ConsoleLine *written = &g_array_index(scene->console, ConsoleLine, line);
        bool is_fresh = written->step == scene->index;
        int ink = written->is_error ? STYLE_BAD : is_fresh ? STYLE_GOOD : STYLE_PLAIN;
        ink |= is_fresh ? INK_BOLD : 0;
        canvas_write(&pen, ink, is_fresh ? "▸ " : "  ");
        canvas_write(&pen, ink, written->text);
    }
}

static void draw_stack(const Scene *scene, G_GNUC_UNUSED const Panel *panel, Rect rect) {
    const char *names[MAX_ROWS];
    int count = steps_stack(scene->steps, scene->index, names, MIN(rect.height, MAX_ROWS));
    for (int row = 0; row < count; row++) {
        Pen pen = canvas_row(rect, row);
        canvas_write(&pen, STYLE_WARNING, row == 0 ? "▸ " : "  ");
        canvas_write(&pen, row == 0 ? STYLE_BOLD : STYLE_PLAIN, names[count - 1 - row]);
    }
}

static void draw_lane(const Scene *scene, const Panel *panel, Rect rect) {
    static const Style states[] = {[PROMISE_PENDING] = STYLE_DIM,
                                   [PROMISE_FULFILLED] = STYLE_GOOD,
                                   [PROMISE_REJECTED] = STYLE_BAD};
    const LaneItem *entries[MAX_ROWS];
    int limit = MIN((rect.height + panel->item_rows - 1) / panel->item_rows, MAX_ROWS);
    steps_waiting(scene->steps, scene->index, panel->lane, entries, limit);
    for (int i = 0; i < MIN(limit, panel->count); i++) {
        const LaneItem *entry = entries[i];
        bool is_fresh = entry->from == scene->index;
        Pen pen = canvas_row(rect, i * panel->item_rows);
        canvas_write(&pen, panel->ink | INK_BOLD, is_fresh ? "+ " : "  ");
        if (entry->line)
            canvas_printf(&pen, STYLE_DIM, "L%-*d ", line_digits(scene), entry->line);
        // The detail keeps some room, as a state or a due time says more than a label's end.
        Pen label = pen;
        if (panel->item_rows == 1 && *entry->detail)
            label.end -= MIN(text_width(entry->detail) + 1, (pen.end - pen.x) / 2);
        canvas_write(&label, is_fresh ? STYLE_BOLD : STYLE_PLAIN, entry->label);
        pen.x = panel->item_rows == 1 ? label.x + 1 : pen.x;
        if (panel->item_rows > 1)
            pen = (Pen){pen.x, pen.y + 1, canvas_row(rect, i * panel->item_rows + 1).end};
        canvas_write(&pen, panel->lane == LANE_PROMISES ? states[entry->state] : STYLE_DIM,
                     entry->detail);
    }
}

static void add_program(Column *column, const Scene *scene, int width) {
    int lines = code_rows(scene, G_MAXINT, width);
    column->panels[column->count++] = (Panel){.title = "Code",
                                              .draw = draw_code,
                                              .count = NONE,
                                              .needs = lines,
                                              .peak = lines,
                                              .weight = 3};
    column->panels[column->count++] = (Panel){.title = "Console",
                                              .ink = STYLE_GOOD,
                                              .draw = draw_console,
                                              .count = NONE,
                                              .weight = 1,
                                              .needs = scene->console_lengths[scene->index],
                                              .peak = (int)scene->console->len};
}

static void add_machine(Column *column, const Scene *scene, int width, bool hides_empty) {
    static const Style styles[LANE_COUNT] = {
        [LANE_TICKS] = STYLE_KEYWORD, [LANE_MICROTASKS] = STYLE_KEYWORD,
        [LANE_TIMERS] = STYLE_ACCENT, [LANE_IMMEDIATES] = STYLE_ACCENT,
        [LANE_IO] = STYLE_ACCENT,     [LANE_TASKS] = STYLE_ACCENT,
        [LANE_FRAMES] = STYLE_ACCENT};
    int depth = scene_step(scene)->depth;
    column->panels[column->count++] = (Panel){.title = "Call stack",
                                              .ink = STYLE_WARNING,
                                              .draw = draw_stack,
                                              .count = depth,
                                              .item_rows = 1,
                                              .needs = depth,
                                              .peak = scene->peak_depth,
                                              .weight = 2};
    for (Lane lane = 0; lane < LANE_COUNT; lane++) {
        int count = steps_waiting(scene->steps, scene->index, lane, NULL, 0);
        int rows = lane == LANE_PARKED && width < ROOMY_WIDTH ? 2 : 1;
        if (scenery_shows_lane(scene->steps, lane) && (count || !hides_empty))
            column->panels[column->count++] = (Panel){scenery_lane_title(lane),
                                                      styles[lane],
                                                      draw_lane,
                                                      lane,
                                                      count,
                                                      rows,
                                                      count * rows,
                                                      scene->peaks[lane] * rows,
                                                      lane == LANE_PROMISES ? 1 : 2,
                                                      0};
    }
}

// Deals out rows in turn, and returns how many are left.
static int deal_rows(Column *column, int spare, bool to_peak) {
    for (int before = 0; spare > 0 && spare != before;) {
        before = spare;
        for (Panel *panel = column->panels; panel < column->panels + column->count; panel++) {
            int wanted = (to_peak ? panel->peak : panel->needs) - panel->rows;
            int given = CLAMP(MIN(wanted, panel->weight), 0, spare);
            panel->rows += given;
            spare -= given;
        }
    }
    return spare;
}

static void draw_title(const Panel *panel, Pen pen) {
    canvas_write(&pen, STYLE_DIM, "─ ");
    canvas_write(&pen, panel->count == 0 ? panel->ink : panel->ink | INK_BOLD, panel->title);
    canvas_write(&pen, STYLE_DIM, " ");
    if (panel->count != NONE) {
        int shown = (panel->rows + panel->item_rows - 1) / panel->item_rows;
        g_autofree char *count = panel->count == 0 ? g_strdup(" empty ─")
                                 : panel->count > shown
                                     ? g_strdup_printf(" %d of %d ─", shown, panel->count)
                                     : g_strdup_printf(" %d ─", panel->count);
        canvas_write_right(&pen, STYLE_DIM, count);
    }
    canvas_fill(&pen, STYLE_DIM, "─");
}

// Each panel gets what it needs now, then what it will ever need, so that panels keep still.
static void draw_column(const Scene *scene, Column *column, Rect area) {
    int spare = area.height - column->count;
    for (Panel *panel = column->panels; panel < column->panels + column->count; panel++) {
        panel->rows = panel->needs > 0 && spare > 0;
        spare -= panel->rows;
    }
    spare = deal_rows(column, deal_rows(column, spare, false), true);
    int margin = spare > 0 && spare >= column->count - 1;
    int row = 0;
    for (const Panel *panel = column->panels; panel < column->panels + column->count; panel++) {
        draw_title(panel, canvas_row(area, row++));
        panel->draw(scene, panel, (Rect){area.x, area.y + row, area.width, panel->rows});
        row += panel->rows + margin;
    }
}

void panels_draw(const Scene *scene, Rect area) {
    Column left = {0}, right = {0};
    if (area.width < TWO_COLUMN_WIDTH) {
        add_program(&left, scene, area.width);
        add_machine(&left, scene, area.width, true);
    } else {
        int width = CLAMP(area.width * 2 / 5, MIN_SIDE_WIDTH, MAX_SIDE_WIDTH);
        area.width -= width + GUTTER;
        add_program(&left, scene, area.width);
        add_machine(&right, scene, width, false);
        draw_column(scene, &right,
                    (Rect){area.x + area.width + GUTTER, area.y, width, area.height});
    }
    draw_column(scene, &left, area);
}
