// Checks the lessons and terms as content: by running, measuring and reading them.
#include "base/text.h"
#include "model/question.h"
#include "support/files.h"
#include "support/orders.h"
#include "support/records.h"
#include "terminal/text/lesson_text.h"

enum {
    COLUMNS = 80,
    ROWS = 24,
    MENU_ROWS = 1,
    PROMPT_ROWS = 2,
    MOST_SCREENS = 6,
    MOST_WORDS = 24, // in a sentence
    LONGEST_TERM = 3,
};

static Simulator *simulator;
static cJSON *records;
static GPtrArray *terms;

static void check_program(const Puzzle *puzzle, const char *id, Topic topic) {
    bool may_race = topic == TOPIC_RACES || topic == TOPIC_FRAMES;
    for (Host host = HOST_NODE; host <= HOST_BROWSER; host++) {
        if (puzzle->host != HOST_ANY && puzzle->host != host)
            continue;
        Program program = {puzzle->code, host, puzzle->form};
        g_autoptr(Outcome) outcome = simulator_run(simulator, &program, (SimOptions){0});
        g_autofree char *flaw = question_flaw(outcome);
        g_assert_cmpstr(flaw, ==, NULL);
        g_assert_cmpstr(outcome->orders->error, ==, NULL);
        if (outcome_races(outcome) && !may_race)
            g_test_fail_printf("%s races in %s", id, host_id(host));
        records_check(records, id, outcome);
    }
    if (puzzle->host == HOST_ANY && !hosts_agree(simulator, puzzle_program(puzzle)))
        g_test_fail_printf("%s must name its host", id);
}

static void check_size(const Lesson *lesson, guint index) {
    g_autoptr(GString) out = g_string_new(NULL);
    lesson_text_screen(out, simulator, lesson, index);
    g_auto(GStrv) lines = g_strsplit(out->str, "\n", -1);
    int rows = lesson_screen(lesson, index)->asks ? PROMPT_ROWS : MENU_ROWS;
    rows += (int)g_strv_length(lines) - 1;
    if (rows > ROWS || strstr(out->str, "↪"))
        g_test_fail_printf("screen %u has %d rows, or its code wraps", index + 1, rows);
    for (char **line = lines; *line; line++)
        g_assert_cmpint(text_width(*line), <=, COLUMNS);
}

static void test_lesson(const void *data) {
    g_autoptr(Lesson) lesson = lesson_load(GPOINTER_TO_INT(data));
    guint count = lesson->screens->len;
    int programs = 0, predictions = 0, traps = 0;
    for (guint i = 0; i < count; i++) {
        const LessonScreen *screen = lesson_screen(lesson, i);
        check_size(lesson, i);
        predictions += screen->asks;
        traps += g_str_has_prefix(screen->heading, "The trap");
        if (!screen->puzzle)
            continue;
        g_autofree char *id = g_strdup_printf("%s-%d", topic_id(lesson->topic), ++programs);
        check_program(screen->puzzle, id, lesson->topic);
    }
    g_assert_cmpuint(count, <=, MOST_SCREENS);
    g_assert_cmpint(predictions, ==, 1);
    g_assert_cmpint(traps, ==, 1);
    g_assert_cmpstr(lesson_screen(lesson, count - 1)->heading, ==, "What to say");
}

static char *prose_of(Topic topic) {
    g_autoptr(Lesson) lesson = lesson_load(topic);
    GString *prose = g_string_new(NULL);
    for (guint i = 0; i < lesson->screens->len; i++) {
        const LessonScreen *screen = lesson_screen(lesson, i);
        g_string_append_printf(prose, "%s.\n", screen->heading);
        for (guint j = 0; j < screen->parts->len; j++) {
            const LessonPart *part = &g_array_index(screen->parts, LessonPart, j);
            if (part->kind < LESSON_PART_CODE)
                g_string_append_printf(prose, "%s\n", part->text);
        }
    }
    return g_string_free(prose, false);
}

// The words, in lower case. A piece of code is one word, and keeps its backticks.
static GPtrArray *words_of(const char *text) {
    g_autoptr(GRegex) pattern = g_regex_new("`[^`]*`|{\\w+}|I/O|[A-Za-z]{2,}|[.,:;]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(pattern, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *word = g_match_info_fetch(match, 0);
        g_ptr_array_add(words, g_ascii_strdown(word, -1));
    }
    return words;
}

// The longest term that starts at a word, which it then moves past. The English word "then" is
// not the term `then`.
static const Term *take_term(const GPtrArray *words, guint *at) {
    g_autoptr(GString) phrase = g_string_new(NULL);
    const Term *found = NULL;
    guint start = (*at)++;
    if (*(char *)words->pdata[start] == '`')
        return terms_find(terms, words->pdata[start]);
    for (guint i = start; i < MIN(start + LONGEST_TERM, words->len); i++) {
        if (!g_ascii_isalpha(*(char *)words->pdata[i]))
            break;
        const Term *term = terms_find(terms, g_string_append(phrase, words->pdata[i])->str);
        if (term && term->names[0][0] != '`') {
            found = term;
            *at = i + 1;
        }
    }
    return found;
}

static void report_all(const char *fault, const GString *list) {
    if (list->len)
        g_test_fail_printf("%s:%s", fault, list->str);
}

static void test_order_of_terms(void) {
    g_autoptr(GHashTable) taught = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) faults = g_string_new(NULL);
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        g_autofree char *prose = prose_of(topic);
        g_autoptr(GPtrArray) words = words_of(prose);
        for (guint at = 0; at < words->len;) {
            const Term *term = take_term(words, &at);
            if (term && term->has_lesson && term->topic > topic)
                g_string_append_printf(faults, " %s uses '%s' early;", topic_id(topic),
                                       (char *)words->pdata[at - 1]);
            if (term && term->topic == topic)
                g_hash_table_add(taught, (void *)term);
        }
    }
    for (guint i = 0; i < terms->len; i++) {
        const Term *term = terms->pdata[i];
        if (term->has_lesson && !g_hash_table_contains(taught, term))
            g_string_append_printf(faults, " %s lacks '%s';", topic_id(term->topic), *term->names);
    }
    report_all("A term belongs to the first lesson that uses it", faults);
}

static void test_short_sentences(void) {
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        g_autofree char *prose = prose_of(topic);
        g_auto(GStrv) sentences = g_regex_split_simple("[.?:]\\s", prose, 0, 0);
        for (char **sentence = sentences; *sentence; sentence++) {
            g_auto(GStrv) words = g_strsplit(*sentence, " ", -1);
            if (g_strv_length(words) > MOST_WORDS)
                g_test_fail_printf("too long: %s", *sentence);
        }
    }
}

static void test_names(void) {
    for (guint i = 0; i < terms->len; i++) {
        const Term *term = terms->pdata[i];
        g_assert_nonnull(term->definition);
        for (char **name = term->names; *name; name++) {
            if (terms_find(terms, *name) != term)
                g_test_fail_printf("two terms are called %s", *name);
        }
    }
}

static const char *const EXPLANATIONS[] = {
#define MESSAGE(id, text) text,
#include "tutor/words/catalogue.def"
#include "tutor/words/rules.def"
#undef MESSAGE
};

// A word is a term unless someone has listed it as plain English, so no new one slips through.
static void test_explanations(void) {
    g_autofree char *listed = project_file("tests/lessons/plain-words.txt");
    g_auto(GStrv) plain = g_strsplit_set(listed, " \n", -1);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) unknown = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(EXPLANATIONS); i++) {
        g_autoptr(GPtrArray) words = words_of(EXPLANATIONS[i]);
        for (guint at = 0; at < words->len;) {
            const char *word = words->pdata[at];
            bool is_word = g_ascii_isalpha(*word) || (*word == '`' && !strpbrk(word, "{ "));
            if (!take_term(words, &at) && is_word && g_hash_table_add(seen, g_strdup(word)) &&
                !g_strv_contains((const char *const *)plain, word))
                g_string_append_printf(unknown, " %s", word);
        }
    }
    report_all("Add to lessons/terms.txt, or else to tests/lessons/plain-words.txt", unknown);
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_setenv("COLUMNS", "80", true);
    g_autofree char *recorded = project_file("tests/lessons/records.json");
    records = cJSON_Parse(recorded);
    simulator = simulator_new();
    terms = terms_load();
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        g_autofree char *name = g_strdup_printf("/lessons/%s", topic_id(topic));
        g_test_add_data_func(name, GINT_TO_POINTER(topic), test_lesson);
    }
    g_test_add_func("/lessons/short-sentences", test_short_sentences);
    g_test_add_func("/terms/order", test_order_of_terms);
    g_test_add_func("/terms/names", test_names);
    g_test_add_func("/terms/explanations", test_explanations);
    int status = g_test_run();
    g_ptr_array_unref(terms);
    simulator_free(simulator);
    cJSON_Delete(records);
    return status;
}
