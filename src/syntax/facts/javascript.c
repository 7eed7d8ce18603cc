#include "syntax/facts/javascript.h"

#include "base/word_list.h"
#include "syntax/facts/bundle.h"
#include "syntax/parse/language_guess.h"

#define NOT_STRIPPED "Node only strips types, so it does not run "

static const char *const REFUSALS[] = {
    [UNERASABLE_JSX] = "This is JSX, which needs a compiler and a library such as React. The "
                       "simulator has neither.",
    [UNERASABLE_ENUM] = NOT_STRIPPED "a TypeScript enum. Use an object instead.",
    [UNERASABLE_NAMESPACE] = NOT_STRIPPED
    "a TypeScript namespace with values, or one written as `module`. Use an object instead.",
    [UNERASABLE_PARAMETER_PROPERTY] = NOT_STRIPPED
    "a TypeScript parameter property. Declare the field, and assign it in the constructor.",
    [UNERASABLE_DECORATOR] =
        "This is a decorator, which Node does not run. Call its function instead.",
    [UNERASABLE_ASSERTION] =
        NOT_STRIPPED "the TypeScript assertion `<T>value`. Write `value as T` instead.",
    [UNERASABLE_MODULE_ASSIGNMENT] = NOT_STRIPPED
    "TypeScript's `import =` or `export =`. Use `import`, `export` or `require` instead.",
};

// Each character becomes white space of as many bytes, and as many UTF-16 units.
static void blank(char *at, const char *end) {
    static const char *const SPACES[] = {"", " ", "\u00a0", "\u2002", " \ufeff"};
    while (at < end) {
        size_t length = (size_t)(g_utf8_find_next_char(at, NULL) - at);
        length = length < G_N_ELEMENTS(SPACES) && at + length <= end ? length : 1;
        if (*at != '\n' && *at != '\r' && *at != '\t')
            memcpy(at, SPACES[length], length);
        at += length;
    }
}

// `out` is a copy of the tree's code.
static void blank_types(const Tree *tree, char *out) {
    int count = tree->parsed ? (int)tree->lexemes->len : tree->fault;
    for (int i = 0; i < count; i++) {
        const Lexeme *lexeme = tree_lexeme(tree, i);
        const Token *token = &lexeme->token;
        if (lexeme->is_type)
            blank(out + token->start, out + token->end);
        if (lexeme->stand_in) {
            char *last = g_utf8_find_prev_char(out, out + token->end);
            memset(last, ' ', out + token->end - last);
            *last = lexeme->stand_in;
        }
    }
}

static bool strip_file(const BundledFile *file, char *out, Problem *problem) {
    g_autoptr(Tree) tree = tree_new(file->code, GOAL_EITHER);
    if (tree->is_typescript)
        blank_types(tree, out);
    if (tree->unerasable && problem)
        *problem = (Problem){.kind = PROBLEM_UNSUPPORTED,
                             .line = file->line - 1 + tree_token(tree, tree->fault)->line,
                             .message = g_strdup(REFUSALS[tree->unerasable])};
    return !tree->unerasable;
}

char *javascript_of(const char *code, Problem *problem) {
    g_autofree char *out = g_strdup(code);
    g_autoptr(GArray) files = bundle_split(code);
    for (guint i = 0; i < files->len; i++) {
        const BundledFile *file = bundle_file(files, i);
        if (!strip_file(file, out + file->offset, problem))
            return NULL;
    }
    return g_steal_pointer(&out);
}

char *javascript_pin_language(char *code, const char *name) {
    const char *dot = strrchr(name, '.'), *extension = dot ? dot + 1 : name;
    bool is_typescript = word_list_has(TYPESCRIPT_NAMES, extension);
    if ((!is_typescript && !word_list_has("js mjs cjs", extension)) || !strchr(code, '<'))
        return code;
    g_autoptr(Tree) tree = tree_new_javascript(code, GOAL_EITHER);
    if (!tree->parsed || !tree->doubts || language_is_typescript(tree) == is_typescript)
        return code;
    char *pinned = g_strconcat(g_strchomp(code), "\n",
                               is_typescript ? TYPESCRIPT_DIRECTIVE : JAVASCRIPT_DIRECTIVE, NULL);
    g_free(code);
    return pinned;
}
