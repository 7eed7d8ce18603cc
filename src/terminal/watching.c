#include "terminal/watching.h"

#include "base/text.h"
#include "syntax/facts/javascript.h"
#include "terminal/input/editor.h"
#include "terminal/input/menu.h"
#include "terminal/text/asking.h"
#include "terminal/text/task_note.h"
#include "terminal/text/wording.h"
#include "terminal/workbench.h"

// The file is read by its name each time, so it does not matter how an editor saves it.
typedef struct {
    Session *session;
    const char *path;
    char *checked, *glimpsed; // its text when it was last checked, and at the last look
} Watcher;

char *watching_read(const char *path, GError **error) {
    g_autofree char *text = text_read_file(path, LIMIT_SOURCE_BYTES, error);
    return text ? javascript_pin_language(task_note_remove(text, false), path) : NULL;
}

// The file's text, or else why it has none.
static char *look(const Watcher *watcher) {
    g_autoptr(GError) error = NULL;
    char *text = text_read_file(watcher->path, LIMIT_SOURCE_BYTES, &error);
    return text ? text : g_strdup(error->message);
}

// A change counts once two looks agree, since a file can be caught empty or missing in a save.
static bool was_saved(void *data) {
    Watcher *watcher = data;
    g_autofree char *earlier = watcher->glimpsed;
    watcher->glimpsed = look(watcher);
    return g_strcmp0(watcher->glimpsed, earlier) == 0 &&
           g_strcmp0(watcher->glimpsed, watcher->checked) != 0;
}

static void note_checked(Watcher *watcher) {
    g_free(watcher->checked);
    watcher->checked = look(watcher);
}

static void check(Watcher *watcher, GString *out) {
    note_checked(watcher);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *time = g_date_time_format(now, "%T");
    g_autofree char *name = text_safe_line(watcher->path);
    style_printf(out, STYLE_DIM, "── %s · %s\n", name, time);
    g_autoptr(GError) error = NULL;
    g_autofree char *code = watching_read(watcher->path, &error);
    if (!code)
        style_paragraph(out, STYLE_WARNING, 0, error->message);
    else if (session_submit(watcher->session, code) != HEARD_NOTHING)
        asking_reply(out, watcher->session->attempt, false);
    g_string_append_c(out, '\n');
}

static char choose(Watcher *watcher, GString *out) {
    MenuItem items[6] = {{'e', "edit"}, {'h', "hint"}};
    int count = 2;
    if (sitting_failing_run(watcher->session->attempt->sitting) && style_is_smart_terminal())
        items[count++] = (MenuItem){'s', "step through"};
    items[count++] = (MenuItem){'t', "task"};
    items[count++] = (MenuItem){'?', "solution"};
    items[count++] = (MenuItem){'q', "quit"};
    style_flush(out);
    return menu_choose_unless(items, count, (Lookout){was_saved, watcher});
}

static void check_if_changed(Watcher *watcher, GString *out) {
    g_autofree char *text = look(watcher);
    if (g_strcmp0(text, watcher->checked) != 0)
        check(watcher, out);
}

static void act(Watcher *watcher, GString *out, char key) {
    Session *session = watcher->session;
    g_autoptr(GError) error = NULL;
    if (key == 'e' && !editor_open(watcher->path, &error))
        style_note("%s", error->message);
    // A save just before the key comes first.
    check_if_changed(watcher, out);
    if (session->attempt->review || session->error)
        return;
    if (key == 'h') {
        asking_hint(out, session);
        g_string_append_c(out, '\n');
    } else if (key == 's') {
        style_flush(out);
        workbench_step(session->study->simulator, session->attempt);
    } else if (key == 't') {
        asking_body(out, session->attempt->question);
    } else if (key == '?' && session_submit(session, "?") == HEARD_SAVED) {
        asking_reply(out, session->attempt, false);
        g_string_append_c(out, '\n');
    } else if (key == 'q' || !key) {
        session_finish(session);
    }
}

void watching_run(Session *session, GString *out, const char *path, bool is_old) {
    Watcher watcher = {session, .path = path};
    const Attempt *attempt = session->attempt;
    g_autofree char *code = watching_read(path, NULL);
    g_autofree char *start = task_note_remove(attempt->question->puzzle->code, false);
    // The failure of the starting code would push the task off the screen.
    if (is_old || g_strcmp0(code, start) == 0)
        note_checked(&watcher);
    else
        check(&watcher, out);
    while (session->state == SESSION_OPEN && !attempt->review)
        act(&watcher, out, choose(&watcher, out));
    g_free(watcher.checked);
    g_free(watcher.glimpsed);
}
