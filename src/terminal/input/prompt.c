#include "terminal/input/prompt.h"

#include "base/os.h"
#include "base/text.h"
#include "terminal/text/style.h"

#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include <readline/history.h>
#include <readline/readline.h>

enum { LINE_LIMIT = 4 * 1024 * 1024, READ_SIZE = 4096, BURST_GAP_MS = 400, LOOK_GAP_MS = 60 };

static volatile sig_atomic_t interrupted, resumed, terminal_is_raw;

static void on_signal(int number) {
    if (interrupted && number == SIGINT && !terminal_is_raw)
        _exit(128 + SIGINT);
    if (number == SIGCONT)
        resumed = true;
    else
        interrupted = true;
}

void prompt_catch_signals(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        sigaction(SIGNALS[i], &action, NULL);
}

bool prompt_was_interrupted(void) {
    return interrupted;
}

bool prompt_is_interactive(void) {
    return isatty(STDIN_FILENO) && isatty(fileno(style_target()));
}

static bool must_stop(gint64 deadline) {
    return interrupted || (deadline && g_get_monotonic_time() >= deadline);
}

// Signals are held back until the wait begins, so that none slips in between the check and it.
static bool wait_once(gint64 deadline) {
    gint64 left = MAX(deadline - g_get_monotonic_time(), 0);
    struct timespec timeout = {left / G_USEC_PER_SEC, left % G_USEC_PER_SEC * 1000};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    sigset_t all, usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    bool ready =
        !interrupted && !rl_pending_signal() &&
        pselect(STDIN_FILENO + 1, &input, NULL, NULL, deadline ? &timeout : NULL, &usual) > 0;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready;
}

static bool wait_for_input(gint64 deadline) {
    while (!must_stop(deadline)) {
        if (wait_once(deadline))
            return true;
        // Readline redraws after a resize, and gives the terminal back for Ctrl-Z.
        rl_check_signals();
        if (resumed && RL_ISSTATE(RL_STATE_CALLBACK))
            rl_forced_update_display();
        resumed = false;
    }
    return false;
}

static void use_the_wait(Prompt prompt) {
    bool has_work = prompt.meanwhile;
    while (has_work && !interrupted && !wait_once(g_get_monotonic_time()))
        has_work = prompt.meanwhile(prompt.data);
}

// False at the end of input.
static bool read_more(GString *unread, gint64 deadline) {
    char chunk[READ_SIZE];
    ssize_t length = wait_for_input(deadline) ? read(STDIN_FILENO, chunk, sizeof chunk) : 0;
    g_string_append_len(unread, chunk, MAX(length, 0));
    return length > 0;
}

static char *next_plain_line(Prompt prompt) {
    gint64 deadline = prompt.deadline;
    static GString *unread;
    if (!unread)
        unread = g_string_new(NULL);
    if (!unread->len)
        use_the_wait(prompt);
    const char *end;
    for (size_t searched = 0;
         !(end = memchr(unread->str + searched, '\n', unread->len - searched));) {
        searched = unread->len;
        if (searched > LINE_LIMIT) {
            fputs("\nloopdrill: Stopped at an input line of more than 4 MiB.", stderr);
            return NULL;
        }
        if (!read_more(unread, deadline))
            break;
    }
    if (must_stop(deadline) || !unread->len)
        return NULL;
    size_t length = end ? (size_t)(end - unread->str) : unread->len;
    char *line = g_strchomp(g_utf8_make_valid(unread->str, (gssize)length));
    g_string_erase(unread, 0, (gssize)(length + (end != NULL)));
    return line;
}

// The line is echoed, so that the output reads as the exchange that it was.
static char *read_plain(Prompt prompt) {
    g_autoptr(GString) out = g_string_new(prompt.label);
    style_flush(out);
    char *line = next_plain_line(prompt);
    style_append(out, STYLE_PLAIN, line ? line : "");
    g_string_append_c(out, '\n');
    style_flush(out);
    return line;
}

// Tab completes the prompt's labels, which may hold spaces, and nothing else.
static char SEPARATORS[] = " ,;>";

static char **offered;
// The label being typed starts this many bytes before the word that readline will replace.
static int lead;

static bool fits(const char *label, const char *typed, int length) {
    g_autofree char *safe = text_safe_line(label);
    return strcmp(safe, label) == 0 && g_ascii_strncasecmp(label, typed, length) == 0;
}

static bool any_fits(const char *typed, int length) {
    for (char **label = offered; *label; label++) {
        if (fits(*label, typed, length))
            return true;
    }
    return false;
}

static char *next_match(const char *word, int state) {
    static int next;
    if (state == 0)
        next = 0;
    int length = lead + (int)strlen(word);
    while (offered[next] && !fits(offered[next], rl_line_buffer + rl_point - length, length))
        next++;
    return offered[next] ? strdup(offered[next++] + lead) : NULL;
}

// The longest run of words before the cursor that starts a label is the one being typed.
static char **complete(const char *word, int start, int end) {
    rl_attempted_completion_over = 1; // never file names
    for (int from = 0; offered && from <= start; from++) {
        bool starts_word = from == 0 || strchr(SEPARATORS, rl_line_buffer[from - 1]);
        if (starts_word && any_fits(rl_line_buffer + from, end - from)) {
            lead = start - from;
            return rl_completion_matches(word, next_match);
        }
    }
    return NULL;
}

// Puzzles are UTF-8 whatever the locale says, and so are the labels that are typed back.
static void set_up_readline(void) {
    if (rl_persistent_signal_handlers)
        return;
    os_use_utf8();
    rl_outstream = style_target();
    rl_readline_name = "loopdrill";
    rl_persistent_signal_handlers = 1;
    rl_change_environment = 0;
    rl_attempted_completion_function = complete;
    rl_completer_word_break_characters = SEPARATORS;
}

static char *entered_line;
static bool line_is_over;

static void on_line(char *line) {
    entered_line = line;
    line_is_over = true;
    rl_callback_handler_remove();
}

static char *read_edited(Prompt prompt) {
    set_up_readline();
    offered = prompt.completions;
    rl_variable_bind("completion-ignore-case", "on");
    g_autofree char *label = style_has_colour()
                                 ? g_strdup_printf("\001%s\002%s\001%s\002", style_code(STYLE_BOLD),
                                                   prompt.label, style_code(STYLE_PLAIN))
                                 : g_strdup(prompt.label);
    entered_line = NULL;
    line_is_over = false;
    terminal_is_raw = true;
    rl_callback_handler_install(label, on_line);
    use_the_wait(prompt);
    while (!line_is_over && wait_for_input(prompt.deadline))
        rl_callback_read_char();
    if (!line_is_over) {
        rl_callback_sigcleanup();
        rl_callback_handler_remove();
    }
    terminal_is_raw = false;
    offered = NULL;
    if (!entered_line) {
        fputc('\n', style_target());
        return NULL;
    }
    if (*entered_line)
        add_history(entered_line);
    char *line = g_utf8_make_valid(entered_line, -1);
    g_clear_pointer(&entered_line, free);
    return line;
}

char *prompt_line(Prompt prompt) {
    return prompt_is_interactive() ? read_edited(prompt) : read_plain(prompt);
}

void prompt_forget_lines(void) {
    clear_history();
}

static bool news_comes_first(Lookout lookout) {
    while (lookout.has_news && !interrupted &&
           !wait_for_input(g_get_monotonic_time() + LOOK_GAP_MS * G_TIME_SPAN_MILLISECOND)) {
        if (lookout.has_news(lookout.data))
            return true;
    }
    return false;
}

// Returns 0 to stop, and the suspend key as well as `keys`. Someone who types a word here has not
// noticed the menu, so after a stray letter the rest of that burst chooses nothing.
static char read_key(const char *keys, const struct termios *usual, Lookout lookout) {
    gint64 deaf_until = 0;
    unsigned char key;
    while (!news_comes_first(lookout)) {
        if (!wait_for_input(0) || read(STDIN_FILENO, &key, 1) != 1)
            return 0;
        key = key == '\r' ? '\n' : key;
        if (key == usual->c_cc[VINTR] || key == usual->c_cc[VEOF])
            return 0;
        gint64 now = g_get_monotonic_time();
        bool deaf = now < deaf_until && g_ascii_isprint(key);
        if (key && !deaf && (strchr(keys, key) || key == usual->c_cc[VSUSP]))
            return (char)key;
        if (deaf || g_ascii_isalnum(key))
            deaf_until = now + BURST_GAP_MS * 1000;
    }
    return PROMPT_NEWS;
}

char prompt_key(const char *label, const char *keys) {
    return prompt_key_unless(label, keys, (Lookout){0});
}

char prompt_key_unless(const char *label, const char *keys, Lookout lookout) {
    struct termios usual = {0};
    tcgetattr(STDIN_FILENO, &usual);
    // Keys that send signals arrive as characters, so that the mode is back before they act.
    struct termios raw = usual;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    for (;;) {
        terminal_is_raw = true;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
        fputs(label, style_target());
        fflush(style_target());
        char key = read_key(keys, &usual, lookout);
        tcsetattr(STDIN_FILENO, TCSANOW, &usual);
        terminal_is_raw = false;
        if (!key || key == PROMPT_NEWS || strchr(keys, key))
            return key;
        kill(0, SIGTSTP);
    }
}
