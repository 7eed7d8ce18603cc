#include "terminal/text/overview.h"

#include "terminal/text/wording.h"

static void append_readiness(GString *out, const Readiness *readiness) {
    static const char *const STAGES[] = {[READINESS_UNKNOWN] = "Too early to say",
                                         [READINESS_NOT_YET] = "Not yet",
                                         [READINESS_PARTLY] = "Partly",
                                         [READINESS_READY] = "Yes, on this evidence"};
    g_autofree char *attempts = wording_count(readiness->attempts, "first attempt");
    wording_heading(out, "Are you ready?");
    wording_say(out, readiness->stage == READINESS_READY ? STYLE_GOOD : STYLE_WARNING, 2,
                "%s: %.0f%% mastery of what interviews ask.", STAGES[readiness->stage],
                100 * readiness->score);
    wording_say(out, STYLE_PLAIN, 2,
                "That rests on %s (%d right), and on how hard they were. Repeats and self-graded "
                "answers do not count.",
                attempts, readiness->rights);
    wording_say(out, STYLE_PLAIN, 2,
                "You have tried %d of %d core puzzles and %d of %d core exercises.",
                readiness->puzzles.seen, readiness->puzzles.count, readiness->exercises.seen,
                readiness->exercises.count);
}

// The most frequent belief that the topic corrects, or NULL.
static const char *belief_in(const Progress *progress, Topic topic) {
    for (int i = 0; i < progress->belief_count; i++) {
        const MisconceptionInfo *info = misconception_info(progress->beliefs[i].belief);
        if (info->topic == topic)
            return info->belief;
    }
    return NULL;
}

static void append_weakest(GString *out, const Progress *progress) {
    if (progress->readiness.weakest_count > 0)
        wording_heading(out, "Weakest, by your misses and by what interviews ask");
    for (int i = 0; i < progress->readiness.weakest_count; i++) {
        Topic topic = progress->readiness.weakest[i];
        Mastery mastery = progress->topics[topic].mastery;
        const char *belief = belief_in(progress, topic);
        if (mastery.answers)
            wording_say(out, STYLE_PLAIN, 2, "%d. %s: %.0f%%, with %d of %d right the first time",
                        i + 1, topic_title(topic), 100 * mastery.score, mastery.rights,
                        mastery.answers);
        else
            wording_say(out, STYLE_PLAIN, 2, "%d. %s: not tried yet", i + 1, topic_title(topic));
        if (belief)
            wording_say(out, STYLE_DIM, 5, "✗ “%s”", belief);
    }
}

static void append_remedy(GString *out, const Progress *progress) {
    const Readiness *readiness = &progress->readiness;
    wording_say(out, STYLE_PLAIN, 2, "For your weakest topic: `loopdrill practice --topic %s`",
                topic_id(readiness->weakest[0]));
    for (int i = 0; i < readiness->weakest_count; i++) {
        if (progress->lessons_read & TOPIC_BIT(readiness->weakest[i]))
            continue;
        wording_say(out, STYLE_PLAIN, 2, "A lesson that you have not read: `loopdrill learn %s`",
                    topic_id(readiness->weakest[i]));
        return;
    }
}

static void append_today(GString *out, const Progress *progress) {
    const Readiness *readiness = &progress->readiness;
    wording_heading(out, "Today");
    if (progress->workload.minutes)
        wording_plan(out, 2, progress->workload, progress->today);
    else
        wording_say(out, STYLE_PLAIN, 2, "Run `loopdrill` for a round: %d due today.",
                    progress->workload.due);
    if (readiness->stage == READINESS_READY)
        wording_say(out, STYLE_PLAIN, 2, "Try it against the clock: `loopdrill interview`");
    else if (readiness->weakest_count > 0)
        append_remedy(out, progress);
}

static void append_totals(GString *out, const Progress *progress) {
    g_autofree char *answers = wording_count(progress->reviews, "answer");
    g_autofree char *duration = wording_duration(progress->seconds);
    g_autofree char *streak =
        progress->streak > 1 ? g_strdup_printf(" · %d days in a row", progress->streak) : NULL;
    g_string_append_c(out, '\n');
    wording_say(out, STYLE_DIM, 0, "%s · %.0f%% right · %s%s", answers,
                100.0 * progress->rights / progress->reviews, duration, streak ? streak : "");
}

void overview_append(GString *out, const Progress *progress) {
    if (progress->reviews == 0) {
        wording_say(out, STYLE_PLAIN, 0,
                    "No answers yet, and %d puzzles are waiting. Start with `loopdrill`, or find "
                    "your weak spots with `loopdrill assess`.",
                    progress->puzzles);
        wording_plan(out, 0, progress->workload, progress->today);
        return;
    }
    append_readiness(out, &progress->readiness);
    append_weakest(out, progress);
    append_today(out, progress);
    append_totals(out, progress);
}
