#include "sim/worker/worker.h"

#include "runtime/run.h"
#include "sim/search/search.h"
#include "sim/worker/wire.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_OUT_OF_TIME = 100, GRACE_MICROSECONDS = 500000, WORKER_SOCKET = 3 };

// The first alarm asks the search to stop. A long native call does not hear it; the second ends it.
static void on_alarm(int signal_number G_GNUC_UNUSED) {
    if (engine_expired())
        _exit(EXIT_OUT_OF_TIME);
    engine_expire();
}

// The limit is on processor time, so that a busy or suspended machine changes no outcome.
static void start_clock(void) {
    struct itimerval timer = {
        .it_value = {LIMIT_SEARCH_SECONDS - 1, G_USEC_PER_SEC - GRACE_MICROSECONDS},
        .it_interval = {0, GRACE_MICROSECONDS},
    };
    setitimer(ITIMER_PROF, &timer, NULL);
    engine_renew();
}

static void raise_stack_limit(void) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    stack.rlim_cur = MIN(stack.rlim_max, MAX(stack.rlim_cur, (rlim_t)3 * ENGINE_STACK_BYTES));
    setrlimit(RLIMIT_STACK, &stack);
}

static void isolate(int socket, pid_t parent) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (getppid() != parent)
        _exit(EXIT_FAILURE);
    dup2(socket, WORKER_SOCKET);
    closefrom(WORKER_SOCKET + 1);
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
    // Keys such as Ctrl-C are for the parent, whose handlers must not run here.
    setpgid(0, 0);
    signal(SIGTERM, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_alarm, .sa_flags = SA_RESTART}, NULL);
    setenv("TZ", "UTC0", true); // a puzzle prints the same dates on every machine
    raise_stack_limit();
}

G_NORETURN static void serve(void) {
    for (Assignment assignment; wire_receive_assignment(WORKER_SOCKET, &assignment);) {
        for (int i = 0; i < assignment.count; i++) {
            start_clock();
            g_autoptr(Outcome) outcome = simulate(&assignment.programs[i], assignment.options);
            if (engine_expired())
                start_clock(); // sending a large outcome must not pass for a hang
            if (!wire_send_outcome(WORKER_SOCKET, outcome))
                _exit(EXIT_FAILURE);
        }
        wire_assignment_clear(&assignment);
    }
    _exit(EXIT_SUCCESS);
}

bool worker_start(Worker *worker) {
    int sockets[2];
    if (worker->pid)
        return true;
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) < 0)
        return false;
    pid_t parent = getpid(), pid = fork();
    if (pid == 0) {
        isolate(sockets[1], parent);
        serve();
    }
    close(sockets[1]);
    if (pid < 0)
        close(sockets[0]);
    else
        *worker = (Worker){pid, sockets[0]};
    return pid > 0;
}

Problem worker_stop(Worker *worker) {
    g_assert(worker->pid > 0);
    int status = 0;
    kill(worker->pid, SIGKILL);
    close(worker->socket);
    TEMP_FAILURE_RETRY(waitpid(worker->pid, &status, 0));
    *worker = (Worker){0};
    if (WIFEXITED(status) && WEXITSTATUS(status) == EXIT_OUT_OF_TIME) {
        char *message = g_strdup_printf("The program was still running at the limit of %d seconds.",
                                        LIMIT_SEARCH_SECONDS);
        return (Problem){PROBLEM_LIMIT, message, 0, 0};
    }
    char *message =
        g_strdup_printf("The simulator stopped while it ran this program (%s).",
                        WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it failed");
    return (Problem){PROBLEM_WORKER, message, 0, 0};
}
