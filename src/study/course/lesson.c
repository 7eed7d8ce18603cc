// The files are compiled in and tested, so a fault in one is a broken invariant.
#include "study/course/lesson.h"

#include "base/assets.h"

char **lesson_file_lines(const char *name) {
    g_autofree char *path = g_strdup_printf("lessons/%s.txt", name);
    const Asset *asset = assets_find(embedded_data, path);
    if (!asset)
        g_error("%s is missing", path);
    return g_strsplit(asset->data, "\n", -1);
}

const char *lesson_line_after(const char *line, const char *mark) {
    return g_str_has_prefix(line, mark) ? line + strlen(mark) : NULL;
}

static void clear_part(void *part) {
    g_free(((LessonPart *)part)->text);
}

static void clear_screen(void *data) {
    LessonScreen *screen = data;
    g_free(screen->heading);
    g_array_unref(screen->parts);
    g_clear_pointer(&screen->puzzle, puzzle_free);
}

static void add_part(LessonScreen *screen, LessonPartKind kind, const char *text) {
    LessonPart part = {kind, g_strdup(text)};
    g_array_append_val(screen->parts, part);
}

// From the opening fence, which may name a host and a form. Returns the closing one.
static char **read_program(LessonScreen *screen, char **line) {
    g_assert(!screen->puzzle);
    Puzzle *puzzle = screen->puzzle = puzzle_new();
    puzzle->title = g_strdup(screen->heading);
    g_auto(GStrv) words = g_strsplit(*line, " ", -1);
    for (char **word = words + 1; *word; word++) {
        if (!host_from_id(*word, &puzzle->host) && !form_from_id(*word, &puzzle->form))
            g_error("%s is no host or form", *word);
    }
    GString *code = g_string_new(NULL);
    for (line++; *line && strcmp(*line, "```") != 0; line++)
        g_string_append_printf(code, "%s%s", code->len ? "\n" : "", *line);
    g_assert(*line);
    puzzle->code = g_string_free(code, false);
    add_part(screen, LESSON_PART_CODE, NULL);
    return line;
}

static void read_directive(LessonScreen *screen, const char *line) {
    g_assert(screen->puzzle);
    const char *print = lesson_line_after(line, "@queues ");
    if (print)
        add_part(screen, LESSON_PART_QUEUES, print);
    else if (strcmp(line, "@output") == 0)
        add_part(screen, LESSON_PART_OUTPUT, NULL);
    else if (strcmp(line, "@phases") == 0)
        add_part(screen, LESSON_PART_PHASES, NULL);
    else if (strcmp(line, "@predict") == 0)
        screen->asks = true;
    else
        g_error("%s is no directive", line);
}

// From the heading. Returns the next heading, or the end.
static char **read_screen(Lesson *lesson, char **line) {
    LessonScreen screen = {.heading = g_strdup(lesson_line_after(*line, "== ")),
                           .parts = g_array_new(false, false, sizeof(LessonPart))};
    g_assert(screen.heading);
    g_array_set_clear_func(screen.parts, clear_part);
    for (line++; *line && !g_str_has_prefix(*line, "== "); line++) {
        const char *bullet = lesson_line_after(*line, "- ");
        if (g_str_has_prefix(*line, "```"))
            line = read_program(&screen, line);
        else if (**line == '@')
            read_directive(&screen, *line);
        else if (**line)
            add_part(&screen, bullet ? LESSON_PART_BULLET : LESSON_PART_PROSE,
                     bullet ? bullet : *line);
    }
    // Only the lesson on races may ask whether there is one: the others come before the word.
    if (screen.puzzle && lesson->topic == TOPIC_RACES)
        screen.puzzle->topics = TOPIC_BIT(TOPIC_RACES);
    g_array_append_val(lesson->screens, screen);
    return line;
}

Lesson *lesson_load(Topic topic) {
    Lesson lesson = {topic, g_array_new(false, false, sizeof(LessonScreen))};
    g_array_set_clear_func(lesson.screens, clear_screen);
    g_auto(GStrv) lines = lesson_file_lines(topic_id(topic));
    for (char **line = lines; *line;)
        line = read_screen(&lesson, line);
    return g_memdup2(&lesson, sizeof lesson);
}

void lesson_free(Lesson *lesson) {
    g_array_unref(lesson->screens);
    g_free(lesson);
}
