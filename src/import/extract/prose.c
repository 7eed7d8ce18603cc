// Plain text to blocks. Nothing marks its code, so code is the runs of lines that parse.
#include "import/extract/prose.h"

#include "base/word_list.h"
#include "import/extract/cues.h"
#include "import/extract/repair.h"
#include "import/extract/snippet.h"
#include "syntax/facts/prints.h"
#include "syntax/parse/lexer.h"

enum { LONGEST_STATEMENT = 400, LONGEST_UNCERTAIN_STATEMENT = 20, LONGEST_HEADING = 100 };

typedef enum { LINE_BLANK, LINE_COMMENT, LINE_CODE, LINE_PROSE } LineKind;

typedef struct {
    const char *text;
    LineKind kind;
    int opened;          // brackets, less those that it closes
    char last;           // its last character outside a comment
    bool starts_program; // a question stood before it on its line
    bool is_torn;        // it is code with something else glued to it
} ProseLine;

typedef struct {
    char **texts;
    ProseLine *lines;
    int count;
} Prose;

static const char *skip_spaces(const char *text) {
    while (*text && (g_unichar_isspace(g_utf8_get_char(text)) || g_str_has_prefix(text, "\u200b")))
        text = g_utf8_next_char(text);
    return text;
}

// Lexes one line of a statement. `open` is the mark that began a template or comment which is still
// open, or ""; the result is the same for the line's end.
static const char *scan_line(ProseLine *line, Lexer *lexer, const char *open) {
    g_autofree char *text = g_strconcat(open, line->text, "\n", NULL);
    lexer->code = text;
    lexer->offset = line->opened = 0;
    line->last = 0;
    GArray *comments = g_array_set_size(lexer->comments, 0);
    for (Lexeme lexeme; lexeme = lexer_next(lexer), !lexeme_is_end(&lexeme);) {
        char first = text[lexeme.token.start], last = text[lexeme.token.end - 1];
        if (lexeme.token.kind == TOKEN_INVALID && strchr("`}", first))
            return "`";
        if (lexeme.token.kind == TOKEN_INVALID && strchr("'\"", first)) {
            lexer->offset = lexeme.token.start + 1; // an apostrophe, or a part of a regex
            last = first;
        }
        line->opened += (strchr("([{", last) != NULL) - (strchr(")]}", first) != NULL);
        line->last = last;
    }
    // Only a comment that is still open takes in the line feed.
    bool in_comment = comments->len && !text[g_array_index(comments, Token, comments->len - 1).end];
    return in_comment ? "/* " : "";
}

static bool ends_open(const ProseLine *line) {
    return line->last && strchr("{([,>=&|+", line->last);
}

static bool continues_statement(const char *text) {
    if (text[0] == '.' && g_ascii_isalpha(text[1]))
        return true;
    return (word_list_starts("|else|catch|finally|{|? |: |&&", text) ||
            g_str_has_prefix(text, "||")) &&
           strpbrk(text, "({'\"");
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Lexer, lexer_clear)

// The line after the statement that starts at `first`, or 0 when it does not end in time.
static int statement_end(Prose *prose, int first, int longest) {
    int depth = 0;
    size_t bytes = 0;
    const char *open = "";
    g_autoptr(GArray) comments = g_array_new(FALSE, FALSE, sizeof(Token));
    g_auto(Lexer) lexer;
    lexer_init(&lexer, "", comments);
    for (int i = first; i < prose->count && i - first < longest; i++) {
        ProseLine *line = &prose->lines[i];
        bytes += strlen(line->text);
        if (bytes > 2 * (size_t)LIMIT_SOURCE_BYTES)
            return 0;
        open = scan_line(line, &lexer, open);
        depth += line->opened;
        if (depth > 0 || *open || (ends_open(line) && i + 1 < prose->count))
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
    bool is_declaration = word_list_starts("|let |var |import |await ", text);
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
    const ProseLine *last = &prose->lines[end - 1];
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
    return snippet_prints(code) && snippet_has_function(code) && repair_can_parse(code) ? end : 0;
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

// What a page's code box leaves behind when it is copied.
static bool is_caption(const char *text) {
    g_autofree char *lower = g_ascii_strdown(text, -1);
    return word_list_has("|js|javascript|text|plaintext|bash|copy|copy code|copy edit|复制代码",
                         lower);
}

// As in "Q: CODE" or "What prints? CODE".
static void drop_question(Prose *prose, int index) {
    ProseLine *line = &prose->lines[index];
    size_t words = strcspn(line->text, "(={/");
    const char *code = line->text[words] ? word_list_find(QUESTION_MARKS, line->text, words) : NULL;
    if (!code && line->text[words] && (code = word_list_find(": ：", line->text, words)) &&
        !cues_in(CUE_QUESTION, line->text, code - line->text))
        return;
    if (!code || !snippet_line_is_code(code) || snippet_line_is_code(line->text) ||
        !strchr(";{)", code[strlen(code) - 1]))
        return;
    code = skip_spaces(code);
    line->text = memmove(prose->texts[index], code, strlen(code) + 1);
    line->starts_program = true;
}

// Whether a line of prose ends as the first line of a program would.
static bool ends_in_code(const char *text) {
    const char *declared = word_list_find("| let | const | var ", text, strlen(text));
    const char *value = declared ? declared + strcspn(declared, " ") : "";
    if (g_str_has_prefix(value, " = ") && !strchr(value + 3, ' ') && !strpbrk(value, ".:?"))
        return true;
    return g_str_has_suffix(text, ");") || g_str_has_suffix(text, ") {") ||
           g_str_has_suffix(text, "=> {") ||
           (prints_mentioned(text) && g_str_has_suffix(text, ")") && !g_str_has_suffix(text, "()"));
}

// Whether the line starts with a print that the code just above it does not have. A sentence about
// that code would quote one that it has.
static bool adds_a_print(const Prose *prose, int index) {
    const char *text = prose->lines[index].text;
    g_autofree char *call = g_strndup(text, strcspn(text, ")"));
    if (!prints_mentioned(call) || !snippet_line_is_code(call) || g_str_has_suffix(call, "("))
        return false;
    for (int i = index - 1;
         i >= 0 && prose->lines[i].kind != LINE_PROSE && index - i < LONGEST_STATEMENT; i--)
        if (strstr(prose->lines[i].text, call))
            return false;
    return true;
}

// Whether it starts as the last line would, and is no sentence about that code.
static bool starts_in_code(const char *text, bool touches_code) {
    const char *close = strrchr(text, ')');
    size_t name = strcspn(text, " (");
    if (!close || text[name] != '(' || !g_ascii_isalpha(*text) || memchr(text, ':', name))
        return false;
    return close[1] == ';' ? touches_code || close[2] != ' ' : close[1] && strchr("[<`", close[1]);
}

// A stray line inside a program, as a comment that has lost its mark.
static bool is_stray(const char *text) {
    return g_ascii_islower(*text) && !strchr(text, ':') &&
           !word_list_occurs(QUESTION_MARKS, text) && !cues_in_text(CUE_ANSWER, text) &&
           !cues_in_text(CUE_QUESTION, text) && !is_caption(text);
}

static const ProseLine *neighbour(const Prose *prose, int index, int step) {
    do
        index += step;
    while (index >= 0 && index < prose->count && prose->lines[index].kind == LINE_BLANK);
    return index >= 0 && index < prose->count ? &prose->lines[index] : NULL;
}

// What is left of a program without such a line may well run, but it is another program. So the
// line joins it, and the whole is refused.
static void join_torn_lines(Prose *prose) {
    for (int i = 0; i < prose->count; i++) {
        ProseLine *line = &prose->lines[i];
        if (line->kind != LINE_PROSE)
            continue;
        const ProseLine *above = neighbour(prose, i, -1), *below = neighbour(prose, i, 1);
        bool follows = above && above->kind == LINE_CODE && !above->is_torn;
        bool precedes = below && below->kind == LINE_CODE && !below->starts_program;
        line->is_torn = (precedes && ends_in_code(line->text)) ||
                        (follows && starts_in_code(line->text, above == line - 1)) ||
                        (follows && above == line - 1 && adds_a_print(prose, i)) ||
                        (follows && precedes && below - above == 2 && is_stray(line->text));
        line->kind = line->is_torn ? LINE_CODE : LINE_PROSE;
    }
}

static void classify(Prose *prose) {
    for (int i = 0; i < prose->count;) {
        drop_question(prose, i);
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

static void prose_init(Prose *prose, const char *text) {
    prose->texts = g_strsplit(text, "\n", -1);
    prose->count = (int)g_strv_length(prose->texts);
    prose->lines = g_new0(ProseLine, prose->count);
    for (int i = 0; i < prose->count; i++)
        prose->lines[i].text = skip_spaces(g_strchomp(prose->texts[i]));
    classify(prose);
    join_torn_lines(prose);
}

static void prose_clear(Prose *prose) {
    g_strfreev(prose->texts);
    g_free(prose->lines);
}

// A short line that is no sentence, with nothing directly above or below.
static bool is_heading(const char *text) {
    glong length = g_utf8_strlen(text, -1);
    const char *end = g_utf8_offset_to_pointer(text, length - 1);
    gunichar last = g_utf8_get_char(end);
    bool is_question = word_list_has(QUESTION_MARKS, end);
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
        bool is_torn = prose->lines[first].is_torn;
        for (end = first + 1; end < prose->count; end++) {
            const ProseLine *next = &prose->lines[end];
            if ((next->kind == LINE_PROSE) != is_prose || next->starts_program)
                break;
            is_torn |= next->is_torn;
        }
        if (is_prose) {
            add_paragraph(blocks, prose, first, end, line);
        } else {
            g_autofree char *code = join(prose, first, end);
            if (*skip_spaces(code))
                blocks_add(blocks, BLOCK_CODE, line + first, code, is_torn ? "js" : NULL);
        }
    }
}

void prose_split(GArray *blocks, const char *text, int line) {
    Prose prose;
    prose_init(&prose, text);
    add_blocks(blocks, &prose, line);
    prose_clear(&prose);
}

// A line that did not parse may also be code with a mistake in it.
static bool is_surely_prose(const char *text) {
    const char *sign = strpbrk(text, "=;");
    bool has_arrows = sign && g_str_has_prefix(sign, "=>") && !strpbrk(text, "(;");
    return snippet_line_is_rule(text) ||
           (!snippet_line_is_code(text) && (!sign || has_arrows) && !prints_mentioned(text) &&
            (!g_ascii_ispunct(*text) || strchr("'\"->[", *text)));
}

static bool mixes_code_and_prose(const Prose *prose) {
    bool has_code = false, has_prose = false;
    for (const ProseLine *line = prose->lines; line < prose->lines + prose->count; line++) {
        if (line->kind == LINE_PROSE && !is_surely_prose(line->text))
            return false;
        has_code |= line->kind == LINE_CODE;
        has_prose |= line->kind == LINE_PROSE;
    }
    return has_code && has_prose;
}

bool prose_split_programs(GArray *blocks, const char *text, int line) {
    Prose prose;
    prose_init(&prose, text);
    bool is_mixed = mixes_code_and_prose(&prose);
    if (is_mixed)
        add_blocks(blocks, &prose, line);
    prose_clear(&prose);
    return is_mixed;
}
