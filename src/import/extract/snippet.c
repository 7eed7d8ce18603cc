#include "import/extract/snippet.h"

#include "syntax/facts/survey.h"

#include <glib.h>

static bool has_any(const char *text, const char *const *needles) {
    for (; *needles; needles++)
        if (strstr(text, *needles))
            return true;
    return false;
}

static bool starts_with_any(const char *text, const char *const *prefixes) {
    for (; *prefixes; prefixes++)
        if (strncmp(text, *prefixes, strlen(*prefixes)) == 0)
            return true;
    return false;
}

bool snippet_parses(const char *text) {
    g_autoptr(Survey) survey = survey_new(text);
    return survey->parsed;
}

bool snippet_prints(const char *text) {
    static const char *const printers[] = {"console.log",   "console.err",
                                           "console.warn",  "console.info",
                                           "console.debug", "console.time",
                                           "console.dir",   "console.table",
                                           "} = console",   "alert(",
                                           "alert (",       "(alert)",
                                           "stdout.write",  NULL};
    return has_any(text, printers);
}

// As `name(` or `object.name(`, with nothing between the name and its bracket.
static bool starts_with_call(const char *line) {
    const char *at = line;
    while (g_ascii_isalnum(*at) || (*at && strchr("_$.", *at)))
        at++;
    return at > line && !g_ascii_isdigit(*line) && *at == '(';
}

// Only the first line of `line` counts.
bool snippet_line_is_code(const char *line) {
    static const char *const keywords[] = {
        "const ",  "let ",  "var ",   "function",  "async ",  "await ", "class ",     "import ",
        "export ", "new ",  "for (",  "for(",      "while (", "if (",   "interface ", "type ",
        "enum ",   "try {", "(async", "(function", "(() =>",  NULL};
    line += strspn(line, " \t");
    size_t length = strcspn(line, "\n");
    while (length && g_ascii_isspace(line[length - 1]))
        length--;
    if (!length)
        return false;
    if (starts_with_any(line, keywords))
        return strcspn(line, "=({;\n") < length && line[length - 1] != '.';
    if (starts_with_call(line))
        return g_str_has_prefix(line, "console.") || strchr(";{(,)", line[length - 1]) ||
               memchr(line, '{', length);
    return strchr("})", *line) || line[length - 1] == '{';
}

bool snippet_is_code(const char *text) {
    const char *line = text;
    do {
        // An object that was printed over several lines has brackets at their ends too.
        if (strcspn(line, "(=\n") < strcspn(line, "\n") && snippet_line_is_code(line))
            return true;
    } while ((line = snippet_next_line(line)));
    return snippet_prints(text) && strchr(text, '(') && snippet_parses(text);
}

bool snippet_is_typescript(const char *text) {
    static const char *const marks[] = {": string", ": number",  ": boolean",  ": void",
                                        ": any",    ": unknown", "Promise<",   "Array<",
                                        "<T>",      " as const", "interface ", "enum ",
                                        ":string",  ":number",   NULL};
    return has_any(text, marks) || g_str_has_prefix(text, "type ");
}

bool snippet_is_page(const char *text) {
    return text[strspn(text, " \t\n")] == '<' && strcasestr(text, "<script");
}

static size_t shared_indentation(const char *text) {
    size_t shared = strspn(text, " \t");
    for (const char *line = text; shared && (line = strchr(line, '\n'));) {
        size_t indentation = strspn(++line, " \t");
        if (line[indentation] != '\n')
            shared = MIN(shared, indentation);
    }
    return shared;
}

char *snippet_trim(const char *text) {
    for (int blank = snippet_blank_lines(text); blank > 0; blank--)
        text = strchr(text, '\n') + 1;
    char *trimmed = g_strchomp(g_strdup(text));
    // Indentation inside a template literal is part of what prints.
    size_t shared = strchr(trimmed, '`') ? 0 : shared_indentation(trimmed);
    char *out = trimmed;
    for (const char *at = trimmed; shared && *at;) {
        at += MIN(shared, strspn(at, " \t"));
        size_t length = strcspn(at, "\n");
        length += at[length] == '\n';
        memmove(out, at, length);
        out += length;
        at += length;
    }
    if (shared)
        *out = '\0';
    return trimmed;
}

int snippet_blank_lines(const char *text) {
    int count = 0;
    for (; g_ascii_isspace(*text); text++)
        count += *text == '\n';
    return count;
}

const char *snippet_next_line(const char *line) {
    const char *end = strchr(line, '\n');
    return end ? end + 1 : NULL;
}
