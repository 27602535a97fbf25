/* Runs a decoder in a process of its own. decoders/decoder.h describes what passes between. */
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/companion.h"
#include "base/memory.h"
#include "formats/image/decoders.h"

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

static bool receive_rows(struct image *image, FILE *answer)
{
    const size_t width = (size_t)image->width;
    struct pixel *row = memory_new(width, sizeof *row);
    int y = 0;
    for (; y < image->height && fread(row, sizeof *row, width, answer) == width; y++)
        image_set_row(image, y, row);
    free(row);
    return y == image->height;
}

static struct image *receive(FILE *answer, const struct input *input, const char *label,
                             int most_side, struct error *err)
{
    char line[512] = "";
    if (fgets(line, sizeof line, answer))
        line[strcspn(line, "\n")] = '\0';
    if (strncmp(line, "error ", 6) == 0) {
        error_set(err, "%s: the %s picture cannot be read: %s", input->name, label, line + 6);
        return NULL;
    }
    if (strncmp(line, "image ", 6) == 0) {
        char *next = line + 6;
        const int64_t width = strtoll(next, &next, 10);
        const int64_t height = strtoll(next, &next, 10);
        struct image *image = image_new_checked(input, width, height, most_side, err);
        if (!image)
            return NULL;
        image->is_animated = strcmp(next, " animated") == 0;
        if (receive_rows(image, answer))
            return image;
        image_free(image);
    }
    error_set(err, "%s: the %s decoder ended without an answer; it may have run out of memory",
              input->name, label);
    return NULL;
}

struct image *image_decode_apart(const struct input *input, const char *format, const char *label,
                                 const char *library, int most_side, struct error *err)
{
    char name[64];
    snprintf(name, sizeof name, "cellcade-decode-%s", format);
    char *path = companion_find(name);
    if (!path) {
        error_set(err,
                  "%s: %s pictures need the program %s, which is missing; save the picture as "
                  "PNG, or install %s and build again",
                  input->name, label, name, library);
        return NULL;
    }
    pid_t child;
    const int fd = start_decoder(path, most_side, &child);
    if (fd < 0)
        error_set(err, "%s: cannot run %s: %s", input->name, path, strerror(errno));
    free(path);
    if (fd < 0)
        return NULL;

    send_input(fd, input);
    FILE *answer = fdopen(fd, "r");
    if (!answer)
        memory_exhausted();
    struct image *image = receive(answer, input, label, most_side, err);
    fclose(answer);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
    return image;
}
