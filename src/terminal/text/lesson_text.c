#include "terminal/text/lesson_text.h"

#include "present/scenery.h"
#include "terminal/text/listing.h"
#include "terminal/text/wording.h"

enum { INDENT = 2, LABEL_WIDTH = 22, TITLE_WIDTH = 26, MOST_ENTRIES = 8 };

static void append_row(GString *out, const char *label, const char *text) {
    style_printf(out, STYLE_DIM, "%*s%-*s", INDENT, "", LABEL_WIDTH, label);
    style_paragraph(out, STYLE_PLAIN, INDENT + LABEL_WIDTH, *text ? text : "(empty)");
}

static void append_output(GString *out, const Outcome *outcome) {
    for (int i = 0; i < outcome_ordinary_count(outcome); i++) {
        const char *lead = i == 0 ? "It prints: " : "Or:        ";
        g_auto(GStrv) lines = order_lines(&outcome->orders[i]);
        g_autofree char *joined = g_strjoinv(" → ", lines);
        style_append(out, STYLE_BOLD, lead);
        style_paragraph(out, STYLE_GOOD, (int)strlen(lead), joined);
    }
}

static void append_stack(GString *out, const Steps *steps, int step) {
    const char *names[MOST_ENTRIES + 1] = {0};
    steps_stack(steps, step, names, MOST_ENTRIES);
    g_autofree char *joined = g_strjoinv(" > ", (char **)names);
    append_row(out, "Call stack", joined);
}

// An empty lane is left out, since its name may not have been taught yet.
static void append_lane(GString *out, const Steps *steps, int step, Lane lane) {
    const LaneItem *items[MOST_ENTRIES];
    int count = steps_waiting(steps, step, lane, items, MOST_ENTRIES);
    for (int i = 0; i < MIN(count, MOST_ENTRIES); i++) {
        g_autofree char *item = g_strdup_printf("%s, line %d", items[i]->label, items[i]->line);
        append_row(out, i == 0 ? scenery_lane_title(lane) : "", item);
    }
}

static void append_queues(GString *out, const Order *order, const Steps *steps, const char *text) {
    int print = 0;
    while (print < order->print_count && strcmp(order->prints[print].text, text) != 0)
        print++;
    g_assert(print < order->print_count);
    int step = steps_of_print(steps, print);
    wording_say(out, STYLE_BOLD, 0, "When it prints `%s`:", text);
    append_stack(out, steps, step);
    for (Lane lane = 0; lane < LANE_PROMISES; lane++)
        append_lane(out, steps, step, lane);
}

static void append_phases(GString *out, const Outcome *outcome, const Steps *steps) {
    const Order *order = outcome->orders;
    style_paragraph(out, STYLE_BOLD, 0, "Where the loop is at each print:");
    for (int print = 0; print < order->print_count; print++) {
        const Step *step = steps_at(steps, steps_of_print(steps, print));
        append_row(out, scenery_stations(outcome->host)[scenery_station(outcome->host, step)],
                   order->prints[print].text);
    }
}

static void append_result(GString *out, const LessonPart *part, const Program *program,
                          const Outcome *outcome) {
    if (outcome->problem.kind != PROBLEM_NONE) {
        style_paragraph(out, STYLE_WARNING, 0, outcome->problem.message);
        return;
    }
    g_autoptr(Steps) steps = steps_new(program->code, outcome->orders);
    if (part->kind == LESSON_PART_QUEUES)
        append_queues(out, outcome->orders, steps, part->text);
    else if (part->kind == LESSON_PART_PHASES)
        append_phases(out, outcome, steps);
    else
        append_output(out, outcome);
}

static void append_prose(GString *out, const LessonPart *part) {
    bool is_bullet = part->kind == LESSON_PART_BULLET;
    style_append(out, STYLE_ACCENT, is_bullet ? "• " : "");
    style_paragraph(out, STYLE_PLAIN, is_bullet ? INDENT : 0, part->text);
}

// Bullets stay together, and so do results.
static bool needs_gap(LessonPartKind before, LessonPartKind kind) {
    return !(before == LESSON_PART_BULLET && kind == LESSON_PART_BULLET) &&
           !(before > LESSON_PART_CODE && kind > LESSON_PART_CODE);
}

static Outcome *run_example(Simulator *simulator, const Program *program) {
    return simulator_run(simulator, program, (SimOptions){.traces = 1});
}

static void append_heading(GString *out, const Lesson *lesson, guint index) {
    const LessonScreen *screen = lesson_screen(lesson, index);
    Host host = screen->puzzle ? screen->puzzle->host : HOST_ANY;
    wording_say(out, STYLE_BOLD, 0, "── %s %u/%u · %s%s%s", topic_id(lesson->topic), index + 1,
                lesson->screens->len, screen->heading, host == HOST_ANY ? "" : " · ",
                host == HOST_ANY ? "" : host_title(host));
}

void lesson_text_screen(GString *out, Simulator *simulator, const Lesson *lesson, guint index) {
    const LessonScreen *screen = lesson_screen(lesson, index);
    Program program = screen->puzzle ? puzzle_program(screen->puzzle) : (Program){0};
    g_autoptr(Outcome) outcome = NULL;
    append_heading(out, lesson, index);
    for (guint i = 0; i < screen->parts->len; i++) {
        const LessonPart *part = &g_array_index(screen->parts, LessonPart, i);
        if (i == 0 || needs_gap(part[-1].kind, part->kind))
            g_string_append_c(out, '\n');
        if (part->kind < LESSON_PART_CODE) {
            append_prose(out, part);
        } else if (part->kind == LESSON_PART_CODE) {
            listing_append(out, &program, COMMENTS_HIDDEN);
        } else {
            outcome = outcome ? outcome : run_example(simulator, &program);
            append_result(out, part, &program, outcome);
        }
    }
    g_string_append_c(out, '\n');
}

void lesson_text_whole(GString *out, Simulator *simulator, const Lesson *lesson) {
    for (guint i = 0; i < lesson->screens->len; i++) {
        lesson_text_screen(out, simulator, lesson, i);
        if (!lesson_screen(lesson, i)->asks)
            continue;
        Program program = puzzle_program(lesson_screen(lesson, i)->puzzle);
        g_autoptr(Outcome) outcome = run_example(simulator, &program);
        append_result(out, &(LessonPart){.kind = LESSON_PART_OUTPUT}, &program, outcome);
        g_string_append_c(out, '\n');
    }
    g_string_truncate(out, out->len - 1);
}

void lesson_text_course(GString *out, TopicSet read, Topic next) {
    wording_say(out, STYLE_BOLD, 0, "You have read %d of %d lessons.", __builtin_popcount(read),
                TOPIC_COUNT);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        style_append(out, STYLE_GOOD, read & TOPIC_BIT(topic) ? "✓" : topic == next ? "→" : " ");
        style_printf(out, STYLE_DIM, " %2d  ", topic + 1);
        style_cell(out, topic == next ? STYLE_BOLD : STYLE_PLAIN, topic_title(topic), TITLE_WIDTH);
        style_append(out, STYLE_DIM, topic_id(topic));
        g_string_append_c(out, '\n');
    }
    style_paragraph(out, STYLE_DIM, 0,
                    "`loopdrill learn timers` opens one. `loopdrill learn callback` defines a "
                    "word.");
}

void lesson_text_term(GString *out, const Term *term) {
    style_paragraph(out, STYLE_BOLD, 0, term->names[0]);
    wording_say(out, STYLE_PLAIN, INDENT, "%s", term->definition);
    if (term->has_lesson)
        wording_say(out, STYLE_DIM, INDENT, "Lesson: `loopdrill learn %s`", topic_id(term->topic));
}
