#include "generate/relabel.h"

#include "base/shuffle.h"
#include "generate/label_styles.h"
#include "syntax/facts/prints.h"

#include <string.h>

// A place where a label is written.
typedef struct {
    int start, end;
    int label; // index into the program's labels
    bool is_number;
} LabelSite;

typedef struct {
    const char *code;
    const Tokens *tokens;
    const Outcome *outcome;
    GPtrArray *labels;
    GArray *sites;
    bool passes_labels; // some label reaches its print from elsewhere
} LabelSearch;

static bool is_word_byte(char byte) {
    return g_ascii_isalnum(byte) || (byte & 0x80);
}

static bool has_whole_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)); at++) {
        bool joins_left = at > text && g_ascii_isalpha(at[-1]);
        if (!joins_left && !g_ascii_isalpha(at[strlen(word)]))
            return true;
    }
    return false;
}

static bool is_printed(const Order *order, const char *label) {
    for (int i = 0; i < order->print_count; i++) {
        if (has_whole_word(order->prints[i].text, label))
            return true;
    }
    return false;
}

static bool token_in(const LabelSearch *search, int index, const char *words) {
    return scripts_token_in(search->code, search->tokens, index, words);
}

static bool opens_print(const LabelSearch *search, int index) {
    return prints_opens_call(search->code, search->tokens, index);
}

// Whether the token is the only argument of a print.
static bool is_whole_print(const LabelSearch *search, int index) {
    return opens_print(search, index - 1) && token_in(search, index + 1, ")");
}

// The token's text without its delimiters. Unless it is a whole print, the punctuation at its
// ends stays as well, since it joins the label to a value: 'total: ' + n.
static LabelSite site_of(const LabelSearch *search, int index) {
    const Token *token = &search->tokens->items[index];
    const char *code = search->code;
    if (token->kind == TOKEN_NUMBER)
        return (LabelSite){.start = token->start, .end = token->end, .is_number = true};
    LabelSite site = {.start = token->start + 1,
                      .end = token->end - 1 - (code[token->end - 1] == '{')};
    if (is_whole_print(search, index))
        return site;
    while (site.start < site.end && !is_word_byte(code[site.start]))
        site.start++;
    while (site.start < site.end && !is_word_byte(code[site.end - 1]))
        site.end--;
    return site;
}

// Whether the string could have been printed, had things gone another way. Such a label must
// change too, or those that do change would give away what prints. `call` is the token that opens
// the arguments around it, or NONE.
static bool may_be_label(const LabelSearch *search, int index, int call) {
    static const char TESTS[] = "=== !== == != case";
    if (token_in(search, index - 1, TESTS) || token_in(search, index + 1, TESTS) ||
        prints_is_name(search->code, search->tokens, index))
        return false;
    if (call == NONE)
        return index > 0; // or else it is a directive
    if (token_in(search, call - 2, "."))
        return opens_print(search, call) ||
               token_in(search, call - 1, "resolve reject then nextTick");
    return !prints_opens_naming(search->code, search->tokens, call);
}

static bool is_label(const LabelSearch *search, const char *text) {
    return g_ptr_array_find_with_equal_func(search->labels, text, g_str_equal, NULL);
}

static void add_site(LabelSearch *search, LabelSite site, const char *label) {
    guint known;
    if (!g_ptr_array_find_with_equal_func(search->labels, label, g_str_equal, &known)) {
        known = search->labels->len;
        g_ptr_array_add(search->labels, g_strdup(label));
    }
    site.label = known;
    g_array_append_val(search->sites, site);
}

static void consider(LabelSearch *search, int index, int call, bool in_print) {
    const Token *token = &search->tokens->items[index];
    bool is_whole = is_whole_print(search, index);
    if (token->kind != TOKEN_STRING && token->kind != TOKEN_TEMPLATE &&
        !(token->kind == TOKEN_NUMBER && is_whole))
        return;
    LabelSite site = site_of(search, index);
    g_autofree char *label = g_strndup(search->code + site.start, site.end - site.start);
    g_autofree char *written = g_strndup(search->code + token->start, token->end - token->start);
    bool has_codes = !is_whole && strpbrk(written, "%\\");
    if (!*label || has_codes)
        return;
    if (is_printed(&search->outcome->orders[0], label)) {
        search->passes_labels |= !in_print;
        add_site(search, site, label);
    } else if (is_label(search, label) ||
               ((in_print || search->passes_labels) && may_be_label(search, index, call))) {
        add_site(search, site, label);
    }
}

static void find_sites(LabelSearch *search, RelabelReach reach) {
    g_array_set_size(search->sites, 0);
    int *calls = g_new(int, search->tokens->count + 1); // the open parentheses
    int depth = 0, prints = 0;
    calls[0] = NONE;
    for (int i = 0; i < search->tokens->count && search->labels->len <= LABELS_MAX; i++) {
        if (token_in(search, i, "(")) {
            calls[++depth] = i;
            prints += opens_print(search, i);
        } else if (depth && token_in(search, i, ")")) {
            prints -= opens_print(search, calls[depth--]);
        } else if (prints || reach == RELABEL_EVERYWHERE) {
            consider(search, i, calls[depth], prints);
        }
    }
    g_free(calls);
}

static LabelStyle choose_style(GRand *rand, const LabelSearch *search) {
    const Order *usual = &search->outcome->orders[0];
    bool is_latin = true;
    for (int i = 0; i < usual->print_count; i++) {
        const char *text = usual->prints[i].text;
        // Letters and numbers would be lost among the values that the program computes.
        if (!is_label(search, text))
            return LABELS_WORDS;
        is_latin &= g_str_is_ascii(text);
    }
    // Every keyboard has digits.
    return is_latin ? g_rand_int_range(rand, 0, LABELS_STYLE_COUNT) : LABELS_NUMBERS;
}

char *relabel(GRand *rand, const char *code, const Outcome *outcome, RelabelReach reach) {
    g_autoptr(Tokens) tokens = scripts_tokens(code, outcome->form);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) sites = g_array_new(false, false, sizeof(LabelSite));
    LabelSearch search = {code, tokens, outcome, labels, sites, false};
    // A label that one pass finds may also stand in a place that the pass had left behind.
    for (int known = -1; known < (int)labels->len;) {
        known = labels->len;
        find_sites(&search, reach);
    }
    if (!labels->len || labels->len > LABELS_MAX)
        return NULL;

    LabelStyle style = choose_style(rand, &search);
    const char *fresh[LABELS_MAX];
    label_styles_choose(rand, style, fresh);
    shuffle_pointers(rand, (void **)fresh, labels->len);

    GString *out = g_string_new(NULL);
    int copied = 0;
    for (guint i = 0; i < sites->len; i++) {
        const LabelSite *site = &g_array_index(sites, LabelSite, i);
        const char *quote = site->is_number && style != LABELS_NUMBERS ? "'" : "";
        g_string_append_len(out, code + copied, site->start - copied);
        g_string_append_printf(out, "%s%s%s", quote, fresh[site->label], quote);
        copied = site->end;
    }
    return g_string_free(g_string_append(out, code + copied), false);
}
