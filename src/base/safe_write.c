#include "base/safe_write.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"

/* A writer that is stopped while it holds the lock must not hold up the others for ever. */
enum { LOCK_TIMEOUT_MS = 10000, LOCK_RETRY_MS = 2 };

enum { MOST_LINKS = 16 };

static bool cannot_write(const char *path, int cause, struct error *err)
{
    if (cause == EAGAIN)
        return error_set(err, "%s: cannot write: another process keeps it locked", path);
    return error_set(err, "%s: cannot write: %s", path, strerror(cause));
}

static size_t folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static int wait_for_lock(const char *path)
{
    for (int waited_ms = 0;; waited_ms += LOCK_RETRY_MS) {
        const int fd = file_open_locked(path);
        if (fd >= 0 || errno != EAGAIN || waited_ms >= LOCK_TIMEOUT_MS)
            return fd;
        nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_MS * 1000000L}, NULL);
    }
}

static char *temporary_beside(const char *path)
{
    const size_t name_at = folder_length(path), size = strlen(path) + sizeof "..new";
    char *temporary = memory_new(size, 1);
    snprintf(temporary, size, "%.*s.%s.new", (int)name_at, path, path + name_at);
    return temporary;
}

/*
 * The temporary file is also the lock. So no lock file is left about, and what a killed writer
 * leaves is taken over by the next.
 */
static FILE *open_temporary(const struct safe_write *file, const struct stat *old)
{
    const int fd = wait_for_lock(file->temporary);
    if (fd < 0)
        return NULL;
    if (old)
        fchmod(fd, old->st_mode & 0777);
    FILE *out = ftruncate(fd, 0) == 0 ? fdopen(fd, "w") : NULL;
    if (!out) {
        const int cause = errno;
        close(fd);
        errno = cause;
    }
    return out;
}

static void release(struct safe_write *file)
{
    if (file->out)
        fclose(file->out);
    free(file->path);
    free(file->temporary);
    *file = (struct safe_write){0};
}

/* The N of a path such as /dev/fd/N, or -1. */
static int number_in_descriptor_folder(const char *path)
{
    char *folder = memory_copy_string(path);
    folder[folder_length(path)] = '\0';
    struct stat found, own;
    const bool is_there = stat(folder[0] ? folder : ".", &found) == 0 &&
                          stat("/dev/fd/", &own) == 0 && found.st_dev == own.st_dev &&
                          found.st_ino == own.st_ino;
    free(folder);
    const char *name = path + folder_length(path);
    char *end;
    const long number = strtol(name, &end, 10);
    return is_there && end > name && !*end && number >= 0 && number <= INT_MAX ? (int)number : -1;
}

/* The open descriptor that a path names, as /dev/stdout does through a link, or -1. */
static int descriptor_named(const char *path)
{
    char name[PATH_MAX], target[PATH_MAX];
    snprintf(name, sizeof name, "%s", path);
    for (int links = 0; links < MOST_LINKS; links++) {
        const int fd = number_in_descriptor_folder(name);
        const ssize_t length = readlink(name, target, sizeof target);
        if (fd >= 0 || length <= 0)
            return fd;
        const size_t at = target[0] == '/' ? 0 : folder_length(name);
        snprintf(name + at, sizeof name - at, "%.*s", (int)length, target);
    }
    return -1;
}

/* Writes to a copy of the descriptor. Reopening its file would truncate what was written before. */
static bool begin_on_descriptor(struct safe_write *file, const char *path, int fd,
                                struct error *err)
{
    const int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    file->out = copy >= 0 ? fdopen(copy, "w") : NULL;
    if (!file->out) {
        if (copy >= 0)
            close(copy);
        return error_set(err, "%s: cannot write: descriptor %d is not open for writing", path, fd);
    }
    file->path = memory_copy_string(path);
    return true;
}

bool safe_write_begin(struct safe_write *file, const char *path, struct error *err)
{
    *file = (struct safe_write){0};
    const int fd = descriptor_named(path);
    if (fd >= 0)
        return begin_on_descriptor(file, path, fd, err);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0) {
        cannot_write(path, errno, err);
        return false;
    }

    if (exists && !S_ISREG(old.st_mode)) {
        file->path = memory_copy_string(path);
        file->out = fopen(path, "w");
    } else {
        file->path = exists ? realpath(path, NULL) : NULL;
        if (!file->path)
            file->path = memory_copy_string(path);
        file->temporary = temporary_beside(file->path);
        file->out = open_temporary(file, exists ? &old : NULL);
    }
    if (file->out)
        return true;
    cannot_write(path, errno, err);
    release(file);
    return false;
}

/* Makes a rename last through a power cut, where the file system allows. */
static void sync_folder(const char *path)
{
    char *folder = memory_copy_string(path);
    folder[folder_length(path)] = '\0';
    const int fd = open(folder[0] ? folder : ".", O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    free(folder);
}

bool safe_write_commit(struct safe_write *file, struct error *err)
{
    bool written = fflush(file->out) == 0 && !ferror(file->out);
    if (written && file->temporary)
        written = fsync(fileno(file->out)) == 0 && rename(file->temporary, file->path) == 0;
    if (!written) {
        cannot_write(file->path, errno, err);
        safe_write_abandon(file);
        return false;
    }
    if (file->temporary)
        sync_folder(file->path);
    release(file);
    return true;
}

void safe_write_abandon(struct safe_write *file)
{
    if (file->temporary)
        unlink(file->temporary);
    release(file);
}

bool safe_write_check(const char *path, struct error *err)
{
    /* Opening a named pipe, and closing it again, would end its reader's input. */
    struct stat status;
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true;
    struct safe_write file;
    if (!safe_write_begin(&file, path, err))
        return false;
    safe_write_abandon(&file);
    return true;
}
