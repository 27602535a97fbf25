#include "support/pty_job.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

static void require(bool condition, const char *what)
{
    if (!condition) {
        perror(what);
        abort();
    }
}

static void set_environment(const struct pty_setup *setup)
{
    static const char *const unwanted[] = {
        "LC_ALL", "LC_CTYPE", "LANGUAGE",        "NO_COLOR",       "COLORTERM",    "LINES",
        "TERM",   "COLUMNS",  "XDG_CONFIG_HOME", "XDG_STATE_HOME", "SSH_AUTH_SOCK"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        unsetenv(unwanted[i]);
    if (*setup->term)
        setenv("TERM", setup->term, 1);
    setenv("LANG", setup->locale, 1);
    setenv("HOME", setup->home, 1);
}

static _Noreturn void be_program(const struct pty_setup *setup, int report)
{
    const int pid = (int)getpid();
    setpgid(0, 0);
    tcsetpgrp(STDIN_FILENO, pid);
    for (int number = 1; number <= PTY_LAST_SIGNAL; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    set_environment(setup);
    if (setup->input)
        require(freopen(setup->input, "r", stdin) != NULL, setup->input);
    require(write(report, &pid, sizeof pid) == sizeof pid, "write");
    close(report);
    if (setup->body)
        exit(setup->body());

    char *arguments[PTY_MOST_ARGUMENTS + 2] = {memory_copy_string(setup->program)};
    for (int i = 0; i < PTY_MOST_ARGUMENTS && setup->arguments[i]; i++)
        arguments[i + 1] = memory_copy_string(setup->arguments[i]);
    execvp(setup->program, arguments);
    perror(setup->program);
    _exit(127);
}

/* It ignores a hang-up, so the program gets none unless a test sends one. */
static _Noreturn void be_shell(const struct pty_setup *setup, int slave, int report)
{
    signal(SIGHUP, SIG_IGN);
    signal(SIGTTOU, SIG_IGN);
    require(setsid() >= 0 && ioctl(slave, TIOCSCTTY, 0) == 0, "controlling terminal");
    for (int stream = 0; stream <= STDERR_FILENO; stream++)
        dup2(slave, stream);
    /* Other terminals' master ends would never close while these copies were open. */
    for (int other = STDERR_FILENO + 1; other < 1024; other++) {
        if (other != report)
            close(other);
    }

    const pid_t program = fork();
    if (program == 0)
        be_program(setup, report);
    int status = 0;
    while (waitpid(program, &status, WUNTRACED) == program) {
        if (write(report, &status, sizeof status) < 0)
            break;
    }
    _exit(read(report, &status, 1) < 0); /* the session lasts until the test is done with it */
}

void pty_job_resize(const struct pty_job *job, int cols, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)cols};
    require(ioctl(job->master, TIOCSWINSZ, &size) == 0, "window size");
}

struct pty_job pty_job_start(const struct pty_setup *setup)
{
    struct pty_job job = {.master = posix_openpt(O_RDWR | O_NOCTTY)};
    require(job.master >= 0 && grantpt(job.master) == 0 && unlockpt(job.master) == 0, "pty");
    job.slave = open(ptsname(job.master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    require(job.slave >= 0 && tcgetattr(job.slave, &job.first_modes) == 0, "pty");
    fcntl(job.master, F_SETFL, O_NONBLOCK);
    fcntl(job.master, F_SETFD, FD_CLOEXEC);
    pty_job_resize(&job, setup->cols, setup->rows);

    int ends[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0, "socketpair");
    fflush(NULL);
    job.shell = fork();
    require(job.shell >= 0, "fork");
    if (job.shell == 0)
        be_shell(setup, job.slave, ends[1]);
    close(ends[1]);
    job.reports = ends[0];
    fcntl(job.reports, F_SETFD, FD_CLOEXEC);

    int pid = 0;
    require(read(job.reports, &pid, sizeof pid) == sizeof pid, "starting the program");
    job.pid = pid;
    return job;
}

void pty_job_end(struct pty_job *job, bool has_ended)
{
    if (!has_ended)
        kill(-job->pid, SIGKILL);
    if (job->master >= 0)
        close(job->master);
    close(job->slave);
    close(job->reports);
    waitpid(job->shell, NULL, 0);
}
