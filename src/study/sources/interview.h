// The questions of a mock interview: unseen, on what interviews ask most, and getting harder.
#pragma once

#include "study/question.h"
#include "study/sources/picker.h"

typedef struct {
    Picker picker;
    Topic topics[TOPIC_COUNT]; // in the order of asking, which starts again at the end
    int topic_count;
    int count, asked, tries;
} Mock;

// `topics` may be 0 for any. Fails when the host has none of them.
Mock *mock_new(Study *study, TopicSet topics, int count, GError **error);
void mock_free(Mock *mock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mock, mock_free)

// As round_next. Where the bank has nothing unseen, the puzzle is a generated one.
Question *mock_next(Mock *mock, GError **error);
