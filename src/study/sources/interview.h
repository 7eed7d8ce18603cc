// The questions of a mock interview: unseen, on what interviews ask most, and getting harder.
#pragma once

#include "study/sources/source.h"

// `topics` may be 0 for any. Fails when the host has none of them.
Source *interview_new(Study *study, TopicSet topics, int count, int minutes, GError **error);
