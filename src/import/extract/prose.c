// Plain text to blocks. Nothing marks its code, so code is the runs of lines that parse.
#include "import/extract/blocks.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"

enum { LONGEST_STATEMENT = 400, LONGEST_UNCERTAIN_STATEMENT = 20, LONGEST_HEADING = 100 };

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_CODE, LINE_PROSE } LineKind;

typedef struct {
    const char *text;
    LineKind kind;
    int opened; // brackets, less those that it closes
    char last;  // its last character outside a comment
} Line;

typedef struct {
    char **texts;
    Line *lines;
    int count;
} Prose;

static const char *skip_spaces(const char *text) {
    while (*text && (g_unichar_isspace(g_utf8_get_char(text)) || g_str_has_prefix(text, "\u200b")))
        text = g_utf8_next_char(text);
    return text;
}

// Passes over the rest of a string. Returns NULL when it does not end on this line.
static const char *skip_string(const char *at, char quote) {
    for (; *at && *at != quote; at++)
        at += *at == '\\' && at[1];
    return *at ? at : NULL;
}

// `open` is the '`' or '*' of a template or comment that is open, or 0; the result is the same
// for the line's end.
static char scan_line(Line *line, char open) {
    line->opened = 0;
    line->last = 0;
    for (const char *at = line->text; *at; at++) {
        if (open) {
            at = open == '*' ? strstr(at, "*/") : skip_string(at, '`');
            if (!at)
                break;
            at += open == '*';
            line->last = open == '*' ? line->last : '`';
            open = 0;
        } else if (at[0] == '/' && at[1] == '/') {
            break;
        } else if (*at == '`' || (at[0] == '/' && at[1] == '*')) {
            at += *at == '/';
            open = *at;
        } else if (*at == '"' || *at == '\'') {
            const char *end = skip_string(at + 1, *at);
            at = end ? end : at;
            line->last = *at;
        } else if (!g_ascii_isspace(*at)) {
            line->opened += strchr("([{", *at) ? 1 : strchr(")]}", *at) ? -1 : 0;
            line->last = *at;
        }
    }
    return open;
}

static bool ends_open(const Line *line) {
    return line->last && strchr("{([,>=&|+", line->last);
}

static bool continues_statement(const char *text) {
    static const char *const starts[] = {"else", "catch", "finally", "{", "? ", ": ", "&&", "||"};
    if (text[0] == '.' && g_ascii_isalpha(text[1]))
        return true;
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
        if (strncmp(text, starts[i], strlen(starts[i])) == 0)
            return strpbrk(text, "({'\"") != NULL;
    return false;
}

// The line after the statement that starts at `first`, or 0 when it does not end in time.
static int statement_end(Prose *prose, int first, int longest) {
    int depth = 0;
    char open = 0;
    for (int i = first; i < prose->count && i - first < longest; i++) {
        Line *line = &prose->lines[i];
        open = scan_line(line, open);
        depth += line->opened;
        if (depth > 0 || open || (ends_open(line) && i + 1 < prose->count))
            continue;
        int next = i + 1;
        while (next < prose->count && next < i + LONGEST_UNCERTAIN_STATEMENT &&
               (!*prose->lines[next].text || g_str_has_prefix(prose->lines[next].text, "//")))
            next++;
        if (next == prose->count || !continues_statement(prose->lines[next].text))
            return i + 1;
        i = next - 1;
    }
    return 0;
}

static char *join(const Prose *prose, int first, int end) {
    GString *text = g_string_new(NULL);
    for (int i = first; i < end; i++)
        g_string_append_c(g_string_append(text, prose->texts[i]), '\n');
    return g_string_free(text, FALSE);
}

// These parse, but are prose: "timeout", "Output: f(1)", "Example (async)", "1 2".
static bool may_start_statement(const char *text) {
    size_t word = strcspn(text, " \t(.=:[");
    // Prose in other scripts has asides in brackets too, so ask for a surer sign.
    if (!g_ascii_isprint(*text))
        return text[word] != ':' && (strpbrk(text, ";='\"`") || strstr(text, "()"));
    if (!(g_ascii_isalpha(*text) || strchr("_$([;!{'\"", *text)) || text[word] == ':')
        return false;
    if (strstr(text, "use strict") == text + 1 || strcmp(text, "{") == 0)
        return true;
    bool is_declaration = g_str_has_prefix(text, "let ") || g_str_has_prefix(text, "var ") ||
                          g_str_has_prefix(text, "import ") || g_str_has_prefix(text, "await ");
    bool is_aside = g_str_has_prefix(text + word, " (") && !g_ascii_islower(*text);
    return !strchr("'\"", *text) && !is_aside &&
           (is_declaration || strpbrk(text, "=({;") || strstr(text, "++"));
}

static int paragraph_end(const Prose *prose, int first) {
    while (first < prose->count && *prose->lines[first].text)
        first++;
    return first;
}

// The line after the statement at `first`, or 0 when there is none. A broken statement counts, so
// that the lines around it and inside it do not pass for programs.
static int code_end(Prose *prose, int first) {
    const char *text = prose->lines[first].text;
    bool is_chain = first + 1 < prose->count && g_ascii_isalpha(*text) && !strchr(text, ' ') &&
                    prose->lines[first + 1].text[0] == '.';
    if (!is_chain && !may_start_statement(text))
        return 0;
    bool is_certain = is_chain || snippet_line_is_code(text);
    int end =
        statement_end(prose, first, is_certain ? LONGEST_STATEMENT : LONGEST_UNCERTAIN_STATEMENT);
    if (!end)
        return is_certain && ends_open(&prose->lines[first]) ? paragraph_end(prose, first) : 0;
    g_autofree char *code = join(prose, first, end);
    if (repair_can_parse(code))
        return end;
    const Line *last = &prose->lines[end - 1];
    bool is_broken =
        last->last == ';' || (end > first + 1 && last->last && strchr(")}", last->last));
    return is_certain && (is_broken || snippet_is_typescript(code)) ? end : 0;
}

// The line after a listing whose lines are numbered from 1, or 0 when none starts at `first`.
static int listing_end(const Prose *prose, int first) {
    int end = first;
    while (end < prose->count && repair_line_number_length(prose->lines[end].text, end - first + 1))
        end++;
    if (end - first < 2)
        return 0;
    // A numbered list of the calls in the order that they run is no listing.
    g_autofree char *code = join(prose, first, end);
    bool has_callback = strstr(code, "=>") || strstr(code, "function");
    return has_callback && snippet_prints(code) && repair_can_parse(code) ? end : 0;
}

static int comment_end(Prose *prose, int first) {
    const char *text = prose->lines[first].text;
    if (g_str_has_prefix(text, "//"))
        return first + 1;
    if (!g_str_has_prefix(text, "/*"))
        return 0;
    for (int i = first; i < prose->count && i - first < LONGEST_STATEMENT; i++) {
        const char *close = strstr(prose->lines[i].text, "*/");
        if (close)
            return *skip_spaces(close + 2) ? 0 : i + 1;
    }
    return 0;
}

static void classify(Prose *prose) {
    for (int i = 0; i < prose->count;) {
        LineKind kind = *prose->lines[i].text ? LINE_COMMENT : LINE_BLANK;
        int end = kind == LINE_BLANK ? i + 1 : comment_end(prose, i);
        if (!end) {
            end = listing_end(prose, i);
            end = end ? end : code_end(prose, i);
            kind = end ? LINE_CODE : LINE_PROSE;
        }
        for (end = MAX(end, i + 1); i < end; i++)
            prose->lines[i].kind = kind;
    }
}

static void prose_read(Prose *prose, const char *text) {
    prose->texts = g_strsplit(text, "\n", -1);
    prose->count = (int)g_strv_length(prose->texts);
    prose->lines = g_new0(Line, prose->count);
    for (int i = 0; i < prose->count; i++)
        prose->lines[i].text = skip_spaces(g_strchomp(prose->texts[i]));
    classify(prose);
}

static void prose_clear(Prose *prose) {
    g_strfreev(prose->texts);
    g_free(prose->lines);
}

// What a page's code box leaves behind when it is copied.
static bool is_caption(const char *text) {
    static const char *const captions[] = {"js",   "javascript", "text",      "plaintext", "bash",
                                           "copy", "copy code",  "copy edit", "复制代码",  NULL};
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return g_strv_contains(captions, lower);
}

// A short line that is no sentence, with nothing directly above or below.
static bool is_heading(const char *text) {
    glong length = g_utf8_strlen(text, -1);
    gunichar last = g_utf8_get_char(g_utf8_offset_to_pointer(text, length - 1));
    bool is_question = last == '?' || last == 0xFF1F || last == 0x61F;
    return length <= LONGEST_HEADING &&
           g_unichar_isalpha(g_utf8_get_char(text + strspn(text, "0123456789.) #"))) &&
           (is_question || (!strpbrk(text, ":,\t") && (last == ')' || !g_unichar_ispunct(last))));
}

static void add_paragraph(GArray *blocks, const Prose *prose, int first, int end, int line) {
    first += is_caption(prose->lines[first].text);
    end -= first < end && is_caption(prose->lines[end - 1].text);
    g_autofree char *text = join(prose, first, end);
    bool heading = end == first + 1 && is_heading(prose->lines[first].text);
    blocks_add(blocks, heading ? BLOCK_HEADING : BLOCK_TEXT, line + first, text, NULL);
}

static void add_blocks(GArray *blocks, const Prose *prose, int line) {
    for (int first = 0, end; first < prose->count; first = end) {
        bool is_prose = prose->lines[first].kind == LINE_PROSE;
        for (end = first + 1; end < prose->count; end++)
            if ((prose->lines[end].kind == LINE_PROSE) != is_prose)
                break;
        if (is_prose) {
            add_paragraph(blocks, prose, first, end, line);
        } else {
            g_autofree char *code = join(prose, first, end);
            if (*skip_spaces(code))
                blocks_add(blocks, BLOCK_CODE, line + first, code, NULL);
        }
    }
}

void blocks_from_prose(GArray *blocks, const char *text, int line) {
    Prose prose;
    prose_read(&prose, text);
    add_blocks(blocks, &prose, line);
    prose_clear(&prose);
}

// A line that did not parse may also be code with a mistake in it.
static bool is_surely_prose(const char *text) {
    return !snippet_line_is_code(text) && !strpbrk(text, "=;") && !snippet_prints(text) &&
           (g_unichar_isalnum(g_utf8_get_char(text)) || strchr("'\"->[", *text));
}

static bool mixes_code_and_prose(const Prose *prose) {
    bool has_code = false, has_prose = false;
    for (const Line *line = prose->lines; line < prose->lines + prose->count; line++) {
        if (line->kind == LINE_PROSE && !is_surely_prose(line->text))
            return false;
        has_code |= line->kind == LINE_CODE;
        has_prose |= line->kind == LINE_PROSE;
    }
    return has_code && has_prose;
}

bool blocks_from_code_with_prose(GArray *blocks, const char *text, int line) {
    Prose prose;
    prose_read(&prose, text);
    bool is_mixed = mixes_code_and_prose(&prose);
    if (is_mixed)
        add_blocks(blocks, &prose, line);
    prose_clear(&prose);
    return is_mixed;
}
