// Tab completion of a puzzle's labels, which may hold spaces.
#pragma once

// Makes readline complete these, and nothing else. They are borrowed, and may be NULL.
void completion_offer(char **labels);
