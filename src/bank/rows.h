// A puzzle as rows of `puzzle`, `card` and `search`, for the bank's own files.
#pragma once

#include "bank/puzzles.h"
#include "bank/topic_numbers.h"

// The numbers are stored, in card.removed.
typedef enum { REMOVED_NOT, REMOVED_BY_USER, REMOVED_BY_RELEASE } Removal;

#define BUILT_IN_DECK ""

// What rows_read takes, from `card JOIN puzzle`.
#define ENTRY_COLUMNS                                                                              \
    "key, puzzle.id, deck, puzzle.title, puzzle.source, puzzle.tags, puzzle.code, "                \
    "puzzle.question, why, right_choice, wrong, sequence, own, kind, host, form, topics, topic, "  \
    "level, core, details, reviews, misses, stability, difficulty, last_day, due_day"

// A condition on `card`, and the values of its parameters, which come first.
#define FILTER_SQL                                                                                 \
    "removed = 0 AND (?1 = 0 OR topics & ?1) AND (?2 = 0 OR host IN (0, ?2)) "                     \
    "AND (?3 = 0 OR level = ?3) AND (?4 = 0 OR own = ?4 - 1) "                                     \
    "AND (?5 = 0 OR ?5 >> kind & 1) AND core >= ?6"
#define FILTER_VALUES(bank, filter)                                                                \
    INTEGER(topic_numbers_pack(bank, (filter).topics)), INTEGER((filter).host),                    \
        INTEGER((filter).level), INTEGER((filter).origin), INTEGER((filter).kinds),                \
        INTEGER((filter).core)

// The key of a puzzle's last review, or 0.
#define LAST_REVIEW_SQL(of) "(SELECT ifnull(max(key), 0) FROM review WHERE review.puzzle = " of ")"

Entry *rows_read(const Query *query);

// Removed or not. NULL on failure.
Entry *rows_load(Bank *bank, PuzzleKey key);

// Loads the first of the keys that the query gives which is not in `except`, or gives NULL.
Entry *rows_first_allowed(Bank *bank, GHashTable *except, const char *sql, const Value *values);

// What the bank knows of how a puzzle arrived. `key` is 0 where it has no such puzzle.
typedef struct {
    PuzzleKey key;
    Removal removal;
    bool edited;
    gint64 fingerprint; // before any edit
} Arrival;

Arrival rows_find_in_deck(Bank *bank, const char *deck, const char *id);

// A puzzle, with what the bank works out about it.
typedef struct {
    const Puzzle *puzzle;
    gint64 fingerprint, unlabelled;
    Topic topic;
} Content;

// Its topic is `preferred` if the puzzle has that one, and otherwise its most advanced.
Content rows_content(const Puzzle *puzzle, TopicSet preferred);

PuzzleKey rows_insert(Bank *bank, Content content, const char *deck);

// Keeps the id, the deck and the history.
void rows_update(Bank *bank, PuzzleKey key, Content content);

// Gives the user's order puzzles the fingerprint without labels, where they lack it.
void rows_complete_unlabelled(Bank *bank);

void rows_set_removal(Bank *bank, PuzzleKey key, Removal removal);

void rows_set_card(Bank *bank, PuzzleKey key, const Card *card);
