#include "model/program.h"

#include <glib.h>

static const char *const HOST_IDS[] = {"any", "node", "browser", NULL};
static const char *const FORM_IDS[] = {"auto", "script", "module", "page", NULL};

static int index_of(const char *const *ids, const char *id) {
    for (int i = 0; ids[i]; i++)
        if (g_ascii_strcasecmp(ids[i], id) == 0)
            return i;
    return -1;
}

const char *host_id(Host host) {
    return HOST_IDS[host];
}

const char *host_title(Host host) {
    static const char *const titles[] = {"Node.js or browser", "Node.js", "Browser"};
    return titles[host];
}

Host host_other(Host host) {
    return host == HOST_NODE ? HOST_BROWSER : HOST_NODE;
}

const char *form_id(Form form) {
    return FORM_IDS[form];
}

bool host_from_id(const char *id, Host *host) {
    int index = index_of(HOST_IDS, id);
    if (index >= 0)
        *host = (Host)index;
    return index >= 0;
}

bool form_from_id(const char *id, Form *form) {
    int index = index_of(FORM_IDS, id);
    if (index >= 0)
        *form = (Form)index;
    return index >= 0;
}

Form form_from_path(const char *path) {
    static const char *const extensions[] = {".cjs", ".cts", ".mjs", ".mts", ".html", ".htm", NULL};
    static const Form forms[] = {FORM_SCRIPT, FORM_SCRIPT, FORM_MODULE,
                                 FORM_MODULE, FORM_PAGE,   FORM_PAGE};
    const char *dot = strrchr(path, '.');
    int index = dot ? index_of(extensions, dot) : -1;
    return index < 0 ? FORM_AUTO : forms[index];
}
