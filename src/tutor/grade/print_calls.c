// A print call is known by the letters and digits that it spells out. Its variables may be renamed,
// and its arguments joined in a template.
#include "tutor/grade/print_calls.h"

#include "base/text.h"
#include "syntax/facts/prints.h"

enum { MOST_QUOTED = 60 };

typedef struct {
    char *label;
    char *text; // as it is written
    int line;
} PrintCall;

static void clear_call(void *call) {
    g_free(((PrintCall *)call)->label);
    g_free(((PrintCall *)call)->text);
}

static void append_letters(GString *label, const char *code, const Token *token) {
    g_autofree char *value = token->kind == TOKEN_NUMBER
                                 ? g_strndup(code + token->start, token->end - token->start)
                                 : token_string_value(code, token);
    for (const char *at = value; *at; at++)
        if (!g_ascii_isspace(*at) && !g_ascii_ispunct(*at))
            g_string_append_c(label, *at);
}

// `name` is the token before the `(`. Without one, the function is handed to another to call.
static PrintCall read_call(const Wording *wording, int name) {
    const char *code = wording->code;
    const Tokens *tokens = wording->tokens;
    GString *label = g_string_new(NULL);
    int at = name;
    for (int depth = 0; at + 1 < tokens->count &&
                        (depth || (at == name && scripts_token_in(code, tokens, at + 1, "(")));) {
        const Token *token = &tokens->items[++at];
        depth += scripts_token_in(code, tokens, at, "( [ {") -
                 scripts_token_in(code, tokens, at, ") ] }");
        bool is_whole_number = token->kind == TOKEN_NUMBER &&
                               scripts_token_in(code, tokens, at - 1, "( ,") &&
                               scripts_token_in(code, tokens, at + 1, ", )");
        if (depth == 1 &&
            (token->kind == TOKEN_STRING || token->kind == TOKEN_TEMPLATE || is_whole_number))
            append_letters(label, code, token);
    }
    const Token *first = &tokens->items[name - 2 * scripts_token_in(code, tokens, name - 1, ".")];
    g_autofree char *text = g_strndup(code + first->start, tokens->items[at].end - first->start);
    return (PrintCall){g_string_free(label, false), text_clip(text, MOST_QUOTED), first->line};
}

static GArray *read_calls(const Wording *wording) {
    GArray *calls = g_array_new(false, false, sizeof(PrintCall));
    g_array_set_clear_func(calls, clear_call);
    for (int i = 2; i < wording->tokens->count; i++) {
        if (!prints_opens_call(wording->code, wording->tokens, i + 1) &&
            !scripts_token_in(wording->code, wording->tokens, i - 2, "console stdout"))
            continue;
        PrintCall call = read_call(wording, i);
        g_array_append_val(calls, call);
    }
    return calls;
}

static const PrintCall *call_at(const GArray *calls, guint index) {
    return &g_array_index(calls, PrintCall, index);
}

static bool has_call(const GArray *calls, const PrintCall *call) {
    for (guint i = 0; i < calls->len; i++)
        if (g_str_equal(call_at(calls, i)->label, call->label))
            return true;
    return false;
}

// The index of the first call that differs, or -1.
static int first_moved(const GArray *start, const GArray *edit) {
    for (guint i = 0; i < MAX(start->len, edit->len); i++)
        if (i == MIN(start->len, edit->len) ||
            !g_str_equal(call_at(start, i)->label, call_at(edit, i)->label))
            return (int)i;
    return -1;
}

static Grade *at_call(Grade *grade, const GArray *calls, guint index) {
    grade->line = index < calls->len ? call_at(calls, index)->line : 0;
    return grade;
}

Grade *print_calls_check(const Wording *start, const Wording *reference, const Wording *edit,
                         bool in_place) {
    g_autoptr(GArray) given = read_calls(start);
    g_autoptr(GArray) ours = read_calls(reference);
    g_autoptr(GArray) theirs = read_calls(edit);
    for (guint i = 0; i < given->len; i++)
        if (has_call(ours, call_at(given, i)) && !has_call(theirs, call_at(given, i)))
            return grade_new(GRADE_FORBIDDEN,
                             "Keep the print calls, and change when they run. Put back `%s`.",
                             call_at(given, i)->text);
    for (guint i = 0; i < theirs->len; i++)
        if (!has_call(given, call_at(theirs, i)) && !has_call(ours, call_at(theirs, i)))
            return at_call(grade_new(GRADE_FORBIDDEN,
                                     "Keep to the print calls that the program has. Take out `%s`.",
                                     call_at(theirs, i)->text),
                           theirs, i);
    int moved = in_place && first_moved(given, ours) < 0 ? first_moved(given, theirs) : -1;
    if (moved < 0)
        return NULL;
    return at_call(grade_new(GRADE_FORBIDDEN, "Keep the print calls in their order in the code, "
                                              "each once, and change when they run."),
                   theirs, moved);
}
