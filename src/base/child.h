/* A shell command run with pipes for its three streams, which cannot outlive this process. */
#ifndef BASE_CHILD_H
#define BASE_CHILD_H

#include <stdbool.h>
#include <sys/types.h>

struct child {
    int input, output, errors; /* our ends, which never block; -1 once closed */
    int status;                /* as waitpid() gives it, once child_has_ended() */

    pid_t shell, guard;
    int guard_pipe;
    int input_reader; /* held open, so that writing to a child that has died raises no SIGPIPE */
    bool has_ended;
};

/* Sets errno if it fails. */
bool child_start(struct child *child, const char *command);

/* Closes one of the three ends. */
void child_close(int *descriptor);

bool child_has_ended(struct child *child);

/* Kills the command and the processes that it started, and releases everything. */
void child_kill(struct child *child);

#endif
