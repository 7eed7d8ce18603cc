// Where a session's questions come from, and the few settings by which sessions differ.
#pragma once

#include "study/attempt.h"
#include "study/study.h"

// The first member of each source's own struct.
typedef struct Source Source;
struct Source {
    // NULL without an error at the end. An ERROR_INPUT costs one puzzle, and the source can go on.
    Question *(*next)(Source *source, GError **error);
    // May be NULL. Hears the last question's answer once it stands; the attempt stays valid.
    void (*hear)(Source *source, const Attempt *attempt);
    void (*free)(Source *source);

    Activity activity;
    bool holds_verdicts;  // until the end; so there are no hints, and no changing an answer
    bool needs_answers;   // in order to choose what follows; so to skip is to give up
    bool keeps_no_record; // answers are judged, and then forgotten
    int minutes;          // for all the questions; 0 for no limit

    // Passes over the rest of a part whose time is up. Needed only with `minutes_kept`.
    void (*end_part)(Source *source);

    // May be NULL. Does a little of the work for later questions, while the learner thinks.
    // Returns whether there is more. It changes no question.
    bool (*work_ahead)(void *source);

    // Set by `next`.
    int minutes_kept;     // of `minutes`, for the parts after this one
    int position, length; // of the last question, from 1; and the questions as things stand
    const char *notice;   // to say before that question, or NULL
};

// As written the first time, and in new clothes after that. Fails as Kind.prepare does.
Question *source_from_entry(Study *study, const Entry *entry, GError **error);
Question *source_again(Study *study, const Question *earlier, GError **error);

// A new puzzle on the topic; `level` may be 0.
Question *source_generate(Study *study, Topic topic, int level, GError **error);
