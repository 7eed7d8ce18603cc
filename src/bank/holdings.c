#include "bank/holdings.h"

#include "bank/rows.h"
#include "base/error.h"
#include "base/files.h"

char *holder_path(const char *spelling) {
    if (strcmp(spelling, "-") == 0)
        return g_strdup(HOLDER_PIPED);
    g_autofree char *real = files_real_name(spelling);
    return g_uri_escape_string(real, "/ ", TRUE);
}

char *holder_file(const char *path) {
    g_autofree char *file = path && *path == '/' ? g_uri_unescape_string(path, NULL) : NULL;
    return file && g_file_test(file, G_FILE_TEST_EXISTS) ? g_steal_pointer(&file) : NULL;
}

void holdings_add(Bank *bank, ImportLog *log, Holder holder, PuzzleKey key) {
    if (query_run(bank,
                  "SELECT NOT own OR EXISTS (SELECT 1 FROM holding WHERE puzzle = ?1 AND path = ?2 "
                  "AND deck IS ?3 AND dropped IS NULL) FROM card WHERE puzzle = ?1",
                  VALUES(INTEGER(key), TEXT(holder.path), TEXT(holder.deck))))
        return;
    query_run(bank,
              "INSERT INTO holding VALUES (?, ?, ?, nullif(?, 0), NULL) "
              "ON CONFLICT DO UPDATE SET deck = ?3, dropped = NULL",
              VALUES(INTEGER(key), TEXT(holder.path), TEXT(holder.deck),
                     INTEGER(import_log_key(bank, log))));
}

char *holdings_other_file(Bank *bank, Holder holder, PuzzleKey key) {
    g_auto(Query) paths = query_start(
        bank, "SELECT path FROM holding WHERE puzzle = ? AND path IS NOT ? AND dropped IS NULL",
        VALUES(INTEGER(key), TEXT(holder.path)));
    char *file = NULL;
    while (!file && query_next(&paths))
        file = holder_file(query_text(&paths, 0));
    return file;
}

// Call it once the holdings have gone. Returns whether the puzzle left the bank.
static bool let_go(Bank *bank, PuzzleKey key, Withdrawal *withdrawal) {
    g_autofree char *file = holdings_other_file(bank, (Holder){0}, key);
    g_auto(Query) row = query_start(
        bank,
        "SELECT id, edited_from IS NOT NULL, EXISTS (SELECT 1 FROM holding h WHERE h.puzzle = key "
        "AND path = '') FROM puzzle JOIN card ON card.puzzle = key WHERE key = ? AND removed = 0",
        VALUES(INTEGER(key)));
    if (!query_next(&row))
        return false;
    GPtrArray *list = file || query_integer(&row, 2) ? withdrawal->shared
                      : query_integer(&row, 1)       ? withdrawal->edited
                                                     : withdrawal->removed;
    g_ptr_array_add(list, g_strdup(query_text(&row, 0)));
    if (list == withdrawal->removed)
        rows_set_removal(bank, key, REMOVED_BY_USER);
    return list == withdrawal->removed;
}

// Each path once, from those that start with `prefix`. It steps over the puzzles of each.
static void add_paths(Bank *bank, const char *prefix, GPtrArray *paths) {
    for (const char *last = prefix;; last = paths->pdata[paths->len - 1]) {
        g_auto(Query) next =
            query_start(bank, "SELECT min(path) FROM holding WHERE path > ?", VALUES(TEXT(last)));
        const char *path = query_next(&next) ? query_text(&next, 0) : NULL;
        if (!path || !g_str_has_prefix(path, prefix))
            return;
        g_ptr_array_add(paths, g_strdup(path));
    }
}

static GPtrArray *paths_under(Bank *bank, const char *folder) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *prefix = g_build_path("/", folder, "/", NULL);
    add_paths(bank, prefix, paths);
    return paths;
}

static bool is_within(const char *path, const char *place) {
    size_t length = strlen(place);
    return g_str_has_prefix(path, place) && (!path[length] || path[length] == '/' || length == 1);
}

// 0.1.0 kept a name as it was typed, but not the folder in which it was. So the working folder is
// tried, and if the file is not there, `place` and the folders above it.
static bool may_name(const char *name, const char *place) {
    g_autofree char *here = files_real_name(name);
    if (g_path_is_absolute(name) || g_file_test(here, G_FILE_TEST_EXISTS))
        return is_within(here, place);
    g_autofree char *working = files_real_name(".");
    if (is_within(here, place) && !is_within(working, place))
        return true;
    g_autofree char *inside = g_canonicalize_filename(name, place);
    if (is_within(inside, place) && g_file_test(inside, G_FILE_TEST_EXISTS))
        return true;
    g_autofree char *base = g_strdup(place);
    for (char *slash; (slash = strrchr(base, '/'));) {
        *slash = '\0';
        g_autofree char *there = g_canonicalize_filename(name, *base ? base : "/");
        if (is_within(there, place))
            return true;
    }
    return false;
}

static GPtrArray *paths_of_source(Bank *bank, const char *spelling) {
    char *path = holder_path(spelling);
    GPtrArray *paths = paths_under(bank, path);
    g_ptr_array_add(paths, path);
    g_autoptr(GPtrArray) typed = g_ptr_array_new_with_free_func(g_free);
    if (*path == '/')
        add_paths(bank, "?", typed);
    g_autofree char *place = files_real_name(spelling);
    for (guint i = 0; i < typed->len; i++)
        if (may_name((char *)typed->pdata[i] + 1, place))
            g_ptr_array_add(paths, g_strdup(typed->pdata[i]));
    return paths;
}

static int compare_keys(const void *a, const void *b) {
    return (a > b) - (a < b);
}

// In the order in which they were added.
static GList *sorted_keys(GHashTable *keys) {
    return g_list_sort(g_hash_table_get_keys(keys), compare_keys);
}

bool bank_remove_source(Bank *bank, const char *spelling, Withdrawal *withdrawal, GError **error) {
    if (!bank_begin(bank, error))
        return false;
    g_autoptr(GPtrArray) paths = paths_of_source(bank, spelling);
    g_autoptr(GHashTable) keys = g_hash_table_new(NULL, NULL);
    for (guint i = 0; *spelling && i < paths->len; i++) {
        g_auto(Query) gone = query_start(
            bank, "DELETE FROM holding WHERE path = ? AND dropped IS NULL RETURNING puzzle",
            VALUES(TEXT(paths->pdata[i])));
        while (query_next(&gone))
            g_hash_table_add(keys, GSIZE_TO_POINTER(query_integer(&gone, 0)));
    }
    g_autoptr(GList) sorted = sorted_keys(keys);
    for (const GList *key = sorted; key; key = key->next)
        let_go(bank, (PuzzleKey)GPOINTER_TO_SIZE(key->data), withdrawal);
    if (!sorted && !bank->failure)
        g_set_error(&bank->failure, LOOPDRILL_ERROR, ERROR_INPUT,
                    "No puzzle in the bank came from \"%s\". `loopdrill show ID` gives a puzzle's "
                    "source.",
                    spelling);
    return bank_commit(bank, error);
}

static GList *missing_keys(Bank *bank, GHashTable *found, Holder holder, GHashTable *ids) {
    g_autoptr(GHashTable) keys = g_hash_table_new(NULL, NULL);
    g_auto(Query) held =
        query_start(bank,
                    "SELECT key, deck_id FROM holding h CROSS JOIN puzzle ON key = h.puzzle "
                    "WHERE (path = ? OR h.deck = ?) AND dropped IS NULL",
                    VALUES(TEXT(holder.path), TEXT(holder.deck)));
    while (query_next(&held)) {
        void *key = GSIZE_TO_POINTER(query_integer(&held, 0));
        const char *id = query_text(&held, 1);
        if (!g_hash_table_contains(found, key) && !(ids && id && g_hash_table_contains(ids, id)))
            g_hash_table_add(keys, key);
    }
    return sorted_keys(keys);
}

void holdings_prune_file(Bank *bank, Pruning pruning, Holder holder, GHashTable *ids) {
    g_autoptr(GList) missing = missing_keys(bank, pruning.found, holder, ids);
    for (const GList *each = missing; each; each = each->next) {
        PuzzleKey key = (PuzzleKey)GPOINTER_TO_SIZE(each->data);
        query_run(bank,
                  "UPDATE holding SET dropped = ? "
                  "WHERE puzzle = ? AND (+path = ? OR +deck = ?) AND dropped IS NULL",
                  VALUES(INTEGER(import_log_key(bank, pruning.log)), INTEGER(key),
                         TEXT(holder.path), TEXT(holder.deck)));
        if (let_go(bank, key, pruning.withdrawal))
            import_log_note(bank, pruning.log, key, LOGGED_RETIREMENT);
    }
}

void holdings_prune_folder(Bank *bank, Pruning pruning, const char *path) {
    g_autoptr(GPtrArray) paths = paths_under(bank, path);
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *file = holder_file(paths->pdata[i]);
        if (!file)
            holdings_prune_file(bank, pruning, (Holder){.path = paths->pdata[i]}, NULL);
    }
}
