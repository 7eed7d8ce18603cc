// Reads a user's file as UTF-8, within a limit.
#include "base/error.h"
#include "base/paste.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

static bool is_standard_input(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *text_file_name(const char *path) {
    return is_standard_input(path) ? "standard input" : path;
}

// Stops soon after the limit, so that an endless stream is refused too. Returns an errno, or 0.
static int read_bytes(const char *path, size_t limit, GString *bytes) {
    if (is_standard_input(path) && isatty(STDIN_FILENO))
        return paste_read(limit, bytes);
    int file = is_standard_input(path) ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    char block[16 * 1024];
    int failure = 0;
    for (ssize_t count;
         !failure && bytes->len <= limit && (count = read(file, block, sizeof block));) {
        if (count > 0)
            g_string_append_len(bytes, block, count);
        else if (errno != EINTR)
            failure = errno;
    }
    close(file);
    return failure;
}

static void unify_line_ends(char *text) {
    char *to = strchr(text, '\r');
    if (!to)
        return;
    for (const char *from = to; *from; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    }
    *to = '\0';
}

char *text_read_file(const char *path, size_t limit, GError **error) {
    const char *name = text_file_name(path);
    g_autoptr(GString) bytes = g_string_new("");
    int failure = read_bytes(path, limit, bytes);
    if (failure) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_STORAGE, "Cannot read %s: %s.", name,
                    strerror(failure));
        return NULL;
    }
    if (bytes->len > limit) {
        bool in_mebibytes = limit >> 20;
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                    "%s is larger than the limit of %zu %s. Shorten or split it.", name,
                    limit >> (in_mebibytes ? 20 : 10), in_mebibytes ? "MiB" : "KiB");
        return NULL;
    }
    const char *fault;
    if (!g_utf8_validate_len(bytes->str, bytes->len, &fault)) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                    "%s:%d: This is not UTF-8 text. Save the file as UTF-8 and try again.", name,
                    1 + text_count_breaks(bytes->str, fault));
        return NULL;
    }
    if (g_str_has_prefix(bytes->str, "\uFEFF"))
        g_string_erase(bytes, 0, strlen("\uFEFF"));
    unify_line_ends(bytes->str);
    return g_string_free(g_steal_pointer(&bytes), FALSE);
}
