#include "study/schedule/mastery.h"

#include "study/schedule/fsrs.h"

enum { ANSWERS_TO_FILL = 4 };

static const double WEIGHT_OF_EARLIER = 0.8; // each answer, against the one after it
static const double FADING_DAYS = 30;        // after which an answer has lost a tenth of its worth
static const double PASS_SCORE = 0.5;

static double worth(PastAnswer answer, Day today) {
    if (answer.rating == RATING_AGAIN)
        return 0;
    double fresh = answer.rating == RATING_HARD ? 0.5 : 1;
    return fresh * fsrs_retrievability(FADING_DAYS, MAX(today - answer.day, 0));
}

Mastery mastery_of(Bank *bank, Topic topic, Day today) {
    PastAnswer last[MASTERY_WINDOW];
    Mastery mastery = {.answers = bank_last_answers(bank, topic, last, MASTERY_WINDOW)};
    double earned = 0, possible = 0, weight = 1;
    for (int i = 0; i < MAX(mastery.answers, ANSWERS_TO_FILL); i++) {
        if (i < mastery.answers) {
            earned += weight * worth(last[i], today);
            mastery.rights += last[i].rating != RATING_AGAIN;
        }
        possible += weight;
        weight *= WEIGHT_OF_EARLIER;
    }
    mastery.score = earned / possible;
    mastery.passed =
        mastery.score >= PASS_SCORE || (mastery.answers > 0 && last[0].rating != RATING_AGAIN);
    return mastery;
}
