#include "terminal/input/editor.h"

#include "base/error.h"
#include "base/text.h"
#include "import/importer.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

// NULL where none is named and there is no terminal for the usual one.
static const char *editor_name(void) {
    static const char *const variables[] = {"VISUAL", "EDITOR"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *name = g_getenv(variables[i]);
        if (name && *name)
            return name;
    }
    return isatty(STDIN_FILENO) ? "vi" : NULL;
}

char *editor_draft_new(const char *text, const char *extension, GError **error) {
    if (!editor_name()) {
        g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                    "There is no terminal to edit in. Use one, or name an editor in $EDITOR.");
        return NULL;
    }
    g_autofree char *pattern = g_strconcat("loopdrill-XXXXXX", extension, NULL);
    g_autofree char *path = NULL;
    int file = g_file_open_tmp(pattern, &path, error);
    if (file < 0)
        return NULL;
    close(file);
    if (g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
        return g_steal_pointer(&path);
    editor_draft_discard(path);
    return NULL;
}

bool editor_open(const char *path, GError **error) {
    // An absolute name cannot be taken for an option.
    g_autofree char *folder = g_get_current_dir();
    g_autofree char *absolute =
        g_path_is_absolute(path) ? g_strdup(path) : g_build_filename(folder, path, NULL);
    // As for git, the variable is a shell command, such as "code --wait". system() also keeps a
    // Ctrl-C in the editor from ending this program.
    g_autofree char *quoted = g_shell_quote(absolute);
    g_autofree char *command = g_strconcat(editor_name(), " ", quoted, NULL);
    fflush(stdout);
    int status = system(command);
    if (status == 0)
        return true;
    g_set_error(error, LOOPDRILL_ERROR, ERROR_INPUT,
                "The editor `%s` failed or could not be started. $EDITOR names the one to use.",
                editor_name());
    return false;
}

char *editor_run(const char *draft, GError **error) {
    return editor_open(draft, error) ? text_read_file(draft, LIMIT_IMPORT_BYTES, error) : NULL;
}

void editor_draft_discard(const char *draft) {
    g_unlink(draft);
}

bool editor_confirm(const char *question) {
    if (!isatty(STDIN_FILENO) || !isatty(STDERR_FILENO))
        return false;
    fprintf(stderr, "%s [Y/n] ", question);
    char reply[LINE_MAX];
    if (!fgets(reply, sizeof reply, stdin)) {
        fputc('\n', stderr);
        return false;
    }
    return !*g_strstrip(reply) || g_ascii_tolower(*reply) == 'y';
}
