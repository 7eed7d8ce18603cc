#include "model/puzzle.h"

Puzzle *puzzle_new(void) {
    return g_new0(Puzzle, 1);
}

Puzzle *puzzle_copy(const Puzzle *puzzle) {
    Puzzle *copy = g_memdup2(puzzle, sizeof *puzzle);
    copy->deck = g_strdup(puzzle->deck);
    copy->id = g_strdup(puzzle->id);
    copy->title = g_strdup(puzzle->title);
    copy->source = g_strdup(puzzle->source);
    copy->tags = g_strdupv(puzzle->tags);
    copy->code = g_strdup(puzzle->code);
    copy->question = g_strdup(puzzle->question);
    copy->why = g_strdup(puzzle->why);
    copy->right = g_strdup(puzzle->right);
    copy->wrong = g_strdupv(puzzle->wrong);
    copy->sequence = g_strdupv(puzzle->sequence);
    copy->exercise = exercise_copy(puzzle->exercise);
    copy->points = g_strdupv(puzzle->points);
    return copy;
}

void puzzle_free(Puzzle *puzzle) {
    if (!puzzle)
        return;
    g_free(puzzle->deck);
    g_free(puzzle->id);
    g_free(puzzle->title);
    g_free(puzzle->source);
    g_strfreev(puzzle->tags);
    g_free(puzzle->code);
    g_free(puzzle->question);
    g_free(puzzle->why);
    g_free(puzzle->right);
    g_strfreev(puzzle->wrong);
    g_strfreev(puzzle->sequence);
    exercise_free(puzzle->exercise);
    g_strfreev(puzzle->points);
    g_free(puzzle);
}

GPtrArray *puzzle_array_new(void) {
    return g_ptr_array_new_with_free_func((GDestroyNotify)puzzle_free);
}

Program puzzle_program(const Puzzle *puzzle) {
    return (Program){puzzle->code, puzzle->host, puzzle->form};
}

void puzzle_add_topic(Puzzle *puzzle, const char *name) {
    Topic topic;
    if (topic_from_id(name, &topic)) {
        puzzle->topics |= TOPIC_BIT(topic);
        return;
    }
    if (!*name || (puzzle->tags && g_strv_contains((const char *const *)puzzle->tags, name)))
        return;
    guint count = puzzle->tags ? g_strv_length(puzzle->tags) : 0;
    puzzle->tags = g_renew(char *, puzzle->tags, count + 2);
    puzzle->tags[count] = g_strdup(name);
    puzzle->tags[count + 1] = NULL;
}

char **puzzle_topic_names(const Puzzle *puzzle) {
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++)
        if (puzzle->topics & TOPIC_BIT(topic))
            g_strv_builder_add(names, topic_id(topic));
    if (puzzle->tags)
        g_strv_builder_addv(names, (const char **)puzzle->tags);
    return g_strv_builder_end(names);
}

const char *puzzle_kind_id(PuzzleKind kind) {
    static const char *const IDS[PUZZLE_KIND_COUNT] = {"order", "concept", "write", "fix",
                                                       "spoken"};
    return IDS[kind];
}

bool puzzle_kind_from_id(const char *id, PuzzleKind *kind) {
    for (int each = 0; each < PUZZLE_KIND_COUNT; each++) {
        if (g_ascii_strcasecmp(id, puzzle_kind_id(each)) == 0) {
            *kind = each;
            return true;
        }
    }
    return false;
}
