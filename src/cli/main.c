// Reads the command line, runs the command, and sees that its output arrived.
#include "cli/manual/usage.h"
#include "cli/options.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

// When the reader of the output has gone, as in `loopdrill list | head`, the job is done. Any
// other broken pipe, such as a worker's, is left to fail with EPIPE.
static void on_broken_pipe(int number) {
    (void)number;
    struct pollfd output = {.fd = STDOUT_FILENO};
    int saved = errno;
    if (poll(&output, 1, 0) > 0)
        _exit(STATUS_OK);
    errno = saved;
}

// A closed pipe at this point leaves the command's status alone, but a full disk must not.
static Status finish_output(Status status) {
    signal(SIGPIPE, SIG_IGN);
    if (fflush(stdout) != 0 ? errno == EPIPE : !ferror(stdout))
        return status;
    return command_failf("Cannot write to standard output. Check that the disk has room.");
}

static Status dispatch(Invocation *call, char **arguments) {
    g_autoptr(GError) error = NULL;
    if (!options_parse(call, arguments, &error))
        return command_fail(error);
    if (command_flag(call, "version"))
        printf("loopdrill %s (%s)\n", LOOPDRILL_VERSION, simulator_engine());
    else if (command_flag(call, "help"))
        help_print(call->command);
    else
        return call->command->run(call);
    return STATUS_OK;
}

int main(int argc, char **argv) {
    struct sigaction action = {.sa_handler = on_broken_pipe, .sa_flags = SA_RESTART};
    sigaction(SIGPIPE, &action, NULL);
    signal(SIGXFSZ, SIG_IGN); // a limit on file size then reads as a full disk

    style_set_target(stdout);
    Invocation call = {.out = g_string_new(NULL)};
    Status status = dispatch(&call, argv + MIN(argc, 1));
    if (call.out->len)
        style_flush(call.out);
    status = finish_output(status);
    g_string_free(call.out, true);
    study_free(call.study);
    g_clear_pointer(&call.bank, bank_close);
    g_clear_pointer(&call.simulator, simulator_free);
    g_hash_table_unref(call.values);
    g_free(call.operands);
    return (int)status;
}
