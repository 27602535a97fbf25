#include "serve/visit.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/maths.h"
#include "base/memory.h"
#include "base/sanitizer.h"
#include "modes/serve/exec_list.h"
#include "modes/serve/options.h"

enum { MAX_FILES = 64, BUSY_NICENESS = 10 };

static const double cpu_refund = 0.1; /* seconds a second */
static const double busy_seconds = 0.5;

static struct exec_list arguments_for(const struct server *server,
                                      const struct visit_request *request)
{
    struct exec_list words = {0};
    exec_list_add(&words, "cellcade");
    exec_list_add(&words, "--kiosk");
    exec_list_add(&words, "--confine");
    exec_list_add(&words, "--state-dir=%s", server->state);
    exec_list_add(&words, "--name=%s", request->player);
    exec_list_add(&words, "--request=%s", request->command);
    for (const char *const *name = serve_visit_options; *name; name++)
        if (options_has(server->options, *name))
            exec_list_add(&words, "--%s=%s", *name, options_show(server->options, *name, 17).text);
    return words;
}

/* Of the visitor's environment there is only TERM, and of the host's only what a program may need
 * to start and to tell the time. */
static struct exec_list environment_for(const struct visit_request *request)
{
    static const char *const kept[] = {"TZ", "TERMINFO", "TERMINFO_DIRS", "LD_LIBRARY_PATH"};
    struct exec_list words = {0};
    exec_list_add(&words, "LANG=C.UTF-8");
    exec_list_add(&words, "MALLOC_ARENA_MAX=1"); /* or glibc sets 64 MB aside for each thread */
    if (request->term)
        exec_list_add(&words, "TERM=%s", request->term);
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        if (getenv(kept[i]))
            exec_list_add(&words, "%s=%s", kept[i], getenv(kept[i]));
    return words;
}

static void limit(int resource, rlim_t most)
{
    setrlimit(resource, &(struct rlimit){most, most});
}

/* `ends` are the visit's input, output and errors. */
static _Noreturn void become_visit(const struct server *server, const struct visit_request *request,
                                   const int ends[3])
{
    const struct exec_list arguments = arguments_for(server, request);
    const struct exec_list environment = environment_for(request);
    setsid();
    if (request->term)
        ioctl(ends[0], TIOCSCTTY, 0);
    for (int fd = 0; fd < 3; fd++)
        dup2(ends[fd], fd);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    limit(RLIMIT_CORE, 0);
    limit(RLIMIT_NOFILE, MAX_FILES);
    if (!HAS_ADDRESS_SANITIZER) /* which reserves terabytes */
        limit(RLIMIT_AS, (rlim_t)options_integer(server->options, "max-memory") << 20);
    execve(server->program, arguments.items, environment.items);
    fprintf(stderr, "cellcade: the server cannot start a visit: %s\n", strerror(errno));
    _exit(2);
}

static bool open_terminal(struct visit *visit, struct point size, int ends[3])
{
    const int master = visit->streams[VISIT_OUTPUT] = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name =
        master >= 0 && grantpt(master) == 0 && unlockpt(master) == 0 ? ptsname(master) : NULL;
    if (!name || (ends[0] = open(name, O_RDWR | O_NOCTTY)) < 0)
        return false;
    ends[1] = dup(ends[0]);
    ends[2] = dup(ends[0]);
    visit->has_terminal = true;
    visit_resize(visit, size);
    return ends[1] >= 0 && ends[2] >= 0;
}

static bool open_pipes(struct visit *visit, int ends[3])
{
    for (int stream = 0; stream < VISIT_STREAMS; stream++) {
        int pair[2];
        if (pipe(pair) != 0)
            return false;
        visit->streams[stream] = pair[0];
        ends[1 + stream] = pair[1];
    }
    ends[0] = open("/dev/null", O_RDONLY);
    return ends[0] >= 0;
}

bool visit_start(struct visit *visit, const struct server *server,
                 const struct visit_request *request, struct error *err)
{
    int ends[3] = {-1, -1, -1};
    const bool opened =
        request->term ? open_terminal(visit, request->size, ends) : open_pipes(visit, ends);
    for (int stream = 0; opened && stream < VISIT_STREAMS; stream++)
        if (visit->streams[stream] >= 0)
            server_prepare_descriptor(visit->streams[stream]);
    for (int i = 0; opened && i < 3; i++)
        fcntl(ends[i], F_SETFD, FD_CLOEXEC);

    const pid_t pid = opened ? fork() : -1;
    if (pid == 0)
        become_visit(server, request, ends);
    const int cause = errno;
    for (int i = 0; i < 3; i++)
        if (ends[i] >= 0)
            close(ends[i]);
    if (pid < 0) {
        for (int stream = 0; stream < VISIT_STREAMS; stream++)
            visit_close_stream(visit, stream);
        return error_set(err, "the server cannot start a visit: %s", strerror(cause));
    }
    visit->pid = pid;
    visit->cpu_credit = INFINITY;
    visit->cpu_checked_at = clock_seconds();
    return true;
}

static bool takes_keys(const struct visit *visit)
{
    return visit->has_terminal && visit->streams[VISIT_OUTPUT] >= 0;
}

void visit_resize(const struct visit *visit, struct point size)
{
    const struct winsize window = {.ws_col = (unsigned short)clamp_int(size.x, 0, UINT16_MAX),
                                   .ws_row = (unsigned short)clamp_int(size.y, 0, UINT16_MAX)};
    if (takes_keys(visit))
        ioctl(visit->streams[VISIT_OUTPUT], TIOCSWINSZ, &window);
}

void visit_type(const struct visit *visit, const void *keys, size_t length)
{
    while (takes_keys(visit) && write(visit->streams[VISIT_OUTPUT], keys, length) < 0 &&
           errno == EINTR)
        continue;
}

static bool is_running(const struct visit *visit)
{
    return visit->pid > 0 && !visit->has_ended;
}

void visit_poll(struct visit *visit)
{
    int status;
    if (!is_running(visit) || waitpid(visit->pid, &status, WNOHANG) != visit->pid)
        return;
    visit->has_ended = true;
    visit->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void visit_signal(const struct visit *visit, int number)
{
    if (is_running(visit))
        kill(visit->pid, number);
}

/* 0 where the system will not tell. */
static double cpu_seconds(pid_t pid)
{
    struct timespec used = {0};
#if defined _POSIX_CPUTIME && _POSIX_CPUTIME >= 0
    clockid_t clock;
    if (clock_getcpuclockid(pid, &clock) == 0)
        clock_gettime(clock, &used);
#else
    (void)pid;
#endif
    return (double)used.tv_sec + 1e-9 * (double)used.tv_nsec;
}

bool visit_charge_cpu(struct visit *visit, double max_seconds, double now)
{
    if (!is_running(visit))
        return true;
    const double used = fmax(cpu_seconds(visit->pid) + cpu_seconds(getpid()), visit->cpu_used);
    const double refund = cpu_refund * (now - visit->cpu_checked_at);
    visit->cpu_credit = fmin(visit->cpu_credit + refund, max_seconds) - (used - visit->cpu_used);
    visit->cpu_used = used;
    visit->cpu_checked_at = now;
    /* A visit that has been calculating gets a lower priority than those that play. */
    if (visit->cpu_credit < max_seconds - busy_seconds)
        setpriority(PRIO_PGRP, (id_t)visit->pid, BUSY_NICENESS);
    return visit->cpu_credit > 0.0;
}

void visit_close_stream(struct visit *visit, int stream)
{
    if (visit->streams[stream] >= 0)
        close(visit->streams[stream]);
    visit->streams[stream] = -1;
}
