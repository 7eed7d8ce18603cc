// "Say it aloud": the learner answers in speech, and then ticks off the points of a model answer.
#include "base/word_list.h"
#include "study/kinds/kind.h"

#include <string.h>

enum { MOST_ONE_DIGIT_POINTS = 9 };

static int point_count(const Question *question) {
    return (int)g_strv_length(question->puzzle->points);
}

// Its `choices` are the points' numbers.
static bool prepare(Question *question, G_GNUC_UNUSED Study *study, G_GNUC_UNUSED bool seen,
                    G_GNUC_UNUSED GError **error) {
    int count = point_count(question);
    char **numbers = g_new0(char *, count + 1);
    for (int i = 0; i < count; i++)
        numbers[i] = g_strdup_printf("%d", i + 1);
    question->choices = numbers;
    question->free_choices = (GDestroyNotify)g_strfreev;
    return true;
}

static void show(const Question *question, Paragraphs *out) {
    paragraphs_add(out, .lead = "  ", .text = question->puzzle->question);
    paragraphs_add(out, 0);
    if (question->puzzle->code)
        paragraphs_add(out, .code_of = question->puzzle);
    paragraphs_add(out, .tone = TONE_ASIDE,
                   .text = "Say your answer aloud. This one is self-graded: nothing listens.");
}

static const char *label(G_GNUC_UNUSED const Question *question) {
    return "Covered? ";
}

static void guide(G_GNUC_UNUSED const Question *question, Paragraphs *out) {
    paragraphs_add(out, .tone = TONE_WARNING,
                   .text = "Which points did you make? Type their numbers, `all` or `none`.");
}

static void reveal(const Question *question, Paragraphs *out) {
    paragraphs_add(out, 0);
    paragraphs_add(out, .text = "A good answer makes these points, in any words:");
    char **numbers = question->choices;
    for (int i = 0; numbers[i]; i++)
        paragraphs_add(out, .lead = "  ", .mark = numbers[i], .text = question->puzzle->points[i]);
    paragraphs_add(out, 0);
    guide(question, out);
}

static void hint(const Question *question, int number, Paragraphs *out) {
    if (number == 0 && point_count(question) > 1)
        paragraphs_add(out, .lead = "One point: ", .text = question->puzzle->points[0]);
}

// Takes a point's number off the front of the word, or gives 0. Among few points, "134" is three.
static int take_number(const char **word, int count) {
    int number = 0;
    while (g_ascii_isdigit(**word) && number <= count) {
        number = number * 10 + g_ascii_digit_value(*(*word)++);
        if (count <= MOST_ONE_DIGIT_POINTS)
            break;
    }
    return number <= count ? number : 0;
}

// Numbers, and ranges such as "2-4".
static bool tick_numbers(const char *word, int *ticks, int count) {
    while (*word) {
        int first = take_number(&word, count), last = first;
        if (*word == '-') {
            word++;
            last = take_number(&word, count);
        }
        if (!first || last < first)
            return false;
        for (int number = first; number <= last; number++)
            ticks[number - 1] = true;
    }
    return true;
}

static bool read_ticks(const char *answer, int *ticks, int count) {
    g_autofree char *plain = g_utf8_normalize(answer, -1, G_NORMALIZE_ALL);
    g_autofree char *lower = g_ascii_strdown(plain, -1);
    g_strstrip(g_strdelimit(lower, ",;.)\t", ' '));
    bool is_all = strcmp(lower, "all") == 0;
    if (is_all || word_list_has("none 0", lower) || answer_gives_up(answer)) {
        for (int i = 0; i < count; i++)
            ticks[i] = is_all;
        return true;
    }
    g_auto(GStrv) words = g_strsplit(lower, " ", -1);
    for (char **word = words; *word; word++) {
        if (strcmp(*word, "and") != 0 && !tick_numbers(*word, ticks, count))
            return false;
    }
    return strpbrk(lower, "123456789");
}

static int ticked_count(const Attempt *attempt) {
    int ticked = 0;
    for (int i = 0; i < point_count(attempt->question); i++)
        ticked += attempt->picked[i];
    return ticked;
}

// Two thirds of the points pass.
static void grade(Attempt *attempt, G_GNUC_UNUSED Study *study) {
    int count = point_count(attempt->question);
    attempt->picked = g_new0(int, count);
    attempt->is_foreign = !read_ticks(attempt->answer, attempt->picked, count);
    if (attempt->is_foreign)
        return;
    int ticked = ticked_count(attempt);
    attempt->grade = 3 * ticked >= 2 * count ? VERDICT_RIGHT : VERDICT_WRONG;
    attempt->gave_up = answer_gives_up(attempt->answer);
    attempt->is_partial = ticked < count;
}

static void reply(const Attempt *attempt, bool held_back, Paragraphs *out) {
    const Question *question = attempt->question;
    if (attempt->grade == VERDICT_UNCLEAR) {
        guide(question, out);
        return;
    }
    bool passed = attempt->grade == VERDICT_RIGHT;
    g_autofree char *score = g_strdup_printf("%s %d of %d, self-graded", passed ? "✓" : "✗",
                                             ticked_count(attempt), point_count(question));
    paragraphs_add(out, .tone = passed ? TONE_GOOD : TONE_BAD,
                   .text = attempt->gave_up ? "✗ A good answer makes these points:" : score);
    // Otherwise the points are still on the screen.
    for (int i = 0; (held_back || attempt->gave_up) && i < point_count(question); i++)
        paragraphs_add(out, .tone = attempt->picked[i] ? TONE_GOOD : TONE_ASIDE,
                       .lead = attempt->picked[i] ? "  ✓ " : "  - ",
                       .text = question->puzzle->points[i]);
    if (question->puzzle->why)
        paragraphs_add(out, .text = question->puzzle->why);
}

const Kind SPOKEN_KIND = {prepare, show, label, guide, NULL, hint, grade, reply, .reveal = reveal};
