// Quick judgements on a stretch of text that may be JavaScript. The engine has the last word.
#pragma once

#include <stdbool.h>

bool snippet_parses(const char *text);

// Outside its strings and comments, it names something that prints; or has a function.
bool snippet_prints(const char *code);
bool snippet_has_function(const char *code);

// In how many places it prints, and one more if it has a loop.
int snippet_print_count(const char *code);

// The length up to the end of the line with its "use strict" directive, or 0 if it has none.
int snippet_strict_length(const char *code);

// It has nothing but comments.
bool snippet_is_comments(const char *code);

// It is meant as code, even if broken, rather than being output or prose.
bool snippet_is_code(const char *text);

// The same for one line, which must begin or end as only code does.
bool snippet_line_is_code(const char *line);

// The line is a rule, as "-----" or "=====".
bool snippet_line_is_rule(const char *line);

// For text that does not parse: it has type annotations or TypeScript's declarations.
bool snippet_is_typescript(const char *text);

// It is HTML with a script.
bool snippet_is_page(const char *text);

// Without blank lines at either end or an indentation that all lines share. Free with g_free.
char *snippet_trim(const char *text);

// With spaces for its no-break spaces. Free with g_free.
char *snippet_plain_spaces(const char *text);

// How many line ends come before the first visible character.
int snippet_blank_lines(const char *text);

// The start of the next line, or NULL after the last.
const char *snippet_next_line(const char *line);

// A comment's text without its delimiters, or the stars that start its lines. Free with g_free.
char *snippet_comment_text(const char *comment, int length);
