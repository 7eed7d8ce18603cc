// What a file's name says of its format.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    FORMAT_UNKNOWN, // the content decides
    FORMAT_SCRIPT,
    FORMAT_JSX,
    FORMAT_COMPONENT, // markup with a script, which is no page
    FORMAT_HTML,
    FORMAT_MARKDOWN,
    FORMAT_JSON,
    FORMAT_JSON_LINES,
    FORMAT_YAML,
    FORMAT_SPREADSHEET,
    FORMAT_PROSE,
} Format;

// In lower case and with its dot, or "" for none. Free with g_free.
char *file_kind_extension(const char *path);

Format file_kind_format(const char *path);

// Whether a file that is met in a folder should be read.
bool file_kind_is_known(const char *path);

// Fails, with what to do instead, for a kind of file that no reader would get right.
bool file_kind_check(const char *path, GError **error);
