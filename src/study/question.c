#include "study/question.h"

#include "base/error.h"
#include "generate/generator.h"
#include "generate/variant.h"

enum { TRACED_ORDERS = 8 }; // a wrong answer may be a belief applied to another side of a race

Question *question_from_drill(Drill *drill, Topic topic) {
    Question *question = g_new0(Question, 1);
    question->puzzle = g_steal_pointer(&drill->puzzle);
    question->outcome = g_steal_pointer(&drill->outcome);
    question->topic = topic;
    drill_free(drill);
    return question;
}

// NULL when the outcome makes a fair question.
static const char *why_unfair(const Outcome *outcome) {
    if (outcome->problem.kind != PROBLEM_NONE)
        return outcome->problem.message;
    if (outcome->random)
        return "Its order depends on Math.random.";
    return outcome->orders[0].end == END_ENDLESS ? "It never ends." : NULL;
}

static bool simulate(Study *study, Question *question, GError **error) {
    Program program = puzzle_program(question->puzzle);
    question->outcome =
        simulator_run(study->simulator, &program, (SimOptions){.traces = TRACED_ORDERS});
    const char *reason = why_unfair(question->outcome);
    if (reason)
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT, "Skipped %s, which cannot be asked. %s",
                    question->puzzle->id ? question->puzzle->id : "a puzzle", reason);
    return !reason;
}

static bool vary(Study *study, Question *question) {
    g_autoptr(Drill) variant =
        variant_make(study->simulator, question->puzzle, g_rand_int(study->rand));
    if (!variant || why_unfair(variant->outcome))
        return false;
    puzzle_free(question->puzzle);
    question->puzzle = g_steal_pointer(&variant->puzzle);
    question->outcome = g_steal_pointer(&variant->outcome);
    question->as_written = false;
    return true;
}

// `model` has a borrowed puzzle, and no outcome or choices.
static Question *prepare(Study *study, Question model, bool seen, GError **error) {
    g_autoptr(Question) question = g_memdup2(&model, sizeof model);
    Puzzle *puzzle = question->puzzle = puzzle_copy(model.puzzle);
    if (puzzle->kind == PUZZLE_CONCEPT) {
        question->choices = choices_new(puzzle, study->rand);
        return g_steal_pointer(&question);
    }
    if (puzzle->host == HOST_ANY)
        puzzle->host = study->host;
    bool ready = (seen && vary(study, question)) || simulate(study, question, error);
    return ready ? g_steal_pointer(&question) : NULL;
}

Question *question_from_entry(Study *study, const Entry *entry, GError **error) {
    Question model = {.puzzle = entry->puzzle,
                      .key = entry->key,
                      .topic = entry->topic,
                      .as_written = entry->key != 0};
    return prepare(study, model, entry->card.reviews > 0, error);
}

Question *question_again(Study *study, const Question *earlier, GError **error) {
    Question model = *earlier;
    model.outcome = NULL;
    model.choices = NULL;
    return prepare(study, model, true, error);
}

Question *question_generate(Study *study, Topic topic, int level, GError **error) {
    Brief brief = {TOPIC_BIT(topic), level, study->host, g_rand_int(study->rand)};
    Drill *drill = generator_make(study->simulator, brief, error);
    return drill ? question_from_drill(drill, topic) : NULL;
}

void question_free(Question *question) {
    if (!question)
        return;
    choices_free(question->choices);
    g_clear_pointer(&question->outcome, outcome_free);
    puzzle_free(question->puzzle);
    g_free(question);
}

bool question_may_race(const Question *question) {
    const TopicSet racy = TOPIC_BIT(TOPIC_PHASES) | TOPIC_BIT(TOPIC_IO) | TOPIC_BIT(TOPIC_RACES) |
                          TOPIC_BIT(TOPIC_FRAMES);
    const Outcome *outcome = question->outcome;
    bool is_known = outcome && (outcome->complete || outcome->order_count > 1);
    return is_known && (question->puzzle->topics & racy);
}
