#include "formats/decoder_run.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

extern char **environ;

/* Gives the socket that is its standard input and output, or -1 with errno set. */
static int start_decoder(char *path, int most_side, pid_t *child)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return -1;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    char limit[16];
    snprintf(limit, sizeof limit, "%d", most_side);

    /* The libraries' own warnings would spoil the screen. */
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    const int cause =
        posix_spawn(child, path, &actions, NULL, (char *[]){path, limit, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (cause == 0)
        return ends[0];
    close(ends[0]);
    errno = cause;
    return -1;
}

/* A decoder that stops reading will say why, or be seen to have died. */
static void send_input(int fd, const struct input *input)
{
    for (size_t sent = 0; sent < input->size;) {
        const ssize_t count = send(fd, input->bytes + sent, input->size - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            break;
        sent += count > 0 ? (size_t)count : 0;
    }
    shutdown(fd, SHUT_WR);
}

bool decoder_run_start(struct decoder_run *run, char *path, int most_side,
                       const struct input *input, struct error *err)
{
    *run = (struct decoder_run){0};
    const int fd = start_decoder(path, most_side, &run->child);
    if (fd < 0)
        return error_set(err, "%s: cannot run %s: %s", input->name, path, strerror(errno));

    send_input(fd, input);
    run->answer = fdopen(fd, "r");
    if (!run->answer)
        memory_exhausted();
    if (fgets(run->line, sizeof run->line, run->answer))
        run->line[strcspn(run->line, "\n")] = '\0';
    return true;
}

void decoder_run_end(struct decoder_run *run)
{
    fclose(run->answer);
    while (waitpid(run->child, NULL, 0) < 0 && errno == EINTR)
        continue;
}
