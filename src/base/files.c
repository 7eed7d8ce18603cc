#include "base/files.h"
#include "base/os.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

char *files_real_name(const char *path) {
    char real[PATH_MAX];
    if (realpath(path, real))
        return g_strdup(real);
    g_autofree char *trimmed = g_strdup(path);
    for (size_t end = strlen(trimmed); end > 1 && trimmed[end - 1] == '/'; end--)
        trimmed[end - 1] = '\0';
    g_autofree char *folder = g_path_get_dirname(trimmed), *name = g_path_get_basename(trimmed);
    if (strcmp(folder, trimmed) == 0)
        return g_canonicalize_filename(trimmed, NULL);
    g_autofree char *base = files_real_name(folder);
    return g_canonicalize_filename(name, base);
}

bool files_are_same(const char *a, const char *b) {
    GStatBuf first, second;
    if (g_stat(a, &first) == 0 && g_stat(b, &second) == 0)
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    g_autofree char *real_a = files_real_name(a), *real_b = files_real_name(b);
    return strcmp(real_a, real_b) == 0;
}

static bool fill(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        ssize_t count = write(file, bytes + done, length - done);
        if (count < 0 && errno != EINTR)
            return false;
        done += MAX(count, 0);
    }
    return g_fsync(file) == 0;
}

static bool write_unnamed(int folder, const char *name, const void *bytes, size_t length) {
    int file = os_open_unnamed(folder);
    if (file < 0)
        return false;
    bool written = fill(file, bytes, length) && os_name_file(file, folder, name);
    close(file);
    return written;
}

static int write_named(int folder, const char *name, const void *bytes, size_t length) {
    int file = openat(folder, name, O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0600);
    if (file < 0)
        return errno;
    int failure = fill(file, bytes, length) ? 0 : errno;
    close(file);
    return failure;
}

// Writers in one folder take turns, so a draft that is found there was left by a killed one.
static int write_in(int folder, const char *name, const void *bytes, size_t length,
                    bool may_replace) {
    static const char DRAFT[] = ".loopdrill-draft";
    flock(folder, LOCK_EX);
    unlinkat(folder, DRAFT, 0);
    struct stat status;
    bool exists = fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
    if (exists && !may_replace)
        return EEXIST;
    bool written = write_unnamed(folder, exists ? DRAFT : name, bytes, length);
    int failure = written ? 0 : write_named(folder, DRAFT, bytes, length);
    if (!failure && (exists || !written) && renameat(folder, DRAFT, folder, name) != 0)
        failure = errno;
    unlinkat(folder, DRAFT, 0);
    g_fsync(folder);
    return failure;
}

int files_write_whole(const char *path, const void *bytes, size_t length, bool may_replace) {
    g_autofree char *real = files_real_name(path);
    g_autofree char *parent = g_path_get_dirname(real), *name = g_path_get_basename(real);
    int folder = open(parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno;
    int failure = write_in(folder, name, bytes, length, may_replace);
    close(folder);
    return failure;
}
