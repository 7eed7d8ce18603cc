#include "hosts/node/loop/requests.h"

enum {
    USUAL_THREADS = 4,
    WORK_SPREAD = 5, // work takes between a fifth of its usual time and five times that
    EDGE_MS = 8,     // of a long sleep, only this much at each end is tried as the time of waking
};
static const gint64 NEVER = G_MAXINT64 / 2;

typedef struct {
    int id;
    NodeEffect kind;
    bool single_trip;
    int usual_ms;
    gint64 usual;    // when it usually finishes; this decides only which choice comes first
    gint64 earliest; // the quickest schedule: not before this time...
    int polls_left;  // ...nor in this many more polls; NONE once the current one may deliver it
    gint64 deadline; // the slowest schedule: the current trip ends by this time...
    int trips_left;  // ...and this many follow it
} Request;

static Request *item(const Requests *requests, guint index) {
    return &g_array_index(requests->items, Request, index);
}

void requests_init(Requests *requests) {
    *requests =
        (Requests){.items = g_array_new(FALSE, FALSE, sizeof(Request)), .threads = USUAL_THREADS};
}

void requests_copy(Requests *copy, const Requests *requests) {
    *copy = *requests;
    copy->items = g_array_copy(requests->items);
}

void requests_clear(Requests *requests) {
    g_array_unref(requests->items);
}

void requests_fingerprint(const Requests *requests, gint64 now, GByteArray *bytes) {
    FINGERPRINT_ADD(bytes, requests->batch);
    for (guint i = 0; i < requests->items->len; i++) {
        const Request *request = item(requests, i);
        gint64 time_left = request->deadline == NEVER ? 0 : MAX(request->deadline - now, 0);
        FINGERPRINT_ADD(bytes, MAX(request->earliest - now, 0), time_left, request->polls_left,
                        request->trips_left);
    }
}

static void start(Request *request, gint64 now) {
    request->usual = now + request->usual_ms;
    request->earliest = now;
    request->deadline = now + TRIP_MS;
    if (request->kind == EFFECT_WORK_REQUEST) {
        request->earliest += request->usual_ms / WORK_SPREAD;
        request->deadline += (gint64)request->usual_ms * WORK_SPREAD;
    } else if (request->kind == EFFECT_NETWORK_REQUEST) {
        request->deadline = NEVER;
    }
}

void requests_add(Requests *requests, Driver *driver, const Effect *effect, gint64 now) {
    bool is_file = effect->kind == EFFECT_FILE_REQUEST;
    int more_trips = is_file ? effect->other - 1 : 0;
    // Node 26 takes all the steps in one trip, which may last as long as they would apart.
    int more_polls = more_trips && driver->dialect(driver, DIALECT_NODE_26) ? 0 : more_trips;
    Request request = {
        .id = effect->id,
        .kind = effect->kind,
        .single_trip = more_trips == 0 && effect->kind != EFFECT_NETWORK_REQUEST,
        .usual_ms = is_file ? more_polls : (int)effect->amount,
        .polls_left = more_polls,
        .trips_left = more_trips,
    };
    start(&request, now);
    g_array_append_val(requests->items, request);
}

void requests_cancel(Requests *requests, int id) {
    for (guint i = 0; i < requests->items->len; i++) {
        if (item(requests, i)->id == id) {
            requests->batch -= i < requests->batch;
            g_array_remove_index(requests->items, i);
        }
    }
}

// Walks, oldest first, over the requests of the batch that do not wait for a free thread. One of
// several trips gives up its thread between them, so it holds up no other.
typedef struct {
    const Requests *requests;
    guint next;
    int threads_held;
} PoolWalk;

static Request *walk_next(PoolWalk *walk) {
    while (walk->next < walk->requests->batch) {
        Request *request = item(walk->requests, walk->next++);
        if (request->kind == EFFECT_NETWORK_REQUEST)
            return request;
        if (walk->threads_held < walk->requests->threads) {
            walk->threads_held += request->single_trip;
            return request;
        }
    }
    return NULL;
}

bool requests_need_time(const Requests *requests, gint64 now) {
    for (guint i = 0; i < requests->items->len; i++)
        if (item(requests, i)->earliest > now)
            return true;
    return false;
}

bool requests_have_trips_left(const Requests *requests) {
    for (guint i = 0; i < requests->items->len; i++)
        if (item(requests, i)->trips_left > 0)
            return true;
    return false;
}

bool requests_poll(Requests *requests, gint64 now) {
    bool heard = false;
    requests->batch = requests->items->len;
    for (guint i = 0; i < requests->batch; i++) {
        Request *request = item(requests, i);
        if (request->kind != EFFECT_FILE_REQUEST)
            continue;
        heard = true;
        request->usual = MIN(request->usual, now + request->polls_left);
        request->polls_left = MAX(request->polls_left - 1, NONE);
        if (request->trips_left > 0 && request->deadline <= now) {
            request->trips_left--;
            request->deadline = now + TRIP_MS;
        }
    }
    return heard;
}

static void add_time(GArray *times, gint64 time, gint64 first, gint64 last) {
    for (guint i = 0; i < times->len; i++)
        if (g_array_index(times, gint64, i) == time)
            return;
    if (time >= first && time <= last)
        g_array_append_val(times, time);
}

static gint64 choose_waking(Requests *requests, Driver *driver, gint64 now, gint64 timer_expiry) {
    gint64 first = timer_expiry, last = timer_expiry, usual = timer_expiry;
    const Request *request;
    for (PoolWalk walk = {.requests = requests}; (request = walk_next(&walk));) {
        first = MIN(first, MAX(request->earliest, now));
        last = MIN(last, MAX(request->deadline, now) + (gint64)request->trips_left * TRIP_MS);
        usual = MIN(usual, request->usual);
    }
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(gint64));
    // With no timer to race, waking sooner leaves every later choice open.
    bool has_timer = timer_expiry != G_MAXINT64;
    if (has_timer || requests_need_time(requests, now))
        add_time(times, CLAMP(usual, first, last), first, last);
    for (PoolWalk walk = {.requests = requests}; (request = walk_next(&walk));)
        add_time(times, MAX(request->earliest, now), first, last);
    for (int ms = 0; has_timer && ms < EDGE_MS; ms++) {
        add_time(times, first + ms, first, last);
        add_time(times, last - ms, first, last);
    }
    gint64 waking = g_array_index(
        times, gint64, times->len > 1 ? driver->choose(driver, RACE_IO, (int)times->len) : 0);
    for (guint i = 0; i < requests->batch && waking < usual; i++)
        item(requests, i)->usual -= usual - waking;
    return waking;
}

gint64 requests_sleep(Requests *requests, Driver *driver, gint64 now, gint64 timer_expiry) {
    requests->batch = requests->items->len;
    gint64 waking = choose_waking(requests, driver, now, timer_expiry);
    // An idle loop turns as often as the trips need, without running anything.
    for (guint i = 0; i < requests->batch; i++) {
        Request *request = item(requests, i);
        request->polls_left = NONE;
        for (; request->trips_left > 0 && request->deadline <= waking; request->trips_left--)
            request->deadline = MAX(request->deadline, now) + TRIP_MS;
    }
    return waking;
}

// Work that waited for a thread starts when other work gives one up.
static void pass_on_thread(Requests *requests, gint64 now) {
    int threads_held = 0;
    for (guint i = 0; i < requests->items->len; i++) {
        Request *request = item(requests, i);
        if (threads_held == requests->threads - 1 && request->kind != EFFECT_NETWORK_REQUEST)
            start(request, now);
        threads_held += request->single_trip;
        if (threads_held == requests->threads)
            return;
    }
}

static int take(Requests *requests, const Request *request, gint64 now) {
    Request taken = *request;
    bool others_wait = (int)requests->items->len > requests->threads;
    g_array_remove_index(requests->items, request - item(requests, 0));
    requests->batch--;
    requests->was_network = taken.kind == EFFECT_NETWORK_REQUEST;
    if (taken.kind == EFFECT_WORK_REQUEST && others_wait)
        pass_on_thread(requests, now);
    return taken.id;
}

int requests_deliver(Requests *requests, Driver *driver, gint64 now, bool at_least_one) {
    g_autoptr(GPtrArray) options = g_ptr_array_new(); // NULL ends the poll
    Request *request, *soonest = NULL;
    for (PoolWalk walk = {.requests = requests}; (request = walk_next(&walk));) {
        if (request->earliest > now || request->polls_left != NONE)
            continue;
        g_ptr_array_add(options, request);
        at_least_one |= request->trips_left == 0 && request->deadline <= now;
        if (!soonest || request->usual < soonest->usual)
            soonest = request;
    }
    if (!soonest)
        return NONE;
    g_ptr_array_remove(options, soonest);
    g_ptr_array_insert(options, 0, soonest);
    if (!at_least_one)
        g_ptr_array_insert(options, soonest->usual <= now ? -1 : 0, NULL);
    request = options->pdata[options->len > 1 ? driver->choose(driver, RACE_IO, options->len) : 0];
    return request ? take(requests, request, now) : NONE;
}
