// The rules of the game, for any source of questions and any front end. It reads and prints
// nothing.
#pragma once

#include "study/kinds/kind.h"
#include "study/sources/source.h"

typedef enum {
    SESSION_OPEN,
    SESSION_DONE,    // the source has no more
    SESSION_STOPPED, // the learner left, or `error` is set
    SESSION_TIMED_OUT,
} SessionState;

// What became of an answer.
typedef enum {
    HEARD_NOTHING, // nothing yet; or it was skipped, too late or could not be saved
    HEARD_SAVED,
    HEARD_UNCLEAR,   // it costs nothing: ask again
    HEARD_UNDECIDED, // a limit of the search leaves it open: say so, and go on without a grade
    // Only in an attended session:
    HEARD_STRAY_KEY, // a lone letter that starts no label, which was meant as a key
    HEARD_BEGUN,     // someone is typing a line at a time: submit the whole answer next
    HEARD_TRIED,     // code that does not pass is saved, and its exercise stays open
    HEARD_RACE,      // session_judge_race comes next, since the verdict would give that away
} Heard;

// Front ends only read it.
typedef struct {
    Study *study;
    Source *source;
    bool attended; // by a person, and not a script
    SessionState state;
    GError *error;       // the bank's failure
    GPtrArray *attempts; // one for each question so far, answered or not
    Attempt *attempt;    // the last of them, until the session moves on
    char **completions;  // for its question, when attended; may be NULL
    Heard heard;
    // By Study.steady_now. The deadline is the current part's; it and the end are 0 for none.
    gint64 asked_at, deadline, ends_at;
} Session;

// Borrows the study, takes the source, and starts the clock.
Session *session_new(Study *study, Source *source, bool attended);
void session_free(Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Session, session_free)

// Moves on. NULL once the session is over, or with an error for a puzzle that it passes over.
const Question *session_next(Session *session, GError **passed_over);

// The time since the question was opened was not spent on it.
void session_restart_clock(Session *session);

// A clear answer is on the disk before its verdict can show.
Heard session_submit(Session *session, const char *answer);
Heard session_skip(Session *session);

// Saves the answer, as it stands or with the learner's view on whether it has a race.
void session_pass_race(Session *session);
void session_judge_race(Session *session, bool says_it_races);

// Puts an exercise back to its starting code. Its hints and misses still count.
void session_start_over(Session *session);

// The next hint, or why there is none.
void session_hint(Session *session, Paragraphs *out);

// For the answer just saved. After an undo its question is open again.
bool session_can_call_easy(const Session *session);
bool session_call_easy(Session *session);
bool session_can_undo(const Session *session);
bool session_undo(Session *session);

// The learner leaves. No clear answer is lost.
void session_finish(Session *session);

// No answer has come. Past the deadline of a part, the next part follows; otherwise it finishes.
void session_stop_waiting(Session *session);
