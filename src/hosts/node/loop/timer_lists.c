#include "hosts/node/loop/timer_lists.h"

enum { LIST_ENTRY = -1 };

// A timer, or the list of all timers with its duration.
typedef struct {
    int duration;
    int arming; // LIST_ENTRY for a list
    gint64 expiry;
    int age; // of a list: when it took its place in the queue
    bool referenced;
} ListedTimer;

static int compare_by_arming(gconstpointer left, gconstpointer right, gpointer data G_GNUC_UNUSED) {
    const ListedTimer *a = left, *b = right;
    return a->duration != b->duration ? a->duration - b->duration : a->arming - b->arming;
}

static int compare_by_expiry(gconstpointer left, gconstpointer right) {
    const ListedTimer *a = left, *b = right;
    if (a->expiry != b->expiry)
        return a->expiry < b->expiry ? -1 : 1;
    return a->age - b->age;
}

static ListedTimer *find(const TimerLists *lists, int duration, int arming) {
    return g_tree_lookup(lists->timers, &(ListedTimer){.duration = duration, .arming = arming});
}

static void add(TimerLists *lists, ListedTimer value) {
    ListedTimer *entry = g_memdup2(&value, sizeof value);
    g_tree_insert(lists->timers, entry, entry);
    if (entry->arming == LIST_ENTRY)
        g_tree_insert(lists->queue, entry, entry);
    lists->referenced += entry->referenced;
}

static void drop(TimerLists *lists, ListedTimer *entry) {
    if (entry->arming == LIST_ENTRY)
        g_tree_remove(lists->queue, entry);
    lists->referenced -= entry->referenced;
    g_tree_remove(lists->timers, entry);
}

static ListedTimer *first_list(const TimerLists *lists) {
    GTreeNode *node = g_tree_node_first(lists->queue);
    return node ? g_tree_node_key(node) : NULL;
}

static ListedTimer *head_of(const TimerLists *lists, const ListedTimer *list) {
    GTreeNode *node = g_tree_upper_bound(lists->timers, list);
    ListedTimer *next = node ? g_tree_node_key(node) : NULL;
    return next && next->duration == list->duration ? next : NULL;
}

static void queue_list(TimerLists *lists, int duration, gint64 expiry) {
    add(lists, (ListedTimer){duration, LIST_ENTRY, expiry, .age = lists->lists_queued++});
}

void timer_lists_init(TimerLists *lists) {
    *lists = (TimerLists){.timers = g_tree_new_full(compare_by_arming, NULL, g_free, NULL),
                          .queue = g_tree_new(compare_by_expiry)};
}

void timer_lists_copy(TimerLists *copy, const TimerLists *lists) {
    timer_lists_init(copy);
    copy->lists_queued = lists->lists_queued;
    for (GTreeNode *node = g_tree_node_first(lists->timers); node; node = g_tree_node_next(node))
        add(copy, *(const ListedTimer *)g_tree_node_key(node));
}

void timer_lists_clear(TimerLists *lists) {
    g_tree_unref(lists->queue);
    g_tree_unref(lists->timers);
}

void timer_lists_fingerprint(const TimerLists *lists, gint64 now, GByteArray *bytes) {
    FINGERPRINT_ADD(bytes, g_tree_nnodes(lists->timers));
    // Which timers wait, and whether they are referenced, follows from the callbacks so far.
    for (GTreeNode *node = g_tree_node_first(lists->timers); node; node = g_tree_node_next(node))
        FINGERPRINT_ADD(bytes, ((const ListedTimer *)g_tree_node_key(node))->expiry - now);
    for (GTreeNode *node = g_tree_node_first(lists->queue); node; node = g_tree_node_next(node))
        FINGERPRINT_ADD(bytes, ((const ListedTimer *)g_tree_node_key(node))->duration);
}

void timer_lists_insert(TimerLists *lists, int duration, int arming, gint64 start,
                        bool referenced) {
    if (!find(lists, duration, LIST_ENTRY))
        queue_list(lists, duration, start + duration);
    add(lists, (ListedTimer){duration, arming, start + duration, .referenced = referenced});
}

void timer_lists_cancel(TimerLists *lists, int duration, int arming) {
    ListedTimer *timer = find(lists, duration, arming);
    if (timer)
        drop(lists, timer);
    // A list that still has timers keeps its expiry, even if that was the cancelled one's.
    ListedTimer *list = find(lists, duration, LIST_ENTRY);
    if (list && !head_of(lists, list))
        drop(lists, list);
}

void timer_lists_set_ref(TimerLists *lists, int duration, int arming, bool referenced) {
    ListedTimer *timer = find(lists, duration, arming);
    if (timer) {
        lists->referenced += referenced - timer->referenced;
        timer->referenced = referenced;
    }
}

bool timer_lists_are_empty(const TimerLists *lists) {
    return g_tree_nnodes(lists->timers) == g_tree_nnodes(lists->queue);
}

gint64 timer_lists_next_expiry(const TimerLists *lists) {
    const ListedTimer *list = first_list(lists);
    return list ? list->expiry : G_MAXINT64;
}

gint64 timer_lists_last_expiry(const TimerLists *lists) {
    gint64 last = 0;
    for (GTreeNode *node = g_tree_node_first(lists->timers); node; node = g_tree_node_next(node))
        last = MAX(last, ((const ListedTimer *)g_tree_node_key(node))->expiry);
    return last;
}

// A list keeps the front of the queue until none of its timers is due, so its later timers can
// overtake an earlier one of another list.
bool timer_lists_find_due(TimerLists *lists, gint64 now) {
    for (ListedTimer *list; (list = first_list(lists)) && list->expiry <= now;) {
        const ListedTimer *head = head_of(lists, list);
        if (head && head->expiry <= now)
            return true;
        drop(lists, list);
        if (head)
            queue_list(lists, head->duration, head->expiry);
    }
    return false;
}

int timer_lists_take(TimerLists *lists) {
    ListedTimer *timer = head_of(lists, first_list(lists));
    int arming = timer->arming;
    drop(lists, timer);
    return arming;
}
