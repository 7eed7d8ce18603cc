// How points are found. Each finder offers all that it sees, and the search keeps the best offer of
// each row of points.def. A finder offers only what is true of the run.
#pragma once

#include "tutor/explain/point.h"

typedef enum {
#define POINT(id, ...) POINT_##id,
#include "tutor/words/points.def"
#undef POINT
    POINT_COUNT,
} PointId;

typedef struct {
    Narrator *narrator;
    const Trace *trace;
    const char *code;
    const Outcome *outcome;
    Explains explains;
    int first, end; // the prints to look at, all of them traced
    bool is_whole;  // it is about the run, and not about one print
    Point offers[POINT_COUNT];
} PointSearch;

// `bonus` is added to the row's weight.
bool point_is_wanted(const PointSearch *search, PointId id, int bonus);
void point_offer(PointSearch *search, PointId id, int bonus, int line, const Blanks *blanks);
// The blanks are worked out only for an offer that is wanted.
#define OFFER(search, id, line, ...)                                                               \
    (point_is_wanted(search, POINT_##id, 0)                                                        \
         ? point_offer(search, POINT_##id, 0, line, &(Blanks){__VA_ARGS__})                        \
         : (void)0)

// The row that states a rule of a pair of prints, or POINT_COUNT.
PointId point_for_pair(Message rule);

const char *point_quote(const PointSearch *search, int print);
const Job *point_printer(const PointSearch *search, int print);
// Whether the code works the print's text out, rather than holding it as a string.
bool point_is_computed(const PointSearch *search, int print);

// The finders.
void pairs_offer_points(PointSearch *search);     // point_pairs.c
void promises_offer_points(PointSearch *search);  // point_promises.c
void incidents_offer_points(PointSearch *search); // point_incidents.c
void code_offer_points(PointSearch *search);      // point_code.c
void pitfalls_offer_points(PointSearch *search);  // point_variables.c
void race_offer_point(PointSearch *search);       // race.c
