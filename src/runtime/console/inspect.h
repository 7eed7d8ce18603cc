// Turns values into text, as Node's util.inspect does.
#pragma once

#include "runtime/runtime.h"

typedef struct {
    int depth;       // how many levels of nesting are opened
    int line_length; // a value that needs more is spread over several lines
    int most_items;  // of an array, map or set
    int compact;     // how many of the innermost levels may share a line
    bool show_hidden;
    bool *met_host_object; // if given, set on meeting an object whose real look is not known
} InspectOptions;

extern const InspectOptions inspect_defaults;

// Returns NULL, with the exception pending, when the program's own code threw. Free with g_free.
char *inspect_value(Runtime *runtime, JSValueConst value, InspectOptions options);

// A short preview on one line, made without running any of the program's code. An error gives
// "Name: message". Free with g_free.
char *inspect_preview(Runtime *runtime, JSValueConst value);

// String(value) as valid UTF-8, or NULL with an exception pending. Free with g_free.
char *inspect_to_string(JSContext *js, JSValueConst value);

// Whether it is one of Node's objects whose own keys are not the real ones.
bool inspect_lacks_internals(JSContext *js, JSValueConst value);
