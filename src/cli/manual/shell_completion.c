// Completion scripts for shells, made from the table of commands.
#include "cli/manual/usage.h"
#include "cli/options.h"

static bool takes_files(const Command *command) {
    const char *operands = command->operands ? command->operands : "";
    return strstr(operands, "TARGET") || strstr(operands, "PATH") || strstr(operands, "FILE");
}

// The values that an option can have, parted by spaces; NULL when they cannot be listed.
static char *values_of(const Option *option) {
    if (option->kind == OPTION_CHOICE)
        return g_strdelimit(g_strdup(option->value), "|", ' ');
    if (option->kind != OPTION_TOPIC)
        return NULL;
    GString *ids = g_string_new(topic_id(0));
    for (Topic topic = 1; topic < TOPIC_COUNT; topic++)
        g_string_append_printf(ids, " %s", topic_id(topic));
    return g_string_free(ids, FALSE);
}

static const Command *default_command(void) {
    return options_find_command(OPTIONS_DEFAULT_COMMAND, NULL);
}

// With no word yet, `command` is the default one and the commands' names are offered too.
static void append_bash_case(GString *out, const char *word, const Command *command,
                             const char *operands) {
    g_autoptr(GPtrArray) options = options_of(command);
    g_autoptr(GString) names = g_string_new(*word ? "" : " --version");
    g_string_append_printf(out, "    '%s')\n        case $previous in\n", word);
    for (guint i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        g_autofree char *values = values_of(option);
        g_string_append_printf(names, " --%s", option->name);
        if (option->kind == OPTION_FILE)
            g_string_append_printf(out, "        --%s) files=yes ;;\n", option->name);
        else if (option->kind != OPTION_FLAG)
            g_string_append_printf(out, "        --%s) words='%s' ;;\n", option->name,
                                   values ? values : "");
    }
    g_string_append_printf(out,
                           "        *) if [[ $current == -* ]]; then words='%s'; else %s; fi ;;\n"
                           "        esac ;;\n",
                           names->str + 1, operands);
}

void manual_bash_completion(GString *out) {
    g_autoptr(GString) names = g_string_new("");
    g_autoptr(GString) cases = g_string_new("");
    for (const Command *const *each = options_commands(); *each; each++) {
        if ((*each)->group == GROUP_HIDDEN)
            continue;
        g_string_append_printf(names, "%s%s", names->len ? " " : "", (*each)->name);
        append_bash_case(cases, (*each)->name, *each, takes_files(*each) ? "files=yes" : ":");
    }
    append_bash_case(cases, "", default_command(), "words=$commands");
    g_string_append_printf(
        out,
        "# shellcheck shell=bash\n"
        "_loopdrill() {\n"
        "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
        "    local commands='%s' command='' words='' files='' word\n"
        "    for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
        "        [[ -z $command && \" $commands \" == *\" $word \"* ]] && command=$word\n"
        "    done\n"
        "    case $command in\n%s    esac\n"
        "    if [[ $files ]]; then\n"
        "        compopt -o default 2>/dev/null\n"
        "        COMPREPLY=()\n"
        "    else\n"
        "        mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
        "    fi\n"
        "}\n"
        "complete -F _loopdrill loopdrill\n",
        names->str, cases->str);
}

static void append_quoted(GString *out, const char *text) {
    g_autofree char *quoted = g_shell_quote(text);
    g_string_append_printf(out, " \\\n        %s", quoted);
}

static void append_zsh_options(GString *out, const Command *command) {
    g_autoptr(GPtrArray) options = options_of(command);
    for (guint i = 0; i < options->len; i++) {
        const Option *option = options->pdata[i];
        g_autofree char *values = values_of(option);
        g_autofree char *help = g_strdelimit(g_strdup(option->help), "[]", ' ');
        g_autoptr(GString) spec = g_string_new(option->kind == OPTION_TOPIC ? "*" : "");
        g_string_append_printf(spec, "--%s%s[%s]", option->name, option->value ? "=" : "", help);
        if (values)
            g_string_append_printf(spec, ":%s:(%s)", option->name, values);
        else if (option->value)
            g_string_append_printf(spec, ":%s:%s", option->name,
                                   option->kind == OPTION_FILE ? "_files" : " ");
        append_quoted(out, spec->str);
    }
}

void manual_zsh_completion(GString *out) {
    g_autoptr(GString) cases = g_string_new("");
    g_string_append(out, "#compdef loopdrill\n\nlocal curcontext=$curcontext state line "
                         "ret=1\nlocal -a commands\ncommands=(");
    for (const Command *const *each = options_commands(); *each; each++) {
        if ((*each)->group == GROUP_HIDDEN)
            continue;
        g_autofree char *entry = g_strdup_printf("%s:%s", (*each)->name, (*each)->summary);
        append_quoted(out, entry);
        g_string_append_printf(cases, "    %s) _arguments", (*each)->name);
        append_zsh_options(cases, *each);
        if ((*each)->operands)
            append_quoted(cases, takes_files(*each) ? "*:file:_files" : "*: : ");
        g_string_append(cases, " && ret=0 ;;\n");
    }
    append_zsh_options(g_string_append(out, ")\n\n_arguments -C"), default_command());
    g_string_append_printf(out,
                           " \\\n        '1: :->command' '*:: :->arguments' && ret=0\n\n"
                           "case $state in\n"
                           "command) _describe command commands && ret=0 ;;\n"
                           "arguments)\n    case $line[1] in\n%s    esac ;;\n"
                           "esac\nreturn ret\n",
                           cases->str);
}
