// One question as other people store it: an object or row whose fields follow no standard.
#pragma once

#include "base/json.h"
#include "import/extract/candidate.h"

typedef enum {
    FIELD_OTHER,
    FIELD_CODE,
    FIELD_QUESTION,
    FIELD_TITLE,
    FIELD_OPTIONS, // all of them
    FIELD_OPTION,  // one, as "option_b"
    FIELD_ANSWER,
    FIELD_EXPLANATION,
    FIELD_LANGUAGE,
    FIELD_HOST,
    FIELD_TOPICS,
    FIELD_LEVEL,
    FIELD_COUNT,
} Field;

// By the name of a member or column, whatever its letter case and punctuation.
Field record_field_of(const char *key);

// Whether a field's text names a print, which a highlighter's tags may have cut up.
bool record_field_has_code(const char *text);

// Appends the blocks of a field's text, which may be code, Markdown, HTML or prose.
void record_field_blocks(GArray *blocks, const char *text, int line);

// A record's members, sorted by what they hold.
typedef struct {
    const cJSON *object;
    const cJSON *first[FIELD_COUNT]; // NULL where it has none
} Record;

Record record_of(const cJSON *object);

// Whether a collection counts its options from 0 or from 1, as far as its answers have shown.
typedef struct {
    bool has_zero, has_last;
} Counting;

void record_note_counting(const Record *record, Counting *counting);

// Makes passages of its answer, its chosen option and its explanation.
void record_add_answers(const Record *record, Counting counting, Candidate *candidate);
