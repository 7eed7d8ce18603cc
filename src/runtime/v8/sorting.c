// V8's sort, which shows when a comparison prints, counts or is not consistent. It is TimSort: find
// each run that is in order already, lengthen a short one by binary insertion, and merge the runs.
// A merge that keeps taking from one side gallops, by searching for how many more it can take.
// Chromium's V8 picks the runs to merge by Powersort's rule, and Node's by TimSort's own.
#include "runtime/v8/sorting.h"

#include "runtime/internal.h"

enum { LONGEST_INSERTION = 63, GALLOP_STREAK = 7, MOST_RUNS = 64 };

typedef struct {
    JSValue *items;
    int count;
    int power; // of the boundary after it
} SortRun;

typedef struct {
    JSContext *js;
    JSValueConst compare;
    bool threw; // nothing more is called, and the items are dropped
    double comparisons;
    JSValue *items, *spare;
    int count;
    int streak; // after which a merge gallops
    SortRun runs[MOST_RUNS];
    int run_count;
} Sorter;

static bool precedes(Sorter *sorter, JSValueConst one, JSValueConst other) {
    if (sorter->threw)
        return false;
    double order = 0;
    JSValue result =
        JS_Call(sorter->js, sorter->compare, JS_UNDEFINED, 2, (JSValueConst[]){one, other});
    sorter->threw = JS_IsException(result) || JS_ToFloat64(sorter->js, &order, result) < 0;
    JS_FreeValue(sorter->js, result);
    sorter->comparisons++;
    return order < 0;
}

// Of two equal items, the one from the later run stays behind.
static bool goes_after(Sorter *sorter, JSValueConst key, bool is_later, JSValueConst item) {
    return is_later ? !precedes(sorter, key, item) : precedes(sorter, item, key);
}

static int bisect(Sorter *sorter, JSValueConst key, bool is_later, const JSValue *items, int low,
                  int high) {
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (goes_after(sorter, key, is_later, items[middle]))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// How many of the run's items go before `key`. It looks from one end, in ever longer strides.
static int gallop(Sorter *sorter, JSValueConst key, bool is_later, SortRun run, bool from_end) {
    int near = -1, far = 0, last = run.count - 1;
    while (far <= last &&
           goes_after(sorter, key, is_later, run.items[from_end ? last - far : far]) != from_end) {
        near = far;
        far = 2 * far + 1;
    }
    far = MIN(far, run.count);
    return from_end ? bisect(sorter, key, is_later, run.items, run.count - far, last - near)
                    : bisect(sorter, key, is_later, run.items, near + 1, far);
}

enum { EARLIER, LATER };

// It starts at the end where the shorter side is.
typedef struct {
    SortRun sides[2], out;
    bool from_end;
} RunMerge;

static JSValue next_of(const RunMerge *merge, int side) {
    return merge->sides[side].items[merge->from_end ? merge->sides[side].count - 1 : 0];
}

// Returns whether there is more to compare: the shorter side's last item is known to come last.
static bool take(RunMerge *merge, int side, int count) {
    SortRun *from = &merge->sides[side], *to = &merge->out;
    from->count -= count;
    to->count -= count;
    if (merge->from_end) {
        memcpy(to->items + to->count, from->items + from->count, count * sizeof(JSValue));
    } else {
        memcpy(to->items, from->items, count * sizeof(JSValue));
        from->items += count;
        to->items += count;
    }
    return merge->sides[merge->from_end].count > 1 && merge->sides[!merge->from_end].count > 0;
}

// These two return false when the merge is over, and true to hand it to the other.

static bool merge_singly(Sorter *sorter, RunMerge *merge) {
    for (int wins[2] = {0}; MAX(wins[EARLIER], wins[LATER]) < sorter->streak;) {
        int side =
            precedes(sorter, next_of(merge, LATER), next_of(merge, EARLIER)) != merge->from_end;
        wins[side]++;
        wins[!side] = 0;
        if (!take(merge, side, 1))
            return false;
    }
    return true;
}

static bool merge_galloping(Sorter *sorter, RunMerge *merge) {
    sorter->streak++;
    for (int wins[2] = {GALLOP_STREAK}; MAX(wins[EARLIER], wins[LATER]) >= GALLOP_STREAK;) {
        sorter->streak = MAX(1, sorter->streak - 1);
        for (int side = EARLIER; side <= LATER; side++) {
            SortRun run = merge->sides[side];
            int before = gallop(sorter, next_of(merge, !side), !side, run, merge->from_end);
            wins[side] = merge->from_end ? run.count - before : before;
            if (!take(merge, side, wins[side]) || !take(merge, !side, 1))
                return false;
        }
    }
    sorter->streak++;
    return true;
}

// Merges a run with the next, apart from the items at either end that are in place.
static void merge_at(Sorter *sorter, int index) {
    SortRun *runs = sorter->runs, earlier = runs[index], later = runs[index + 1];
    runs[index].count += later.count;
    runs[index + 1] = runs[--sorter->run_count];
    int placed = gallop(sorter, later.items[0], true, earlier, false);
    earlier.items += placed;
    earlier.count -= placed;
    later.count =
        earlier.count ? gallop(sorter, earlier.items[earlier.count - 1], false, later, true) : 0;
    if (!later.count)
        return;
    RunMerge merge = {.sides = {{.items = sorter->spare, .count = earlier.count},
                                {.items = sorter->spare + earlier.count, .count = later.count}},
                      .out = {.items = earlier.items, .count = earlier.count + later.count},
                      .from_end = earlier.count > later.count};
    memcpy(sorter->spare, earlier.items, merge.out.count * sizeof(JSValue));
    int shorter = merge.from_end;
    if (take(&merge, !shorter, 1))
        while (merge_singly(sorter, &merge) && merge_galloping(sorter, &merge))
            continue;
    take(&merge, !shorter, merge.sides[!shorter].count);
    take(&merge, shorter, merge.sides[shorter].count);
}

// The last run but one joins the shorter of its neighbours.
static void merge_near_end(Sorter *sorter) {
    int index = sorter->run_count - 2;
    merge_at(sorter,
             index - (index > 0 && sorter->runs[index - 1].count < sorter->runs[index + 1].count));
}

static bool outweighs_next_two(const SortRun *runs, int index) {
    return index < 0 || runs[index].count > runs[index + 1].count + runs[index + 2].count;
}

static void push_by_length(Sorter *sorter, SortRun run) {
    SortRun *runs = sorter->runs;
    runs[sorter->run_count++] = run;
    for (int last; (last = sorter->run_count - 1) > 0;) {
        if (!outweighs_next_two(runs, last - 2) || !outweighs_next_two(runs, last - 3))
            merge_near_end(sorter);
        else if (runs[last - 1].count <= runs[last].count)
            merge_at(sorter, last - 1);
        else
            break;
    }
}

// A boundary's power is how often the array must be halved to part the middles of its two runs.
static void push_by_power(Sorter *sorter, SortRun run) {
    if (sorter->run_count) {
        gint64 twice_start = 2 * (run.items - sorter->items), whole = 2 * (gint64)sorter->count;
        gint64 left = twice_start - sorter->runs[sorter->run_count - 1].count;
        int power = 1;
        while ((left << power) / whole == ((twice_start + run.count) << power) / whole)
            power++;
        while (sorter->run_count > 1 && sorter->runs[sorter->run_count - 2].power > power)
            merge_at(sorter, sorter->run_count - 2);
        sorter->runs[sorter->run_count - 1].power = power;
    }
    sorter->runs[sorter->run_count++] = run;
}

// The length of the run at the start, which is turned round if it descends.
static int find_run(Sorter *sorter, JSValue *items, int count) {
    if (count < 2)
        return count;
    bool descends = precedes(sorter, items[1], items[0]);
    int length = 2;
    while (length < count && precedes(sorter, items[length], items[length - 1]) == descends)
        length++;
    for (int low = 0, high = length - 1; descends && low < high; low++, high--) {
        JSValue item = items[low];
        items[low] = items[high];
        items[high] = item;
    }
    return length;
}

// Newer versions of V8 sort a short array by insertion alone.
static bool skips_run_search(Runtime *runtime, int count) {
    enum { SHORT_IN_CHROMIUM = 16, SHORT_IN_NODE_26 = 8 };
    if (runtime->host_type->id == HOST_BROWSER)
        return count < SHORT_IN_CHROMIUM;
    return count > 2 && count < SHORT_IN_NODE_26 && runtime_dialect(runtime, DIALECT_NODE_26);
}

static void sort(Sorter *sorter, Runtime *runtime) {
    bool is_chromium = runtime->host_type->id == HOST_BROWSER;
    int parts = 1, shared_out = 0;
    while (sorter->count / parts > LONGEST_INSERTION)
        parts *= 2;
    bool seeks_runs = !skips_run_search(runtime, sorter->count);
    for (int start = 0, length; start < sorter->count; start += length) {
        JSValue *items = sorter->items + start;
        int left = sorter->count - start;
        // Node rounds each part up, and Chromium spreads the remainder over them.
        shared_out = shared_out % parts + sorter->count;
        int shortest = (is_chromium ? shared_out : sorter->count + parts - 1) / parts;
        length = seeks_runs ? find_run(sorter, items, left) : 1;
        for (; length < MIN(shortest, left); length++) {
            JSValue item = items[length];
            int place = bisect(sorter, item, true, items, 0, length);
            memmove(items + place + 1, items + place, (length - place) * sizeof(JSValue));
            items[place] = item;
        }
        (is_chromium ? push_by_power : push_by_length)(sorter,
                                                       (SortRun){.items = items, .count = length});
    }
    while (sorter->run_count > 1)
        merge_near_end(sorter);
}

NATIVE_FUNCTION(sorting_sort) {
    Runtime *runtime = runtime_of(js);
    Sorter sorter = {.js = js, .compare = argv[1], .streak = GALLOP_STREAK};
    JS_ToInt32(js, &sorter.count, JS_GetPropertyStr(js, argv[0], "length"));
    sorter.items = js_malloc(js, (2 * (size_t)sorter.count + 1) * sizeof(JSValue));
    if (!sorter.items)
        return JS_EXCEPTION;
    sorter.spare = sorter.items + sorter.count;
    for (int i = 0; i < sorter.count; i++)
        sorter.items[i] = JS_GetPropertyUint32(js, argv[0], i);
    sort(&sorter, runtime);
    for (int i = 0; i < sorter.count; i++)
        JS_SetPropertyUint32(js, argv[0], i, sorter.items[i]);
    js_free(js, sorter.items);
    work_add(&runtime->clock.work, WORK_COMPARISON, sorter.comparisons, sorter.comparisons);
    return sorter.threw ? JS_EXCEPTION : JS_UNDEFINED;
}
