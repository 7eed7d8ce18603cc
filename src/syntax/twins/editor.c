#include "syntax/twins/editor.h"

static void note_name(Editor *editor, const Node *node) {
    const Node *target = node->child;
    if (!target)
        return;
    if ((node->kind == NODE_ASSIGN || node->kind == NODE_UPDATE) && target->kind == NODE_NAME)
        g_hash_table_add(editor->assigned, (char *)editor_word(editor, target->first));
    const Node *value = NULL;
    int name = target->first;
    if (target->kind == NODE_BINDING && node->kind == NODE_FUNCTION) {
        value = node;
    } else if (target->kind == NODE_BINDING && node->kind == NODE_DECLARATOR) {
        value = target->sibling;
    } else if (node->kind == NODE_PROPERTY && target->kind == NODE_FUNCTION) {
        value = target;
        name -= tree_token_is(editor->tree, name - 1, ":") ? 2 : 1;
    }
    if (value && !g_hash_table_contains(editor->definitions, editor_word(editor, name)))
        g_hash_table_insert(editor->definitions, (char *)editor_word(editor, name), (Node *)value);
}

Editor editor_open(const Tree *tree, int offset, bool is_module, GPtrArray *twins) {
    Editor editor = {.tree = tree,
                     .offset = offset,
                     .is_module = is_module,
                     .definitions = g_hash_table_new(g_str_hash, g_str_equal),
                     .assigned = g_hash_table_new(g_str_hash, g_str_equal),
                     .twins = twins,
                     .texts = g_string_chunk_new(1024)};
    for (const Node *node = tree->nodes; node; node = node->following)
        note_name(&editor, node);
    return editor;
}

void editor_close(Editor *editor) {
    g_hash_table_unref(editor->definitions);
    g_hash_table_unref(editor->assigned);
    g_string_chunk_free(editor->texts);
}

static void clear_splice(void *splice) {
    g_ref_string_release(((Splice *)splice)->text);
}

GArray *splices_new(void) {
    GArray *splices = g_array_new(false, false, sizeof(Splice));
    g_array_set_clear_func(splices, clear_splice);
    return splices;
}

void editor_begin(Editor *editor, TwinEdit edit) {
    Twin *twin = g_new(Twin, 1);
    *twin = (Twin){.edit = edit, .second_edit = edit, .sites = 1, .splices = splices_new()};
    g_ptr_array_add(editor->twins, twin);
}

static void splice(Editor *editor, int start, int end, const char *text) {
    Twin *twin = editor->twins->pdata[editor->twins->len - 1];
    Splice made = {editor->offset + start, editor->offset + end, g_ref_string_new(text)};
    g_array_append_val(twin->splices, made);
}

static int start_of(const Editor *editor, int lexeme) {
    return tree_token(editor->tree, lexeme)->start;
}

static int end_of(const Editor *editor, int lexeme) {
    return tree_token(editor->tree, lexeme)->end;
}

void editor_replace(Editor *editor, int first, int last, const char *text) {
    splice(editor, start_of(editor, first), end_of(editor, last), text);
}

void editor_before(Editor *editor, int lexeme, const char *text) {
    splice(editor, start_of(editor, lexeme), start_of(editor, lexeme), text);
}

void editor_after(Editor *editor, int lexeme, const char *text) {
    splice(editor, end_of(editor, lexeme), end_of(editor, lexeme), text);
}

void editor_wrap(Editor *editor, const Node *node, const char *before, const char *after) {
    editor_before(editor, node->first, before);
    editor_after(editor, node->last, after);
}

void editor_drop(Editor *editor, int lexeme) {
    int end = end_of(editor, lexeme);
    splice(editor, start_of(editor, lexeme), end + (editor->tree->code[end] == ' '), "");
}

void editor_append(Editor *editor, const Node *function, const char *statement) {
    const Node *body = node_last_child(function);
    if (body->kind != NODE_BLOCK) {
        editor_after(editor, body->last, editor_format(editor, "; %s; }", statement));
        editor_before(editor, body->first, "{ ");
        return;
    }
    bool is_closed = tree_token_in(editor->tree, body->last - 1, "; {");
    editor_after(editor, body->last - 1,
                 editor_format(editor, "%s %s;", is_closed ? "" : ";", statement));
}

const char *editor_format(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return g_string_chunk_insert(editor->texts, text);
}

const char *editor_word(Editor *editor, int lexeme) {
    int start = start_of(editor, lexeme);
    return g_string_chunk_insert_len(editor->texts, editor->tree->code + start,
                                     end_of(editor, lexeme) - start);
}

// Appends the lexemes from `*next` to the node's last, with the semicolons that line ends implied.
static void append_source(Editor *editor, GString *out, const Node *node, int *next) {
    for (const Node *child = node->child; child; child = child->sibling)
        append_source(editor, out, child, next);
    for (; *next <= node->last; ++*next) {
        if (out->len && start_of(editor, *next) > end_of(editor, *next - 1))
            g_string_append_c(out, ' ');
        g_string_append(out, editor_word(editor, *next));
    }
    if (node->flags & LACKS_SEMICOLON)
        g_string_append_c(out, ';');
}

const char *editor_source(Editor *editor, const Node *node) {
    g_autoptr(GString) out = g_string_new(NULL);
    int next = node->first;
    append_source(editor, out, node, &next);
    g_string_replace(out, "\n", "\\n", 0); // only a template can hold one
    return g_string_chunk_insert(editor->texts, out->str);
}
