#include "base/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

extern char **environ;

/*
 * The command runs in a process group of its own, so that all of it can be killed. The group's
 * leader is this guard, which kills it when its input closes. That happens however we end.
 */
static const char guard_command[] = "read -r line; kill -s KILL 0";

enum { READER, WRITER };
enum { INPUT, OUTPUT, ERRORS, GUARD, PIPE_COUNT };

void child_close(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Both ends are above the standard streams, even if we were started without those. */
static bool open_pipe(int ends[2])
{
    int opened[2];
    if (pipe(opened) != 0)
        return false;
    for (int i = 0; i < 2; i++) {
        ends[i] = fcntl(opened[i], F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
        close(opened[i]);
    }
    return ends[READER] >= 0 && ends[WRITER] >= 0;
}

/* A stream of -1 is /dev/null. Gives the process, or 0 with errno set. */
static pid_t spawn_shell(const char *command, const int streams[3], pid_t group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) {
        if (streams[i] >= 0)
            posix_spawn_file_actions_adddup2(&actions, streams[i], i);
        else
            posix_spawn_file_actions_addopen(&actions, i, "/dev/null", O_RDWR, 0);
    }

    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    char name[] = "sh";
    char flag[] = "-c";
    char *text = memory_copy_string(command);
    pid_t process = 0;
    const int cause = posix_spawn(&process, "/bin/sh", &actions, &attributes,
                                  (char *[]){name, flag, text, NULL}, environ);
    free(text);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = cause;
    return cause == 0 ? process : 0;
}

bool child_start(struct child *child, const char *command)
{
    int pipes[PIPE_COUNT][2] = {{-1, -1}, {-1, -1}, {-1, -1}, {-1, -1}};
    bool has_pipes = true;
    for (int i = 0; has_pipes && i < PIPE_COUNT; i++)
        has_pipes = open_pipe(pipes[i]);

    *child = (struct child){
        .input = pipes[INPUT][WRITER],
        .output = pipes[OUTPUT][READER],
        .errors = pipes[ERRORS][READER],
        .guard_pipe = pipes[GUARD][WRITER],
        .input_reader = pipes[INPUT][READER],
    };
    const int streams[] = {pipes[INPUT][READER], pipes[OUTPUT][WRITER], pipes[ERRORS][WRITER]};
    if (has_pipes)
        child->guard = spawn_shell(guard_command, (const int[]){pipes[GUARD][READER], -1, -1}, 0);
    if (child->guard)
        child->shell = spawn_shell(command, streams, child->guard);

    const int cause = errno;
    child_close(&pipes[OUTPUT][WRITER]);
    child_close(&pipes[ERRORS][WRITER]);
    child_close(&pipes[GUARD][READER]);
    if (!child->shell) {
        child_kill(child);
        errno = cause;
        return false;
    }
    fcntl(child->input, F_SETFL, O_NONBLOCK);
    fcntl(child->output, F_SETFL, O_NONBLOCK);
    fcntl(child->errors, F_SETFL, O_NONBLOCK);
    return true;
}

bool child_has_ended(struct child *child)
{
    if (!child->has_ended)
        child->has_ended = waitpid(child->shell, &child->status, WNOHANG) != 0;
    return child->has_ended;
}

static void kill_and_reap(pid_t process)
{
    kill(process, SIGKILL);
    while (waitpid(process, NULL, 0) < 0 && errno == EINTR)
        continue;
}

void child_kill(struct child *child)
{
    if (child->guard) {
        kill(-child->guard, SIGKILL);
        kill_and_reap(child->guard);
    }
    if (child->shell && !child->has_ended)
        kill_and_reap(child->shell);
    child_close(&child->input);
    child_close(&child->output);
    child_close(&child->errors);
    child_close(&child->guard_pipe);
    child_close(&child->input_reader);
}
