// Requests in flight: on files, for work in the thread pool, and on the network.
//
// A request may make several trips to the pool, as readFile does to open, measure, read and close.
// The program sees only the last, so the loop does not choose when each ends. It follows the
// quickest and the slowest schedule, and any poll between the two may deliver the request.
#pragma once

#include "hosts/node/loop/loop.h"

enum { TRIP_MS = 3 }; // the longest that one trip to the pool takes

typedef struct {
    GArray *items; // oldest first
    guint batch;   // this many were made before the current poll, which can deliver only those
    int threads;
    bool was_network; // the request that was delivered last
} Requests;

void requests_init(Requests *requests);
void requests_copy(Requests *copy, const Requests *requests);
void requests_clear(Requests *requests);
void requests_fingerprint(const Requests *requests, gint64 now, GByteArray *bytes);

// Takes one of the EFFECT_*_REQUEST effects.
void requests_add(Requests *requests, Driver *driver, const Effect *effect, gint64 now);
void requests_cancel(Requests *requests, int id);

// Whether the passing of time could let a request finish that cannot yet.
bool requests_need_time(const Requests *requests, gint64 now);
// Whether a trip other than the last of its request may yet wake a poll.
bool requests_have_trips_left(const Requests *requests);

// Begins a poll that does not sleep. Returns whether it usually hears from the pool.
bool requests_poll(Requests *requests, gint64 now);
// Begins a poll that sleeps until a request finishes or `timer_expiry`, and returns when it wakes.
gint64 requests_sleep(Requests *requests, Driver *driver, gint64 now, gint64 timer_expiry);

// Removes the next request that this poll delivers and returns its id, or NONE if there is none.
// `now` is when the poll woke.
int requests_deliver(Requests *requests, Driver *driver, gint64 now, bool at_least_one);
