#include "study/schedule/schedule.h"

#include "bank/queue.h"
#include "bank/tallies.h"
#include "study/schedule/fsrs.h"

enum {
    FINAL_DAYS = 3,        // the last reviews before an interview are spread over these
    NEW_SHARE_LIMIT = 300, // more than anyone can meet in a day
    UNSEEN_LIMIT = 3000,   // counting further would delay the first question
};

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

static int count_new_share(Bank *bank, Filter filter, Day today, int days_left) {
    // The last day is kept for reviews, so that what is met is also seen again.
    int days = MAX(days_left - 1, 1);
    int met_today = bank_day_tally(bank, today).firsts;
    int unseen = bank_count_unseen(bank, filter, UNSEEN_LIMIT);
    int share = MIN((unseen + met_today + days - 1) / days, NEW_SHARE_LIMIT);
    return CLAMP(share - met_today, 0, unseen);
}

Workload schedule_workload(Bank *bank, const Preferences *preferences, Filter filter, Day today,
                           int due_limit) {
    Workload load = {bank_count_due(bank, filter, today, due_limit),
                     MAX(preferences->interview_day - today, -1), 0};
    if (load.days_left > 0)
        load.new_share = count_new_share(bank, filter, today, load.days_left);
    return load;
}
