#include "study/schedule/mastery.h"

#include "study/schedule/fsrs.h"

enum {
    FULL_LEVEL = 3, // a right answer earns its level in points, up to this
    POINTS_TO_FILL = 12,
    HIGHEST_NEXT_LEVEL = 4,
};

static const double WEIGHT_OF_EARLIER = 0.8; // each answer, against the one after it
static const double FADING_DAYS = 30;        // after which an answer has lost a tenth of its worth
static const double PASS_SCORE = 0.5;

static double credit(Rating rating) {
    return rating == RATING_AGAIN ? 0 : rating == RATING_HARD ? 0.5 : 1;
}

static double recent_accuracy(const FirstAttempt *last, int count, Day today) {
    double earned = 0, possible = 0, weight = 1;
    for (int i = 0; i < count; i++) {
        double recall = fsrs_retrievability(FADING_DAYS, MAX(today - last[i].day, 0));
        earned += weight * credit(last[i].rating) * recall;
        possible += weight;
        weight *= WEIGHT_OF_EARLIER;
    }
    return count ? earned / possible : 0;
}

// From 0 to 1. No number of easy puzzles stands in for a hard one.
static double depth(const FirstAttempt *last, int count) {
    double points = 0, hardest = 0;
    for (int i = 0; i < count; i++) {
        double level = last[i].rating == RATING_AGAIN ? 0 : MIN(last[i].level, FULL_LEVEL);
        points += level;
        hardest = MAX(hardest, level);
    }
    return MIN(points / POINTS_TO_FILL, hardest / FULL_LEVEL);
}

// A staircase: above each right answer, and below each miss.
static int next_level(const FirstAttempt *last, int count) {
    int level = PUZZLE_LEVEL_MIN;
    for (int i = count - 1; i >= 0; i--) {
        if (last[i].rating == RATING_AGAIN)
            level = MIN(level, last[i].level - 1);
        else if (last[i].rating != RATING_HARD)
            level = MAX(level, last[i].level + 1);
    }
    return CLAMP(level, PUZZLE_LEVEL_MIN, HIGHEST_NEXT_LEVEL);
}

Mastery mastery_of(Bank *bank, Topic topic, Day today) {
    FirstAttempt last[MASTERY_WINDOW];
    int count = bank_first_attempts(bank, topic, last, MASTERY_WINDOW);
    Mastery mastery = {.score = recent_accuracy(last, count, today) * depth(last, count),
                       .answers = count,
                       .level = next_level(last, count)};
    for (int i = 0; i < count; i++)
        mastery.rights += last[i].rating != RATING_AGAIN;
    // A miss that has been put right opens the next topics, though it adds nothing to the score.
    mastery.passed = mastery.score >= PASS_SCORE || bank_last_was_right(bank, topic);
    return mastery;
}
