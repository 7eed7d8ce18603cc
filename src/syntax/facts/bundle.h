// A puzzle of several files is one text, with a header line above each file. The first is run.
#pragma once

#include "model/outcome.h"

#include <glib.h>

#define BUNDLE_OPENING "// ---- file: "
#define BUNDLE_CLOSING " ----"

typedef struct {
    char *path; // from the puzzle's top folder; NULL in a puzzle of one file
    char *code;
    int offset, line; // of its code in the whole text
} BundledFile;

// Whether its extension is one of JavaScript's or TypeScript's.
bool bundle_is_source_path(const char *path);

// Whether a line of the code is a header, and only comments come before the first.
bool bundle_has_files(const char *code);

// An array of at least one BundledFile. Free with g_array_unref.
GArray *bundle_split(const char *code);

static inline const BundledFile *bundle_file(const GArray *files, guint index) {
    return &g_array_index(files, BundledFile, index);
}

typedef enum { LINK_STATIC, LINK_DYNAMIC, LINK_REQUIRE } LinkKind;

// A place where a file names another by a relative path.
typedef struct {
    LinkKind kind;
    char *specifier;
    int line;
} FileLink;

// An array of FileLink. Free with g_array_unref.
GArray *bundle_links(const char *code);

// The paths that a specifier in the file at the absolute path `from` may mean, in the order in
// which Node tries them. Free with g_strfreev.
char **bundle_candidates(const char *from, const char *specifier, LinkKind kind);

// The index of the file that a specifier in another one names, or -1.
int bundle_resolve(const GArray *files, guint from, const char *specifier, LinkKind kind);

// The form that the name of its first file implies, or FORM_AUTO.
Form bundle_form(const char *code);

// Whether each link between the files of this JavaScript can be simulated. If not, fills in
// `problem`.
bool bundle_check(const char *code, Problem *problem);
