#include "study/schedule/schedule.h"

#include "study/schedule/fsrs.h"

enum { FINAL_DAYS = 3 }; // the last reviews before an interview are spread over these

static Day due_before_interview(const Card *card, PuzzleKey puzzle, Day interview, bool reviewed) {
    int days_between = interview - card->last_day - 1;
    bool had_final_review = reviewed && days_between < FINAL_DAYS;
    if (card->due_day < interview || days_between < 1 || had_final_review)
        return card->due_day;
    return interview - 1 - (int)(puzzle % MIN(days_between, FINAL_DAYS));
}

static void apply(Card *card, PuzzleKey puzzle, Day day, Rating rating, const void *data) {
    const Preferences *preferences = data;
    // Travel or a reset can turn the calendar back.
    int elapsed = MAX(day - card->last_day, 0);
    bool reviewed = card->reviews > 0 && elapsed > 0;
    Memory memory = card->reviews
                        ? fsrs_next((Memory){card->stability, card->difficulty}, elapsed, rating)
                        : fsrs_first(rating);
    card->reviews++;
    card->stability = memory.stability;
    card->difficulty = memory.difficulty;
    card->last_day = card->due_day = day;
    if (rating == RATING_AGAIN) {
        card->misses++;
        return;
    }
    card->due_day += fsrs_interval(memory.stability, preferences->retention);
    card->due_day = due_before_interview(card, puzzle, preferences->interview_day, reviewed);
}

Scheduler schedule_for(const Preferences *preferences) {
    return (Scheduler){apply, preferences};
}
