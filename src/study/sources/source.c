#include "study/sources/source.h"

#include "generate/generator.h"
#include "study/kinds/kind.h"

static Question *prepare(Study *study, const Question *model, bool seen, GError **error) {
    g_autoptr(Question) question = question_new(puzzle_copy(model->puzzle), NULL);
    question->key = model->key;
    question->topic = model->topic;
    question->as_written = model->as_written;
    question->is_repeat = seen;
    const Kind *kind = kind_of(question->puzzle);
    bool ready = kind->prepare(question, study, seen, error);
    return ready ? g_steal_pointer(&question) : NULL;
}

Question *source_from_entry(Study *study, const Entry *entry, GError **error) {
    Question model = {entry->puzzle, .key = entry->key, entry->topic, entry->key != 0};
    return prepare(study, &model, entry->card.reviews > 0, error);
}

Question *source_again(Study *study, const Question *earlier, GError **error) {
    return prepare(study, earlier, true, error);
}

Question *source_generate(Study *study, Topic topic, int level, GError **error) {
    Brief brief = {TOPIC_BIT(topic), level, study->host, g_rand_int(study->rand)};
    Question *question = generator_make(study->simulator, brief, error);
    if (question)
        question->topic = topic;
    return question;
}
