#include "tutor/grade/staging.h"

#include "base/assets.h"
#include "base/text.h"
#include "syntax/facts/scripts.h"
#include "syntax/facts/survey.h"
#include "tutor/grade/forbidden.h"

// How far a line may be from the reference's. A first print takes time, and so does a timer of 0.
enum { EARLY_MS = 9, LATE_MS = 19 };

static void append_prop(GString *out, const Survey *scenario, const char *function,
                        const char *name) {
    if (!g_hash_table_contains(scenario->free_names, name) || g_str_equal(name, function))
        return;
    g_autofree char *path = g_strdup_printf("src/tutor/grade/props/%s.js", name);
    g_autofree char *code = scripts_without_comments(assets_find(embedded_data, path)->data,
                                                     FORM_SCRIPT, LINES_DROPPED);
    g_string_append_printf(out, "%s\n", g_strstrip(code));
}

// A solution may have a `setTimeout` of its own, and the scenario must get the real one.
static void append_globals(GString *out, const Solution *solution, const char *function,
                           const char *code) {
    if (g_hash_table_size(solution->declared) < 2)
        return;
    g_autoptr(Survey) survey = survey_new(code);
    GHashTableIter each;
    g_hash_table_iter_init(&each, solution->declared);
    for (void *name; g_hash_table_iter_next(&each, &name, NULL);)
        if (g_hash_table_contains(survey->free_names, name) && !g_str_equal(name, function) &&
            !g_str_equal(name, "finishingPicks") && !word_list_has(COMMONJS_NAMES, name))
            g_string_append_printf(out, "const { %s } = globalThis;\n", (char *)name);
}

Staging staging_new(const Solution *solution, const char *function, const Scenario *scenario,
                    char *const *forbidden) {
    g_autoptr(Survey) survey = survey_new(scenario->code);
    GString *tail = g_string_new("\n");
    append_prop(tail, survey, function, "task");
    int task_lines = text_count_breaks(tail->str, tail->str + tail->len);
    append_prop(tail, survey, function, "watch");
    append_prop(tail, survey, function, "wait");
    g_string_append_printf(tail, "\n%s\n", scenario->code);

    GString *head = g_string_new(solution->code);
    g_string_append(head, "\n;(function scenario() {\n");
    append_globals(head, solution, function, tail->str);
    forbidden_append_guards(head, forbidden);
    g_string_append(tail, "})();\n");
    int task_end = text_count_breaks(head->str, head->str + head->len) + task_lines;
    return (Staging){g_string_free(head, false), g_string_free(tail, false), solution->line_count,
                     task_end};
}

void staging_clear(Staging *stage) {
    g_free(stage->head);
    g_free(stage->tail);
}

char *staging_program(const Staging *stage, const GArray *picks) {
    GString *code = g_string_new(stage->head);
    g_string_append(code, "const finishingPicks = [");
    for (guint i = 0; i < picks->len; i++)
        g_string_append_printf(code, i ? ", %d" : "%d", g_array_index(picks, int, i));
    g_string_append_printf(code, "];%s", stage->tail);
    return g_string_free(code, false);
}

Observation staging_observe(const Staging *stage, const Order *order) {
    static const char COUNT[] = " (of ";
    Observation seen = {timed_lines_new(), timed_lines_new(),
                        g_array_new(false, false, sizeof(int))};
    for (int i = 0; i < order->trace->event_count; i++) {
        const Event *event = &order->trace->events[i];
        if (event->kind != EVENT_PRINT || event->line <= stage->solution_end ||
            event->subject >= order->print_count)
            continue;
        TimedLine line = {g_strdup(order->prints[event->subject].text), (int)event->time, false};
        char *count = event->line <= stage->task_end ? g_strrstr(line.text, COUNT) : NULL;
        if (count) {
            int running = (int)strtol(count + strlen(COUNT), NULL, 10);
            g_array_append_val(seen.running, running);
            *count = '\0';
        }
        g_array_append_val(count ? seen.finishes : seen.lines, line);
    }
    return seen;
}

void observation_clear(Observation *observation) {
    g_clear_pointer(&observation->lines, g_array_unref);
    g_clear_pointer(&observation->finishes, g_array_unref);
    g_clear_pointer(&observation->running, g_array_unref);
}

static TimedLine *line_at(const Observation *observation, guint index) {
    return &g_array_index(observation->lines, TimedLine, index);
}

bool observation_matches(Observation *expected, Observation *seen) {
    guint pairs = 0, from = 0;
    for (guint j = 0; j < seen->lines->len; j++)
        line_at(seen, j)->differs = true;
    for (guint i = 0; i < expected->lines->len; i++) {
        TimedLine *wanted = line_at(expected, i);
        wanted->differs = true;
        while (from < seen->lines->len && line_at(seen, from)->time < wanted->time - EARLY_MS)
            from++;
        for (guint j = from; j < seen->lines->len && wanted->differs; j++) {
            TimedLine *line = line_at(seen, j);
            if (line->time > wanted->time + LATE_MS)
                break;
            if (line->differs && g_str_equal(line->text, wanted->text))
                line->differs = wanted->differs = false;
        }
        pairs += !wanted->differs;
    }
    return pairs == expected->lines->len && pairs == seen->lines->len;
}

// The label in a line that the prop `watch` prints, or NULL.
static char *watched_label(const char *text) {
    static const char *const VERBS[] = {" fulfils", " rejects", " is not a promise"};
    for (size_t i = 0; i < G_N_ELEMENTS(VERBS); i++) {
        const char *verb = strstr(text, VERBS[i]);
        if (verb)
            return g_strndup(text, verb - text);
    }
    return NULL;
}

char *observation_unsettled(const Observation *expected, const Observation *seen) {
    for (guint i = 0; i < expected->lines->len; i++) {
        g_autofree char *label = watched_label(line_at(expected, i)->text);
        bool is_met = !label;
        for (guint j = 0; j < seen->lines->len && !is_met; j++) {
            g_autofree char *other = watched_label(line_at(seen, j)->text);
            is_met = g_strcmp0(label, other) == 0;
        }
        if (!is_met)
            return g_steal_pointer(&label);
    }
    return NULL;
}
