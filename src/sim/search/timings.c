// A run is a series of the loop's steps, in which every choice is 0 unless it is a departure.
// Before each step the loop is copied, and each other value of each choice in the step becomes a
// branch that replays that step from the copy. Branches wait in a queue, so runs come fewest
// departures first. A state is the callbacks so far and the loop's fingerprint. A run that reaches
// one which has been seen stops there, so the cost follows the number of states, not of paths.
#include "sim/search/timings.h"

typedef struct {
    const LoopType *type;
    void *loop;
    Sequence *at;
    // Records keep the clock of the run that made them, so later callbacks are run this much later
    // than the loop says, for the program never to see a timer fire early.
    double skew;
} PlayState;

typedef struct {
    int index; // among the step's choices
    int value;
} Departure;

typedef struct {
    PlayState *from; // reference-counted
    unsigned causes;
    int count;
    Departure departures[];
} Branch;

typedef struct {
    Driver driver; // first, so that the loop's pointer is ours
    const Timings *timings;
    PlayState state;
    bool cut_short;
    int choices; // made in this step; in the usual run, in all

    // Only while exploring.
    PlayState *step_start;
    const Branch *branch; // the departures to make in this step, or NULL
    unsigned causes;
    GQueue branches;
    GHashTable *seen;
    size_t bytes_held;
} Player;

static void state_clear(void *data) {
    PlayState *state = data;
    state->type->destroy(state->loop);
}

static PlayState *state_save(PlayState *state) {
    PlayState *saved = g_rc_box_dup(sizeof *state, state);
    saved->loop = state->type->copy(state->loop);
    return saved;
}

static void branch_free(void *data) {
    Branch *branch = data;
    g_rc_box_release_full(branch->from, state_clear);
    g_free(branch);
}

static void add_branch(Player *player, Departure departure, RaceCause cause) {
    int earlier = player->branch ? player->branch->count : 0;
    size_t size = sizeof(Branch) + (earlier + 1) * sizeof(Departure);
    Branch *branch = g_malloc(size);
    *branch = (Branch){g_rc_box_acquire(player->step_start), player->causes | cause, earlier + 1};
    if (earlier)
        memcpy(branch->departures, player->branch->departures, earlier * sizeof(Departure));
    branch->departures[earlier] = departure;
    g_queue_push_tail(&player->branches, branch);
}

static bool has_strayed(const Player *player) {
    const Sequence *at = player->state.at;
    return player->timings->subject->follow && at->agreed < at->printed;
}

static int choose(Driver *driver, RaceCause cause, int count) {
    Player *player = (Player *)driver;
    if (count < 2)
        return 0;
    int index = player->choices++;
    const Branch *branch = player->branch;
    if (branch && branch->count && index <= branch->departures[branch->count - 1].index) {
        for (int i = 0; i < branch->count; i++)
            if (branch->departures[i].index == index)
                return branch->departures[i].value;
        return 0;
    }
    for (int value = 1; value < count && player->step_start && !has_strayed(player); value++)
        add_branch(player, (Departure){index, value}, cause);
    return 0;
}

static bool run(Driver *driver, Callback callback, Moment moment, Effects *effects) {
    Player *player = (Player *)driver;
    PlayState *state = &player->state;
    if (!state->at->ends) {
        double now = moment.now;
        moment.now += state->skew;
        state->at = sequences_extend(player->timings->sequences, state->at, callback, moment);
        state->skew = MAX(state->skew, state->at->played.moment.now - now);
    }
    *effects = state->at->played.effects;
    return !state->at->ends;
}

static void cut_short(Driver *driver) {
    ((Player *)driver)->cut_short = true;
}

static bool dialect(Driver *driver, int question) {
    const Timings *timings = ((Player *)driver)->timings;
    timings->subject->discoveries.dialect |= 1u << question;
    return timings->dialect & (1u << question);
}

static Player new_player(const Timings *timings) {
    const LoopType *type = engine_loop(timings->subject->host);
    return (Player){
        .driver = {choose, run, cut_short, dialect},
        .timings = timings,
        .state = {type, type->create(timings->subject->program.form),
                  sequences_empty(timings->sequences), 0},
    };
}

static bool step(Player *player) {
    PlayState *state = &player->state;
    return state->type->step(state->loop, &player->driver) && !state->at->ends;
}

Sequence *timings_usual(const Timings *timings, bool *alone) {
    Player player = new_player(timings);
    while (step(&player))
        continue;
    const LoopType *type = player.state.type;
    *alone = player.choices == 0 && !player.cut_short;
    if (!*alone && type->is_fixed) {
        g_autoptr(GArray) path = sequences_path(player.state.at);
        *alone = type->is_fixed(&player.driver, (const Played *)path->data, (int)path->len);
    }
    state_clear(&player.state);
    return player.state.at;
}

static bool is_new_state(Player *player) {
    const PlayState *state = &player->state;
    GByteArray *bytes = g_byte_array_sized_new(128);
    g_byte_array_append(bytes, (const guint8 *)&state->at, sizeof state->at);
    state->type->fingerprint(state->loop, bytes);
    guint size = bytes->len;
    bool added = g_hash_table_add(player->seen, g_byte_array_free_to_bytes(bytes));
    // Its fingerprint, a copy of the loop of like size, and their upkeep.
    player->bytes_held += added ? 3 * size + 256 : 0;
    return added;
}

// Returns the run's last callback, or NULL if the run met one that has been played.
static Sequence *play(Player *player, const Branch *branch) {
    PlayState *state = &player->state;
    *state = *branch->from;
    state->loop = state->type->copy(state->loop);
    player->step_start = g_rc_box_acquire(branch->from);
    player->branch = branch;
    player->causes = branch->causes;
    bool goes_on;
    do {
        player->choices = 0;
        goes_on = step(player);
        player->branch = NULL;
        g_rc_box_release_full(player->step_start, state_clear);
        bool affordable = goes_on && player->bytes_held < LIMIT_MEMORY_BYTES && !engine_expired();
        player->step_start = affordable && is_new_state(player) ? state_save(state) : NULL;
        player->cut_short |= goes_on && !affordable;
    } while (player->step_start);
    state_clear(state);
    return goes_on ? NULL : state->at;
}

Exploration timings_explore(const Timings *timings, SequenceHandler handle, void *data) {
    Player player = new_player(timings);
    player.seen =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    Branch *branch = g_new0(Branch, 1);
    branch->from = g_rc_box_dup(sizeof(PlayState), &player.state);
    bool goes_on = true;
    for (; branch && goes_on; branch = goes_on ? g_queue_pop_head(&player.branches) : NULL) {
        Sequence *last = play(&player, branch);
        goes_on = (!last || last->listed || handle(last, branch->causes, data)) &&
                  !engine_expired() && player.branches.length < LIMIT_MEMORY_BYTES / 128;
        branch_free(branch);
    }
    g_queue_clear_full(&player.branches, branch_free);
    g_hash_table_unref(player.seen);
    if (!goes_on)
        return EXPLORATION_STOPPED;
    return player.cut_short ? EXPLORATION_PARTIAL : EXPLORATION_WHOLE;
}
