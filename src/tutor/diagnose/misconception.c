#include "tutor/diagnose/misconception.h"

#include <glib.h>

static const MisconceptionInfo MISCONCEPTIONS[MISCONCEPTION_COUNT] = {
    {
        .id = "source-order",
        .belief = "callbacks run where they are written",
        .correction = "Passing a callback only registers it. It runs after the current code has "
                      "finished.",
        .counterexample = "setTimeout(() => console.log('a'), 0);\n"
                          "console.log('b');\n",
        .topic = TOPIC_TIMERS,
        .prior = 0.07,
    },
    {
        .id = "one-queue",
        .belief = "timers and promise callbacks share one queue",
        .correction =
            "Microtasks, such as promise callbacks, have their own queue, which is emptied "
            "before any timer runs.",
        .counterexample = "setTimeout(() => console.log('a'), 0);\n"
                          "Promise.resolve().then(() => console.log('b'));\n",
        .topic = TOPIC_MICROTASKS,
        .prior = 0.30,
    },
    {
        .id = "timers-first",
        .belief = "timers run before microtasks",
        .correction = "Microtasks come first: a timer runs only when none is left.",
        .counterexample = "Promise.resolve().then(() => console.log('a'));\n"
                          "setTimeout(() => console.log('b'), 0);\n",
        .topic = TOPIC_MICROTASKS,
        .prior = 0.12,
    },
    {
        .id = "delay-ignored",
        .belief = "timers fire in the order they were set",
        .correction = "Timers fire in the order they fall due. The order of setting only breaks "
                      "ties.",
        .counterexample = "setTimeout(() => console.log('a'), 100);\n"
                          "setTimeout(() => console.log('b'), 0);\n",
        .topic = TOPIC_TIMERS,
        .prior = 0.11,
    },
    {
        .id = "timers-batched",
        .belief = "all due timers run before their microtasks",
        .correction = "Microtasks run after every single callback, even between two timers that "
                      "are both due.",
        .counterexample = "setTimeout(() => Promise.resolve().then(() => console.log('a')), 0);\n"
                          "setTimeout(() => console.log('b'), 0);\n",
        .topic = TOPIC_MICROTASKS,
        .prior = 0.34,
    },
    {
        .id = "executor-deferred",
        .belief = "a promise's executor runs later",
        .correction = "The function given to `new Promise` runs at once. Only `then` callbacks "
                      "wait.",
        .counterexample = "new Promise(() => console.log('a'));\n"
                          "console.log('b');\n",
        .topic = TOPIC_EXECUTORS,
        .prior = 0.32,
    },
    {
        .id = "resolve-returns",
        .belief = "`resolve()` leaves the executor",
        .correction = "`resolve()` and `reject()` are ordinary calls: the code after them still "
                      "runs.",
        .counterexample = "new Promise((resolve) => {\n"
                          "  console.log('a');\n"
                          "  resolve();\n"
                          "  console.log('b');\n"
                          "});\n",
        .topic = TOPIC_EXECUTORS,
        .prior = 0.14,
    },
    {
        .id = "resolve-calls-then",
        .belief = "`resolve()` runs the callbacks at once",
        .correction = "`resolve()` only queues the callbacks. They run when the stack is empty.",
        .counterexample = "let resolve;\n"
                          "new Promise((r) => (resolve = r)).then(() => console.log('a'));\n"
                          "resolve();\n"
                          "console.log('b');\n",
        .topic = TOPIC_EXECUTORS,
        .prior = 0.16,
    },
    {
        .id = "chain-at-once",
        .belief = "a `then` chain runs to its end before another starts",
        .correction = "Each link of a chain is queued only when the one before it has run, so "
                      "chains take turns.",
        .counterexample = "Promise.resolve()\n"
                          "  .then(() => console.log('a'))\n"
                          "  .then(() => console.log('b'));\n"
                          "Promise.resolve().then(() => console.log('c'));\n",
        .topic = TOPIC_CHAINS,
        .prior = 0.35,
    },
    {
        .id = "nested-microtask-first",
        .belief = "a microtask queued by a microtask jumps the queue",
        .correction = "A new microtask joins the back of the queue, whoever queues it.",
        .counterexample = "queueMicrotask(() => queueMicrotask(() => console.log('a')));\n"
                          "queueMicrotask(() => console.log('b'));\n",
        .topic = TOPIC_MICROTASKS,
        .prior = 0.18,
    },
    {
        .id = "nested-microtask-late",
        .belief = "a microtask queued by a microtask waits behind the next timer",
        .correction = "The microtask queue is emptied completely, newcomers included, before the "
                      "next timer.",
        .counterexample = "setTimeout(() => console.log('a'), 0);\n"
                          "queueMicrotask(() => queueMicrotask(() => console.log('b')));\n",
        .topic = TOPIC_MICROTASKS,
        .prior = 0.13,
    },
    {
        .id = "adoption-is-free",
        .belief = "returning a promise takes no extra ticks",
        .correction = "Returning a promise, or resolving with one, costs two extra microtasks, "
                      "even if it is settled.",
        .counterexample = "Promise.resolve()\n"
                          "  .then(() => Promise.resolve())\n"
                          "  .then(() => console.log('a'));\n"
                          "Promise.resolve()\n"
                          "  .then(() => {})\n"
                          "  .then(() => console.log('b'));\n",
        .topic = TOPIC_ADOPTION,
        .prior = 0.60,
    },
    {
        .id = "async-body-deferred",
        .belief = "an async function's body starts later",
        .correction = "An async function starts at once, like any other, and runs up to its first "
                      "`await`.",
        .counterexample = "(async () => console.log('a'))();\n"
                          "console.log('b');\n",
        .topic = TOPIC_ASYNC_AWAIT,
        .prior = 0.28,
    },
    {
        .id = "await-blocks",
        .belief = "`await` holds up the caller",
        .correction = "`await` pauses only its own function. The caller carries on at once.",
        .counterexample = "(async () => {\n"
                          "  await null;\n"
                          "  console.log('a');\n"
                          "})();\n"
                          "console.log('b');\n",
        .topic = TOPIC_ASYNC_AWAIT,
        .prior = 0.33,
    },
    {
        .id = "await-three-ticks",
        .belief = "`await` takes three ticks, as before Node 12",
        .correction = "Since Node 12 and Chrome 73, awaiting a settled promise takes one "
                      "microtask, like `then`.",
        .counterexample = "(async () => {\n"
                          "  await Promise.resolve();\n"
                          "  console.log('a');\n"
                          "})();\n"
                          "Promise.resolve().then(() => console.log('b'));\n",
        .topic = TOPIC_ASYNC_AWAIT,
        .prior = 0.10,
    },
    {
        .id = "promise-before-nexttick",
        .belief = "promises precede `nextTick`",
        .correction = "After a script or a callback, Node empties the `nextTick` queue first, and "
                      "then the microtasks.",
        .counterexample = "Promise.resolve().then(() => console.log('a'));\n"
                          "process.nextTick(() => console.log('b'));\n",
        .host = HOST_NODE,
        .topic = TOPIC_NEXT_TICK,
        .prior = 0.31,
    },
    {
        .id = "nexttick-preempts",
        .belief = "`nextTick` interrupts the microtask queue",
        .correction = "Once microtasks are running, a `nextTick` callback waits until none is "
                      "left.",
        .counterexample = "queueMicrotask(() => process.nextTick(() => console.log('a')));\n"
                          "queueMicrotask(() => console.log('b'));\n",
        .host = HOST_NODE,
        .topic = TOPIC_NEXT_TICK,
        .prior = 0.40,
    },
    {
        .id = "timeout-before-immediate",
        .belief = "a zero timeout always beats `setImmediate`",
        .correction = "From a timer or an I/O callback, `setImmediate` always wins. From the "
                      "script, the two race.",
        .counterexample = "setTimeout(() => {\n"
                          "  setTimeout(() => console.log('a'), 0);\n"
                          "  setImmediate(() => console.log('b'));\n"
                          "}, 0);\n",
        .host = HOST_NODE,
        .topic = TOPIC_PHASES,
        .prior = 0.38,
    },
    {
        .id = "dispatch-is-async",
        .belief = "`emit()`, `click()` and `dispatchEvent()` queue their listeners",
        .correction = "`emit()`, `click()` and `dispatchEvent()` call every listener before they "
                      "return.",
        .counterexample = "const target = new EventTarget();\n"
                          "target.addEventListener('go', () => console.log('a'));\n"
                          "target.dispatchEvent(new Event('go'));\n"
                          "console.log('b');\n",
        .topic = TOPIC_EVENTS,
        .prior = 0.36,
    },
};

const MisconceptionInfo *misconception_info(Misconception misconception) {
    return &MISCONCEPTIONS[misconception];
}

const char *misconception_id(Misconception misconception) {
    return MISCONCEPTIONS[misconception].id;
}

bool misconception_from_id(const char *id, Misconception *misconception) {
    for (Misconception each = 0; each < MISCONCEPTION_COUNT; each++) {
        if (g_str_equal(id, MISCONCEPTIONS[each].id)) {
            *misconception = each;
            return true;
        }
    }
    return false;
}

bool misconception_take(MisconceptionSet *set, Misconception *taken) {
    if (!*set)
        return false;
    *taken = g_bit_nth_lsf(*set, -1);
    *set &= ~MISCONCEPTION_BIT(*taken);
    return true;
}
