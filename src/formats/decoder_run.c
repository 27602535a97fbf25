#include "formats/decoder_run.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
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

static void read_first_line(struct decoder_run *run, int fd)
{
    run->answer = fdopen(fd, "r");
    if (!run->answer)
        memory_exhausted();
    if (fgets(run->line, sizeof run->line, run->answer))
        run->line[strcspn(run->line, "\n")] = '\0';
}

static bool start_at(struct decoder_run *run, enum companion decoder, char *path, int most_side,
                     const struct input *input, struct error *err)
{
    const int fd = start_decoder(path, most_side, &run->child);
    if (fd < 0)
        return error_set(err, "cannot run %s: %s", path, strerror(errno));
    send_input(fd, input);
    read_first_line(run, fd);
    if (run->line[0] != '\0' || companion_check_loads(decoder, path, err))
        return true;
    decoder_run_end(run);
    return false;
}

bool decoder_run_start(struct decoder_run *run, enum companion decoder, int most_side,
                       const struct input *input, struct error *err)
{
    *run = (struct decoder_run){0};
    char *path = companion_find(decoder, err);
    const bool ok = path && start_at(run, decoder, path, most_side, input, err);
    free(path);
    return ok || error_prefix(err, "%s: ", input->name);
}

void decoder_run_end(struct decoder_run *run)
{
    fclose(run->answer);
    while (waitpid(run->child, NULL, 0) < 0 && errno == EINTR)
        continue;
}
