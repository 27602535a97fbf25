#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

bool file_is_missing(const char *path)
{
    return access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
}

bool file_is_empty(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

bool file_load_regular(struct input *input, const char *path, struct error *err)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return error_set(err, "%s: not an ordinary file", path);
    return input_load(input, path, err);
}

bool file_write_at(int fd, const void *bytes, size_t size, off_t offset)
{
    for (size_t done = 0; done < size;) {
        const ssize_t count =
            pwrite(fd, (const char *)bytes + done, size - done, offset + (off_t)done);
        if (count < 0 && errno != EINTR)
            return false;
        done += count > 0 ? (size_t)count : 0;
    }
    return true;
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

int file_open_locked(const char *path)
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
