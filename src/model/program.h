// What the simulator runs, and its limits.
#pragma once

#include <stdbool.h>

typedef enum { HOST_ANY, HOST_NODE, HOST_BROWSER } Host;
typedef enum { FORM_AUTO, FORM_SCRIPT, FORM_MODULE, FORM_PAGE } Form;

// With HOST_ANY and FORM_AUTO, the code decides.
typedef struct {
    const char *code; // UTF-8; borrowed
    Host host;
    Form form;
} Program;

// What a program's code has in it, by its names and keywords: comments and strings do not count.
// A set of these is a bit mask.
typedef enum {
    FEATURE_DOCUMENT = 1 << 0,
    FEATURE_LISTENERS = 1 << 1,
    FEATURE_CLOCK = 1 << 2,
    FEATURE_RANDOM = 1 << 3,
    FEATURE_NEXT_TICK = 1 << 4,
    FEATURE_LOOP = 1 << 5,
    FEATURE_ASYNC = 1 << 6,
} Feature;

enum {
    LIMIT_SOURCE_BYTES = 64 * 1024,
    LIMIT_CALLBACKS = 100000,
    LIMIT_MICROTASKS = 3000000, // with ticks, in a program that may end
    LIMIT_PRINTED_LINES = 10000,
    LIMIT_MEMORY_BYTES = 256 * 1024 * 1024,
    LIMIT_SEARCH_SECONDS = 5,
    LIMIT_ORDERS = 1000,
};

const char *host_id(Host host);    // "any", "node" or "browser"
const char *host_title(Host host); // "Node.js", "Browser"
const char *form_id(Form form);    // "auto", "script", "module" or "page"

// Of HOST_NODE and HOST_BROWSER, the one that `host` is not.
Host host_other(Host host);

// Both ignore letter case, and return false for an unknown word.
bool host_from_id(const char *id, Host *host);
bool form_from_id(const char *id, Form *form);

// A comment that holds this is part of the program: a selector follows, for a real click.
#define CLICK_DIRECTIVE "user clicks:"

// The form that a file's extension implies, or FORM_AUTO.
Form form_from_path(const char *path);
