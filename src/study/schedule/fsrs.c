#include "study/schedule/fsrs.h"

#include <math.h>

// Numbered as in the algorithm's published description.
static const double W[21] = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                             0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                             1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

static const double MIN_STABILITY = 0.001, MAX_DAYS = 36500;

// How far along the forgetting curve the chance of recall falls to `chance`.
static double curve_distance(double chance) {
    return pow(chance, -1 / W[20]) - 1;
}

double fsrs_retrievability(double stability, int elapsed_days) {
    return pow(1 + curve_distance(0.9) * elapsed_days / stability, -W[20]);
}

int fsrs_interval(double stability, double retention) {
    double days = round(stability * curve_distance(retention) / curve_distance(0.9));
    return (int)CLAMP(days, 1, MAX_DAYS);
}

static double first_difficulty(Rating rating) {
    return W[4] - exp(W[5] * ((int)rating - 1)) + 1;
}

static Memory bounded(double stability, double difficulty) {
    return (Memory){CLAMP(stability, MIN_STABILITY, MAX_DAYS), CLAMP(difficulty, 1, 10)};
}

Memory fsrs_first(Rating rating) {
    return bounded(W[rating - 1], first_difficulty(rating));
}

static double next_difficulty(double difficulty, Rating rating) {
    double moved = difficulty - W[6] * ((int)rating - 3) * (10 - difficulty) / 9;
    return W[7] * first_difficulty(RATING_EASY) + (1 - W[7]) * moved;
}

static double stability_same_day(double stability, Rating rating) {
    double growth = exp(W[17] * ((int)rating - 3 + W[18])) * pow(stability, -W[19]);
    return stability * (rating == RATING_AGAIN ? growth : fmax(growth, 1));
}

static double stability_after_miss(Memory memory, double recall) {
    double relearned = W[11] * pow(memory.difficulty, -W[12]) *
                       (pow(memory.stability + 1, W[13]) - 1) * exp(W[14] * (1 - recall));
    return fmin(relearned, memory.stability / exp(W[17] * W[18]));
}

static double stability_after_recall(Memory memory, double recall, Rating rating) {
    double ease = rating == RATING_HARD ? W[15] : rating == RATING_EASY ? W[16] : 1;
    double growth = exp(W[8]) * (11 - memory.difficulty) * pow(memory.stability, -W[9]) *
                    (exp(W[10] * (1 - recall)) - 1);
    return memory.stability * (1 + growth * ease);
}

Memory fsrs_next(Memory memory, int elapsed_days, Rating rating) {
    double difficulty = next_difficulty(memory.difficulty, rating);
    if (elapsed_days == 0)
        return bounded(stability_same_day(memory.stability, rating), difficulty);
    double recall = fsrs_retrievability(memory.stability, elapsed_days);
    if (rating == RATING_AGAIN)
        return bounded(stability_after_miss(memory, recall), difficulty);
    return bounded(stability_after_recall(memory, recall, rating), difficulty);
}
