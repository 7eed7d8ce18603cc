// Finds what kind of object is being inspected, and so how its text begins. Built-in kinds whose
// content only JavaScript can read, such as maps and dates, are described by js/describe.js.
#pragma once

#include "runtime/console/inspect_parts.h"
#include "runtime/quickjs/quirks.h"

typedef struct {
    Runtime *runtime;
    JSContext *js;
    InspectOptions options;
    JSAtom custom_key, tag_key;
    GPtrArray *path;     // the objects that are open, outermost first
    GPtrArray *circular; // the objects that contain themselves, in the order of their numbers
    int indent;
    int last_opened; // the level of the object that was opened last
    bool failed;     // an exception is pending
} Inspector;

// One object on its way to text.
typedef struct {
    JSValueConst value;
    char *class_name; // NULL when it has no prototype
    char *tag;        // "" unless Symbol.toStringTag adds something
    char *title;      // both, as "Object [Generator]"
    JSValue content;  // an array of what it holds besides its properties, or undefined
    bool has_pairs;   // the content is keys and values in turn
    bool hides_indexes;
    Layout layout;
} Inspected;

// Notes an exception, and gives undefined from then on.
JSValue inspector_check(Inspector *inspector, JSValue value);
// Takes the value. Returns "" unless it is a string.
char *inspector_take_string(Inspector *inspector, JSValue value);
// These read a property.
char *inspector_string(Inspector *inspector, JSValueConst object, const char *name);
int64_t inspector_number(Inspector *inspector, JSValueConst object, const char *name);

bool subject_is_error(JSContext *js, JSValueConst value);
// Fills in all but the items of the layout.
void subject_start(Inspector *inspector, Inspected *subject);
// Whether the real runtime prints it with internals that the simulator's lacks.
bool subject_is_hosts(JSContext *js, const Inspected *subject);
