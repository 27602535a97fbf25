#include "base/store.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"

/* A writer that is stopped while it holds the lock must not hold up the others for ever. */
enum { LOCK_PATIENCE_MS = 10000, LOCK_RETRY_MS = 2 };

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

char *store_path(const char *folder, const char *name_format, ...)
{
    va_list arguments;
    va_start(arguments, name_format);
    const size_t name_size = (size_t)vsnprintf(NULL, 0, name_format, arguments) + 1;
    va_end(arguments);

    const size_t name_at = strlen(folder) + 1;
    char *path = memory_new(name_at + name_size, 1);
    snprintf(path, name_at + 1, "%s/", folder);
    va_start(arguments, name_format);
    vsnprintf(path + name_at, name_size, name_format, arguments);
    va_end(arguments);
    return path;
}

char *store_folder(enum store_kind kind)
{
    /* The XDG specification has relative paths ignored. */
    const char *base = getenv(kind == STORE_CONFIG ? "XDG_CONFIG_HOME" : "XDG_STATE_HOME");
    if (base && base[0] == '/')
        return store_path(base, "cellcade");
    const char *home = getenv("HOME");
    if (!home || !home[0])
        return NULL;
    return store_path(home, "%s/cellcade", kind == STORE_CONFIG ? ".config" : ".local/state");
}

bool store_make_folders(const char *path, struct error *err)
{
    char *part = memory_copy_string(path);
    bool made = true;
    for (char *slash = strchr(part, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        if (slash == part)
            continue;
        *slash = '\0';
        if (access(part, F_OK) != 0 && mkdir(part, 0700) != 0 && errno != EEXIST)
            made = error_set(err, "%s: cannot make this folder: %s", part, strerror(errno));
        *slash = '/';
    }
    free(part);
    return made;
}

/* Returns 0, or the errno that says why the open file `fd` cannot be ours to hold as `path`. */
static int take_lock(int fd, const char *path)
{
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    /* A file system without locks is still better written to than not. */
    if (fcntl(fd, F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES))
        return EAGAIN;

    /* The last holder may have renamed or removed the file since we opened it. */
    struct stat held, named;
    if (fstat(fd, &held) != 0 || lstat(path, &named) != 0 || held.st_ino != named.st_ino)
        return EAGAIN;
    return S_ISREG(held.st_mode) && held.st_nlink == 1 ? 0 : EEXIST;
}

int store_claim(const char *path)
{
    const int fd = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    if (fd < 0)
        return -1;
    const int cause = take_lock(fd, path);
    if (cause == 0)
        return fd;
    close(fd);
    errno = cause;
    return -1;
}

static int claim_patiently(const char *path)
{
    for (int waited_ms = 0;; waited_ms += LOCK_RETRY_MS) {
        const int fd = store_claim(path);
        if (fd >= 0 || errno != EAGAIN || waited_ms >= LOCK_PATIENCE_MS)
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
static FILE *open_temporary(const struct store *store, const struct stat *old)
{
    const int fd = claim_patiently(store->temporary);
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

static void release(struct store *store)
{
    if (store->out)
        fclose(store->out);
    free(store->path);
    free(store->temporary);
    *store = (struct store){0};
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

/* Opening its file anew would lose the descriptor's position, and with it what was written. */
static bool begin_on_descriptor(struct store *store, const char *path, int fd, struct error *err)
{
    const int copy = fcntl(fd, F_DUPFD_CLOEXEC, 0);
    store->out = copy >= 0 ? fdopen(copy, "w") : NULL;
    if (!store->out) {
        if (copy >= 0)
            close(copy);
        return error_set(err, "%s: cannot write: descriptor %d is not open for writing", path, fd);
    }
    store->path = memory_copy_string(path);
    return true;
}

bool store_begin(struct store *store, const char *path, struct error *err)
{
    *store = (struct store){0};
    const int fd = descriptor_named(path);
    if (fd >= 0)
        return begin_on_descriptor(store, path, fd, err);
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    if (exists && access(path, W_OK) != 0) {
        cannot_write(path, errno, err);
        return false;
    }

    if (exists && !S_ISREG(old.st_mode)) {
        store->path = memory_copy_string(path);
        store->out = fopen(path, "w");
    } else {
        store->path = exists ? realpath(path, NULL) : NULL;
        if (!store->path)
            store->path = memory_copy_string(path);
        store->temporary = temporary_beside(store->path);
        store->out = open_temporary(store, exists ? &old : NULL);
    }
    if (store->out)
        return true;
    cannot_write(path, errno, err);
    release(store);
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

bool store_commit(struct store *store, struct error *err)
{
    bool written = fflush(store->out) == 0 && !ferror(store->out);
    if (written && store->temporary)
        written = fsync(fileno(store->out)) == 0 && rename(store->temporary, store->path) == 0;
    if (!written) {
        cannot_write(store->path, errno, err);
        store_abandon(store);
        return false;
    }
    if (store->temporary)
        sync_folder(store->path);
    release(store);
    return true;
}

void store_abandon(struct store *store)
{
    if (store->temporary)
        unlink(store->temporary);
    release(store);
}

bool store_check(const char *path, struct error *err)
{
    /* Opening a named pipe, and closing it again, would end its reader's input. */
    struct stat status;
    if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        return true;
    struct store store;
    if (!store_begin(&store, path, err))
        return false;
    store_abandon(&store);
    return true;
}
