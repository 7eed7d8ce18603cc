#include "syntax/facts/bundle.h"

#include "syntax/facts/survey.h"
#include "syntax/parse/tree.h"

bool bundle_is_source_path(const char *path) {
    const char *dot = strrchr(path, '.');
    g_autofree char *extension = g_ascii_strdown(dot ? dot + 1 : "", -1);
    return word_list_has("js mjs cjs ts mts cts", extension);
}

static const char *line_after(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

// NULL if the line is no header.
static char *header_path(const char *line) {
    if (strncmp(line, BUNDLE_OPENING, strlen(BUNDLE_OPENING)) != 0)
        return NULL;
    line += strlen(BUNDLE_OPENING);
    g_autofree char *rest = g_strchomp(g_strndup(line, strcspn(line, "\n")));
    return g_str_has_suffix(rest, BUNDLE_CLOSING)
               ? g_strndup(rest, strlen(rest) - strlen(BUNDLE_CLOSING))
               : NULL;
}

bool bundle_has_files(const char *code) {
    for (const char *line = code; *line == '\n' || strncmp(line, "//", 2) == 0;
         line = line_after(line)) {
        g_autofree char *path = header_path(line);
        if (path)
            return true;
    }
    return false;
}

static void clear_file(void *data) {
    BundledFile *file = data;
    g_free(file->path);
    g_free(file->code);
}

static void end_file(GArray *files, BundledFile file, const char *code, const char *end) {
    file.code = g_strndup(code + file.offset, end - code - file.offset);
    g_array_append_val(files, file);
}

GArray *bundle_split(const char *code) {
    GArray *files = g_array_new(false, false, sizeof(BundledFile));
    g_array_set_clear_func(files, clear_file);
    BundledFile file = {.line = 1};
    int number = 1;
    for (const char *line = bundle_has_files(code) ? code : ""; *line;
         line = line_after(line), number++) {
        char *path = header_path(line);
        if (path && file.path)
            end_file(files, file, code, line);
        if (path)
            file = (BundledFile){
                .path = path, .offset = (int)(line_after(line) - code), .line = number + 1};
    }
    end_file(files, file, code, code + strlen(code));
    return files;
}

static void clear_link(void *link) {
    g_free(((FileLink *)link)->specifier);
}

// The lexeme with which the node names a module, or 0.
static int specifier_of(const Tree *tree, const Node *node, LinkKind *kind) {
    if (node->kind == NODE_CALL && node->child->sibling &&
        node->child->sibling->first == node->child->sibling->last) {
        *kind = node->child->kind == NODE_IMPORTER ? LINK_DYNAMIC : LINK_REQUIRE;
        return *kind == LINK_DYNAMIC || tree_is_name(tree, node->child, "require")
                   ? node->child->sibling->first
                   : 0;
    }
    *kind = LINK_STATIC;
    if (node->kind != NODE_IMPORT &&
        (node->kind != NODE_EXPORT || !tree_token_in(tree, node->first + 1, "* {")))
        return 0;
    for (int i = node->first + 1; i <= node->last; i++)
        if (tree_token(tree, i)->kind == TOKEN_STRING && tree_token_in(tree, i - 1, "import from"))
            return i;
    return 0;
}

static bool is_relative(const char *specifier) {
    return g_str_has_prefix(specifier, "./") || g_str_has_prefix(specifier, "../");
}

GArray *bundle_links(const char *code) {
    GArray *links = g_array_new(false, false, sizeof(FileLink));
    g_array_set_clear_func(links, clear_link);
    g_autoptr(Tree) tree = strstr(code, "./") ? tree_new(code, GOAL_EITHER) : NULL;
    for (const Node *node = tree && tree->parsed ? tree->nodes : NULL; node;
         node = node->following) {
        LinkKind kind;
        int lexeme = specifier_of(tree, node, &kind);
        const Token *token = tree_token(tree, lexeme);
        if (!lexeme || (token->kind != TOKEN_STRING && token->kind != TOKEN_TEMPLATE))
            continue;
        FileLink link = {kind, token_string_value(code, token), token->line};
        if (is_relative(link.specifier))
            g_array_append_val(links, link);
        else
            clear_link(&link);
    }
    return links;
}

char **bundle_candidates(const char *from, const char *specifier, LinkKind kind) {
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *path = g_canonicalize_filename(specifier, folder);
    g_autofree char *with_extension = g_strconcat(path, ".js", NULL);
    g_autofree char *index = g_build_filename(path, "index.js", NULL);
    return g_strdupv(kind == LINK_REQUIRE ? (char *[]){path, with_extension, index, NULL}
                                          : (char *[]){path, NULL});
}

int bundle_resolve(const GArray *files, guint from, const char *specifier, LinkKind kind) {
    if (!bundle_file(files, from)->path || !is_relative(specifier))
        return -1;
    g_autofree char *base = g_strconcat("/", bundle_file(files, from)->path, NULL);
    g_auto(GStrv) paths = bundle_candidates(base, specifier, kind);
    for (char **path = paths; *path; path++)
        for (guint i = 0; i < files->len; i++)
            if (g_strcmp0(*path + 1, bundle_file(files, i)->path) == 0)
                return (int)i;
    return -1;
}

Form bundle_form(const char *code) {
    g_autoptr(GArray) files = bundle_split(code);
    const char *path = bundle_file(files, 0)->path;
    return path && bundle_is_source_path(path) ? form_from_path(path) : FORM_AUTO;
}

// FORM_AUTO for a file that would do as either.
static Form form_of(const BundledFile *file) {
    Form form = form_from_path(file->path);
    if (form != FORM_AUTO)
        return form;
    g_autoptr(Survey) survey = survey_new(file->code);
    return survey->is_module                            ? FORM_MODULE
           : survey->uses_commonjs || survey->uses_this ? FORM_SCRIPT
                                                        : FORM_AUTO;
}

// What to say after the specifier, or NULL if the link can be simulated.
static const char *flaw_of(const GArray *files, const Form *forms, guint from,
                           const FileLink *link) {
    int target = bundle_resolve(files, from, link->specifier, link->kind);
    if (target < 0 && link->kind != LINK_STATIC)
        return NULL; // the host refuses it if it is reached
    if (target < 0)
        return "is not part of the puzzle. A JavaScript or TypeScript file is taken in only if it "
               "exists under exactly that name, and the puzzle is read from a file of its own.";
    if (link->kind == LINK_DYNAMIC && forms[target] == FORM_AUTO)
        return "would be CommonJS to `import()`. Give it an `export`, or end its name in `.mjs`.";
    if (link->kind != LINK_REQUIRE && forms[target] == FORM_SCRIPT)
        return "is CommonJS, which the simulator cannot `import`. Make both files modules, or both "
               "CommonJS.";
    if (link->kind == LINK_REQUIRE && (forms[target] == FORM_MODULE || forms[from] == FORM_MODULE))
        return "is required by or is an ES module, which the simulator cannot mix with `require`. "
               "Make both files modules, or both CommonJS.";
    return NULL;
}

bool bundle_check(const char *code, Problem *problem) {
    if (!strstr(code, "./"))
        return true;
    g_autoptr(GArray) files = bundle_split(code);
    g_autoptr(GArray) form_array = g_array_new(false, true, sizeof(Form));
    Form *forms = (Form *)(void *)g_array_set_size(form_array, files->len)->data;
    for (guint i = 0; i < files->len && bundle_file(files, i)->path; i++)
        forms[i] = form_of(bundle_file(files, i));
    for (guint i = 0; i < files->len; i++) {
        g_autoptr(GArray) links = bundle_links(bundle_file(files, i)->code);
        for (guint j = 0; j < links->len; j++) {
            const FileLink *link = &g_array_index(links, FileLink, j);
            const char *flaw = flaw_of(files, forms, i, link);
            if (!flaw)
                continue;
            *problem =
                (Problem){.kind = PROBLEM_UNSUPPORTED,
                          .line = bundle_file(files, i)->line - 1 + link->line,
                          .message = g_strdup_printf("The module `%s` %s", link->specifier, flaw)};
            return false;
        }
    }
    return true;
}
