#include "base/paste.h"

#include "base/text.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <termios.h>
#include <unistd.h>

static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
static struct sigaction usual_actions[G_N_ELEMENTS(SIGNALS)];
static struct termios usual_modes, paste_modes;
static bool has_begun;

// The signal acts with the terminal as it was. Only Ctrl-Z comes back from that.
static void on_signal(int number) {
    struct sigaction ours, standard = {.sa_handler = SIG_DFL};
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    sigaction(number, &standard, &ours);
    raise(number);
    sigaction(number, &ours, NULL);
    tcsetattr(STDIN_FILENO, TCSANOW, &paste_modes);
}

void paste_begin(void) {
    if (has_begun || tcgetattr(STDIN_FILENO, &usual_modes) != 0)
        return;
    has_begun = true;
    paste_modes = usual_modes;
    paste_modes.c_lflag &= ~(tcflag_t)ICANON;
    paste_modes.c_cc[VMIN] = 1;
    paste_modes.c_cc[VTIME] = 0;
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART | SA_NODEFER};
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        sigaction(SIGNALS[i], &action, &usual_actions[i]);
    tcsetattr(STDIN_FILENO, TCSANOW, &paste_modes);
}

static void paste_end(void) {
    if (!has_begun)
        return;
    has_begun = false;
    tcsetattr(STDIN_FILENO, TCSANOW, &usual_modes);
    for (size_t i = 0; i < G_N_ELEMENTS(SIGNALS); i++)
        sigaction(SIGNALS[i], &usual_actions[i], NULL);
}

// Takes back the text from `start` on, and the echo of the key that asked for it, such as "^?".
static void erase_from(GString *bytes, size_t start) {
    g_autofree char *erased = text_safe_line(bytes->str + start);
    int columns = text_width(erased) + (usual_modes.c_lflag & ECHOCTL ? 2 : 0);
    while (columns-- > 0 && (usual_modes.c_lflag & ECHO) && isatty(STDERR_FILENO))
        fputs("\b \b", stderr);
    g_string_truncate(bytes, start);
}

// Where the last character, word or line starts, for the key that erases it.
static size_t erased_start(const GString *bytes, cc_t key) {
    const char *text = bytes->str;
    size_t start = bytes->len;
    bool has_word = false;
    while (start > 0 && text[start - 1] != '\n') {
        bool is_space = g_ascii_isspace(text[start - 1]);
        if (key == usual_modes.c_cc[VWERASE] && has_word && is_space)
            break;
        has_word |= !is_space;
        start--;
        if (key == usual_modes.c_cc[VERASE] && (text[start] & 0xc0) != 0x80)
            break;
    }
    return start;
}

int paste_read(size_t limit, GString *bytes) {
    paste_begin();
    const cc_t *keys = usual_modes.c_cc;
    cc_t key;
    ssize_t count;
    // A byte at a time, to leave what follows Ctrl-D. One that was typed ahead arrives as a NUL.
    while ((count = read(STDIN_FILENO, &key, 1)) == 1 && key && key != keys[VEOF]) {
        if (bytes->len > limit)
            continue;
        if (key == keys[VERASE] || key == keys[VWERASE] || key == keys[VKILL])
            erase_from(bytes, erased_start(bytes, key));
        else
            g_string_append_c(bytes, (char)key);
    }
    int failure = count < 0 ? errno : 0;
    erase_from(bytes, bytes->len);
    paste_end();
    return failure;
}
