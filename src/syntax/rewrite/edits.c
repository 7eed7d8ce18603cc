#include "syntax/rewrite/edits.h"

// The space keeps a `/` before the mark from starting a line comment.
#define MARK " /*ld"
#define OPENER MARK "<*/"
#define HIDER MARK ":"
#define CLOSER "/*>ld*/"

typedef struct {
    int offset;
    int rank;       // among those at one offset: after a token, outwards; before one, inwards
    int start, end; // in `texts`
} Insertion;

struct Edits {
    const Tree *tree;
    GArray *insertions;
    GString *texts;
    int followed;
};

Edits *edits_new(const Tree *tree) {
    Edits *edits = g_new(Edits, 1);
    *edits = (Edits){tree, g_array_new(false, false, sizeof(Insertion)), g_string_new(NULL), -1};
    return edits;
}

// Leaves out the comments and line ends between them.
static void append_tokens(Edits *edits, const Node *node) {
    for (int i = node->first; i <= node->last; i++) {
        const Token *token = tree_token(edits->tree, i);
        g_string_append_c(edits->texts, ' ');
        g_string_append_len(edits->texts, edits->tree->code + token->start,
                            token->end - token->start);
    }
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): the analyser loses the callers' va_start
static void append_formatted(Edits *edits, const char *format, va_list arguments) {
    for (const char *mark; (mark = strchr(format, '%')); format = mark + 2) {
        g_string_append_len(edits->texts, format, mark - format);
        if (mark[1] == 'd') {
            char digits[16];
            g_snprintf(digits, sizeof digits, "%d", va_arg(arguments, int));
            g_string_append(edits->texts, digits);
        } else if (mark[1] == 's') {
            g_string_append(edits->texts, va_arg(arguments, const char *));
        } else {
            append_tokens(edits, va_arg(arguments, const Node *));
        }
    }
    g_string_append(edits->texts, format);
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

// Inserts what was added to `texts` from `start` on.
static void insert(Edits *edits, int lexeme, bool is_after, int start) {
    const Token *token = tree_token(edits->tree, lexeme);
    int sequence = (int)edits->insertions->len;
    Insertion insertion = {is_after ? token->end : token->start,
                           is_after ? sequence : G_MAXINT - sequence, start,
                           (int)edits->texts->len};
    g_array_append_val(edits->insertions, insertion);
    if (is_after)
        edits->followed = lexeme;
}

static void insert_marked(Edits *edits, int lexeme, bool is_after, const char *format,
                          va_list arguments) {
    int start = (int)edits->texts->len;
    g_string_append(edits->texts, OPENER);
    append_formatted(edits, format, arguments);
    g_string_append(edits->texts, CLOSER);
    insert(edits, lexeme, is_after, start);
}

void edits_before(Edits *edits, int lexeme, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    insert_marked(edits, lexeme, false, format, arguments);
    va_end(arguments);
}

void edits_after(Edits *edits, int lexeme, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    insert_marked(edits, lexeme, true, format, arguments);
    va_end(arguments);
}

void edits_around(Edits *edits, const Node *node, const char *before, const char *after) {
    edits_before(edits, node->first, "%s", before);
    edits_after(edits, node->last, "%s", after);
}

void edits_hide(Edits *edits, int lexeme) {
    int start = (int)edits->texts->len;
    g_string_append(edits->texts, HIDER);
    insert(edits, lexeme, false, start);
    start = (int)edits->texts->len;
    g_string_append(edits->texts, "*/");
    insert(edits, lexeme, true, start);
}

bool edits_just_followed(const Edits *edits, int lexeme) {
    return edits->followed == lexeme;
}

static int compare_insertions(const void *one, const void *other) {
    const Insertion *a = one, *b = other;
    return a->offset != b->offset ? a->offset - b->offset : a->rank - b->rank;
}

char *edits_apply(Edits *edits) {
    const char *code = edits->tree->code;
    GString *edited = g_string_sized_new(strlen(code) + edits->texts->len);
    g_array_sort(edits->insertions, compare_insertions);
    int copied = 0;
    for (guint i = 0; i < edits->insertions->len; i++) {
        Insertion insertion = g_array_index(edits->insertions, Insertion, i);
        g_string_append_len(edited, code + copied, insertion.offset - copied);
        g_string_append_len(edited, edits->texts->str + insertion.start,
                            insertion.end - insertion.start);
        copied = insertion.offset;
    }
    g_string_append(edited, code + copied);
    g_array_unref(edits->insertions);
    g_string_free(edits->texts, true);
    g_free(edits);
    return g_string_free(edited, false);
}

// Strips the code up to `end`. An insertion that `end` falls in is left out whole.
static GString *strip_until(const char *code, const char *end) {
    GString *stripped = g_string_new(NULL);
    while (code < end) {
        const char *closer;
        if (strncmp(code, OPENER, strlen(OPENER)) == 0) {
            closer = strstr(code, CLOSER); // an arrow function's text can stop short of it
            code = closer ? closer + strlen(CLOSER) : end;
        } else if (strncmp(code, HIDER, strlen(HIDER)) == 0 && (closer = strstr(code, "*/"))) {
            g_string_append_len(stripped, code + strlen(HIDER), closer - code - strlen(HIDER));
            code = closer + strlen("*/");
        } else {
            g_string_append_c(stripped, *code++);
        }
    }
    return stripped;
}

char *edits_strip(const char *code) {
    return g_string_free(strip_until(code, code + strlen(code)), false);
}

int edits_stripped_offset(const char *code, int offset) {
    g_autoptr(GString) stripped = strip_until(code, code + offset);
    return (int)stripped->len;
}
