#include "present/scenery.h"

const char *scenery_lane_title(Lane lane) {
    static const char *const titles[LANE_COUNT] = {
        [LANE_TICKS] = "nextTick queue",
        [LANE_MICROTASKS] = "Microtasks",
        [LANE_TIMERS] = "Timers",
        [LANE_IMMEDIATES] = "Immediates",
        [LANE_IO] = "I/O",
        [LANE_TASKS] = "Tasks",
        [LANE_FRAMES] = "Next frame",
        [LANE_PARKED] = "Waiting on a promise",
        [LANE_PROMISES] = "Promises",
    };
    return titles[lane];
}

bool scenery_shows_lane(const Steps *steps, Lane lane) {
    int count;
    steps_lane(steps, lane, &count);
    return count > 0 || lane == LANE_MICROTASKS;
}

const char *const *scenery_stations(Host host) {
    static const char *const node[] = {
        "script", "timers", "pending", "idle/prepare", "poll", "check", "close", "exit", NULL};
    static const char *const browser[] = {"script", "task", "microtasks", "render", "idle", NULL};
    return host == HOST_BROWSER ? browser : node;
}

int scenery_station(Host host, const Step *step) {
    const char *const *stations = scenery_stations(host);
    bool is_checkpoint =
        host == HOST_BROWSER && step->from == QUEUE_MICROTASKS && step->phase != PHASE_RENDER;
    const char *name = is_checkpoint ? "microtasks" : phase_id(step->phase);
    for (int i = 0; stations[i]; i++)
        if (strcmp(stations[i], name) == 0)
            return i;
    return 0;
}
