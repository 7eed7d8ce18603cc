// The man page, made from the table of commands.
#include "cli/manual/usage.h"
#include "cli/options.h"

static const char CLOSING_SECTIONS[] =
    ".SH EXIT STATUS\n"
    ".TP\n.B 0\nSuccess.\n"
    ".TP\n.B 1\nA wrong answer or solution, or an import that fails \\fB\\-\\-strict\\fR.\n"
    ".TP\n.B 2\nBad usage or input, an unclear answer, or code that cannot be simulated.\n"
    ".SH ENVIRONMENT\n"
    ".TP\n.B LOOPDRILL_DB\nThe database to use without \\fB\\-\\-db\\fR.\n"
    ".TP\n.B XDG_DATA_HOME\nOtherwise the database is in the folder \\fIloopdrill\\fR here, or in "
    "\\fI~/.local/share\\fR.\n"
    ".TP\n.BR VISUAL \", \" EDITOR\nThe editor for exercises and puzzles; otherwise \\fBvi\\fR.\n"
    ".TP\n.B NO_COLOR\nTurns colour off.\n"
    ".TP\n.B COLUMNS\nThe width to wrap at when the output is not a terminal.\n";

// One line of text for roff, with `backticks` as bold.
static void append_text(GString *out, const char *text) {
    bool in_code = false;
    g_string_append(out, *text == '.' ? "\\&" : "");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if (c == '`')
            g_string_append(out, (in_code = !in_code) ? "\\fB" : "\\fR");
        else if (c == '-' || c == '\\' || c == '\'')
            g_string_append(out, c == '-' ? "\\-" : c == '\\' ? "\\e" : "\\(aq");
        else if (c >= 0x80)
            g_string_append_printf(out, "\\[u%04X]", c);
        else
            g_string_append_c(out, c == '\n' ? ' ' : *text);
    }
    g_string_append_c(out, '\n');
}

static void append_paragraphs(GString *out, const char *text) {
    g_auto(GStrv) paragraphs = g_strsplit(text, "\n\n", -1);
    for (int i = 0; paragraphs[i]; i++)
        append_text(g_string_append(out, i > 0 ? ".PP\n" : ""), paragraphs[i]);
}

static void append_term(GString *out, const char *lead, const char *term, const char *meaning) {
    g_autofree char *bold = g_strdup_printf("`%s%s`", lead, term);
    append_text(g_string_append(out, ".TP\n"), bold);
    append_text(out, meaning);
}

static void append_options(GString *out, const Command *command) {
    g_autoptr(GPtrArray) options = options_of(command);
    for (guint i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        g_autofree char *usage = help_option_usage(option);
        bool is_everywhere = strcmp(option->name, "db") == 0 || strcmp(option->name, "help") == 0;
        if (!command || !is_everywhere)
            append_term(out, "", usage, option->help);
    }
}

static void append_command(GString *out, const Command *command) {
    g_autofree char *usage = help_usage(command);
    append_text(g_string_append(out, ".SS "), usage);
    append_paragraphs(out, command->description ? command->description : command->summary);
    append_options(out, command);
    for (const Example *example = command->examples; example && example->arguments; example++)
        append_term(out, "loopdrill ", example->arguments, example->purpose);
}

void manual_page(GString *out) {
    g_string_append(out, ".TH LOOPDRILL 1 \"\" \"loopdrill " LOOPDRILL_VERSION "\"\n"
                         ".SH NAME\nloopdrill \\- practise JavaScript event-loop questions\n"
                         ".SH SYNOPSIS\n.B loopdrill\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n"
                         ".SH DESCRIPTION\n");
    append_text(out, HELP_INTRODUCTION);
    append_options(g_string_append(out, ".SH OPTIONS\n"), NULL);
    g_string_append(out, ".SH COMMANDS\n");
    for (const Command *const *each = options_commands(); *each; each++)
        if ((*each)->group != GROUP_HIDDEN)
            append_command(out, *each);
    g_string_append(out, CLOSING_SECTIONS);
}
